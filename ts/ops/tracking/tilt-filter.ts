// Follows a target's tilt over time. It is the one part of a pose that a single frame may leave ambiguous.
//
// Of a plane's two tilts, the one that continues the motion is kept until the evidence against it adds up (Page,
// "Continuous Inspection Schemes", Biometrika 1954). Then a steady turn is fitted to the signs of ever more frames, as
// long as it also fits the latest ones (Lepski, "On a Problem of Adaptive Estimation in Gaussian White Noise", 1990).
// So a still target is averaged over many frames, and a moving one is not held back.
import type { Heap } from '../../backends/wasm/heap';
import { dot } from '../geometry/least-squares';
import { sweep } from '../geometry/wasm';
import type { Tilt, TiltSigns } from '../geometry/planar-pose';

// These four are differences of χ². The first is how much evidence for the present tilt is remembered.
const MAX_EVIDENCE = 15;
// A turn over more frames may fit the latest ones this much worse than their own does.
const MAX_MISFIT = 7;
// Noise alone lets a turn fit this much better than rest.
const CHANCE_TURN = 2;
// With less evidence than about this, the tilt is drawn towards its mirror image.
const WEAK_EVIDENCE = 9;
// That moves it by at most this, which is 4.6°.
const MAX_HEDGE = 0.04;
const MAX_HISTORY = 16;
const MAX_STEPS = 6;

/** A tilt, and the change of its two numbers in a frame. */
type Turn = number[];

export interface TiltHistory {
  /** The latest first. */
  history: TiltSigns[];
  evidence: number;
  turn: Turn;
  /** What is reported. */
  tilt: Tilt;
}

interface TurnFit {
  turn: Turn;
  /** The χ² of the latest frame, of the latest two, and so on. */
  misfits: number[];
  misfit: number;
  /** The normal equations of a step from it. */
  products: number[][];
}

export function followTilt(heap: Heap, signs: TiltSigns, last?: TiltHistory): TiltHistory {
  const history = [signs, ...(last?.history ?? [])].slice(0, MAX_HISTORY);
  const [real, imaginary] = signs.values;
  const [length, axis] = [Math.hypot(real, imaginary) ** 0.5, Math.atan2(imaginary, real) / 2];
  const before = last?.turn ?? [0, 0, 0, 0];
  const expected = [before[0] + before[2], before[1] + before[3]];
  const [likelier, other] = [length, -length]
    .map((root) =>
      fitTurn(heap, [root * Math.cos(axis), root * Math.sin(axis), before[2], before[3]], [signs], 2),
    )
    .sort((a, b) => a.misfit - b.misfit);
  // Where perspective is plain to see, both fits end on one side.
  const opposite =
    dot(likelier.turn.slice(0, 2), other.turn) < 0
      ? other
      : judge(
          likelier.turn.map((value, i) => (i < 2 ? -value : value)),
          [signs],
        );
  const [nearer, mirrored] = dot(expected, likelier.turn) < 0 ? [opposite, likelier] : [likelier, opposite];
  const evidence = (last?.evidence ?? 0) + mirrored.misfit - nearer.misfit;

  const fits = [evidence < 0 ? mirrored : nearer];
  let [best] = fits;
  while (best.misfits.length < history.length) {
    const frames = history.slice(0, 2 * best.misfits.length);
    // A turn through the facing pose looks much like one that comes back, so the last turn gets a try of its own.
    const mayCross = Math.hypot(...expected) < frames.length * Math.hypot(before[2], before[3]);
    const [longer] = [best.turn, ...(mayCross ? [[...expected, before[2], before[3]]] : [])]
      .map((start) => fitTurn(heap, start, frames, 4))
      .sort((a, b) => a.misfit - b.misfit);
    if (!fits.every(({ misfits, misfit }) => longer.misfits[misfits.length - 1] < misfit + MAX_MISFIT)) break;
    fits.push((best = longer));
  }
  const rest = fitTurn(heap, [best.turn[0], best.turn[1], 0, 0], history.slice(0, best.misfits.length), 2);
  const belief = 1 - CHANCE_TURN / Math.max(CHANCE_TURN, rest.misfit - best.misfit);
  const turn = rest.turn.map((value, i) => value + belief * (best.turn[i] - value));

  const kept =
    1 - Math.min(Math.exp(-((evidence / WEAK_EVIDENCE) ** 2)), MAX_HEDGE / Math.hypot(turn[0], turn[1]));
  return {
    history,
    evidence: Math.min(Math.abs(evidence), MAX_EVIDENCE),
    turn,
    tilt: [kept * turn[0], kept * turn[1]],
  };
}

/** Refines the first `free` numbers of a turn, by Gauss–Newton. */
function fitTurn(heap: Heap, start: Turn, history: TiltSigns[], free: number): TurnFit {
  let best = judge(start, history);
  for (let step = 0, share = 1; step < MAX_STEPS; step++) {
    const { turn, products, misfit } = best;
    if (share === 1 && !(sweep(heap, products, free)[4][4] < misfit - 0.05)) break;
    const next = judge(
      turn.map((value, i) => (i < free ? value + share * products[i][4] : value)),
      history,
    );
    // Seen from the front, foreshortening is far from linear in the tilt, and a whole step can overshoot.
    [best, share] = next.misfit < misfit ? [next, 1] : [best, share / 3];
  }
  return best;
}

function judge(turn: Turn, history: TiltSigns[]): TurnFit {
  const products = [0, 0, 0, 0, 0].map(() => [0, 0, 0, 0, 0]);
  const misfits = history.map(({ values, whitening }, age) => {
    const x = turn[0] - age * turn[2];
    const y = turn[1] - age * turn[3];
    for (const w of whitening) {
      const alongX = 2 * (w[0] * x + w[1] * y) + w[2];
      const alongY = 2 * (w[1] * x - w[0] * y) + w[3];
      const error = dot(w, values) - w[0] * (x * x - y * y) - 2 * w[1] * x * y - w[2] * x - w[3] * y;
      const row = [alongX, alongY, -age * alongX, -age * alongY, error];
      for (let i = 0; i < 5; i++) for (let j = 0; j <= i; j++) products[i][j] += row[i] * row[j];
    }
    return products[4][4];
  });
  for (let i = 0; i < 5; i++) for (let j = 0; j < i; j++) products[j][i] = products[i][j];
  return { turn, misfits, misfit: products[4][4], products };
}
