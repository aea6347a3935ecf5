// Turns a network of real numbers into the stored form of ts/ops/network/types.ts.
//
//   node test/tools/training/quantise.mjs IN.json OUT.json [GREATEST_WEIGHT]
//
// The input has the same fields, but that its input is (pixel − `offset`) × `scale`, its `outputs` are indices of
// tensors, and a layer has real `weights` and `biases` and `greatest`: the greatest absolute value that it gave.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** The format's default `limit`. */
const LIMIT = 8191;
/** Other images give greater values than those that were measured. */
const HEADROOM = 1.5;
const MOST_STEP = 258;
const MOST_SHIFT = 24;

const greatestOf = (list) => list.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** What one unit of each tensor is worth. Tensors that are added, or pooled from one another, must agree. */
function unitsOf({ scale, layers }) {
  const units = [scale, ...layers.map(({ greatest }) => (HEADROOM * greatest || 1) / LIMIT)];
  const ties = layers.flatMap(({ weights, input, add, addAfter }, i) =>
    [weights ? undefined : (input ?? i), add ?? addAfter].flatMap((other) =>
      other === undefined ? [] : [[i + 1, other]],
    ),
  );
  let families = units.map((_, i) => i);
  for (const [a, b] of ties)
    families = families.map((family) => (family === families[a] ? families[b] : family));
  return families.map((family) =>
    family === families[0] ? scale : greatestOf(units.filter((_, i) => families[i] === family)),
  );
}

/** Takes weights and biases in units, and gives the finest steps with which no sum can overflow. */
function quantiseFilters(weights, biases, mostInput, greatestWeight) {
  const length = weights.length / biases.length;
  for (let shift = MOST_SHIFT; shift >= 0; shift--) {
    const gain = 2 ** shift;
    const filters = biases.map((bias, i) => {
      const real = weights.slice(i * length, (i + 1) * length);
      const step = Math.max(1, Math.ceil((greatestOf(real) * gain) / greatestWeight));
      const whole = real.map((weight) => Math.round((weight * gain) / step) || 0);
      const total = step * whole.reduce((sum, weight) => sum + Math.abs(weight), 0);
      const fits = step <= MOST_STEP && total * mostInput + (Math.abs(bias) + 1) * gain < 2 ** 31;
      return { step, whole, fits };
    });
    if (!filters.every(({ fits }) => fits)) continue;
    return {
      weights: filters.flatMap(({ whole }) => whole),
      steps: filters.map(({ step }) => step),
      biases: biases.map((bias) => Math.round(bias) || 0),
      shift,
    };
  }
  throw new Error('A layer has weights far too large for its `greatest`.');
}

/** `greatestWeight` is at most 127. Each halving of it saves a bit a weight. */
export function quantise(real, { greatestWeight = 127 } = {}) {
  const { channels, offset = 0 } = real;
  const units = unitsOf(real);
  const layers = real.layers.map(({ weights, biases, ...shape }, i) => {
    delete shape.greatest;
    if (!weights) return shape;
    const input = shape.input ?? i;
    const filters = quantiseFilters(
      Array.from(weights, (weight) => (weight * units[input]) / units[i + 1]),
      Array.from(biases, (bias) => bias / units[i + 1]),
      input === 0 ? 255 : LIMIT,
      greatestWeight,
    );
    return { ...shape, ...filters };
  });
  const outputs = real.outputs.map((tensor) => ({ tensor, scale: Number(units[tensor].toPrecision(6)) }));
  return { version: 1, channels, offset, layers, outputs };
}

if (process.argv[1] && import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [from, to, greatestWeight = 127] = process.argv.slice(2);
  const network = quantise(JSON.parse(readFileSync(from, 'utf8')), {
    greatestWeight: Number(greatestWeight),
  });
  writeFileSync(to, JSON.stringify(network));
}
