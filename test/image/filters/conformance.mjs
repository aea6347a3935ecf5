// Makes the conformance cases of filters. A reference takes and gives grey images, and is applied to each plane.
import { assertSame } from '../../conformance/compare.mjs';
import { forEveryWidth, makeSource } from '../../conformance/inputs.mjs';
import { referenceGray, referencePlanes } from '../reference/gray.mjs';

/** One or three planes as `read` gives them. */
export function joined([red, green = red, blue = red]) {
  const { width, height } = red;
  const data = new Uint8ClampedArray(4 * width * height).map(
    (_, i) => [red, green, blue][i % 4]?.data[i >> 2] ?? 255,
  );
  return { data, width, height };
}

/**
 * At every width from 1 to 70, on padded rows, with options from the fast-check `options`. `takes` is as in a kind of
 * filter. With `'colour'`, `reference` gets the three planes.
 */
export function filterCase({ name, takes, options, make, reference, tolerance = 0, runs = 3 }) {
  async function check(vision, recipe, chosen) {
    const source = makeSource(recipe);
    const filter = make(source, chosen);
    if (takes === 'planes') {
      const planes = recipe.channels === 1 ? [referenceGray(source)] : referencePlanes(source);
      return assertSame(
        await vision.read(filter),
        joined(planes.map((plane) => reference(plane, chosen))),
        tolerance,
      );
    }
    const input = takes === 'colour' ? referencePlanes(source) : referenceGray(source);
    assertSame(await vision.gray(filter), reference(input, chosen), tolerance);
  }
  return {
    name: `${name} at every width`,
    run: (vision) => forEveryWidth([options], (recipe, chosen) => check(vision, recipe, chosen), runs),
  };
}
