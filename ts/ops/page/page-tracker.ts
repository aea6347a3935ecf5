// A live outline. Each frame is searched as a photo is, but the page that was seen last is kept on weaker evidence.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import type { ViewOptions } from '../../input/view';
import { colourSource } from '../../runtime/arguments';
import { signature, statefulOperation } from '../../runtime/operation';
import type { BoundNetwork } from '../network';
import { checkPageOptions, fromTopLeft, lensOf, pageOf, startingAt, withPhoto } from './find-page';
import { chosenOf, LIMITS, locateKernels, refined, survey } from './locate';
import { ranked, type Outline } from './ranking';
import { isSharp } from './sharpness';
import type { PageOperations } from './types';

/** Lengths are shares of the frame's diagonal. */
const TUNING = {
  /** The confidence down to which a page is kept. */
  keptConfidence: 0.02,
  /** An outline is the same page if no corner has moved further. */
  samePage: 0.08,
  /** An outline that has not moved counts for this many times its odds. */
  stickiness: 1000,
  /** A move of this length is followed at once. Shorter ones are mostly jitter, and are followed in proportion. */
  jitter: 0.004,
  leastFollowed: 0.2,
  /** A page is steady if it has stayed so near to where it was in each of so many updates. */
  steadyMove: 0.01,
  steadyUpdates: 5,
  /** In cosines: the top side stays the top until the page has turned some 10 degrees past the diagonal. */
  loyalty: 0.25,
};

interface State {
  /** The page's last outlines, the newest first. */
  recent: Outline[];
  /** The size and region of the frames that they are in. */
  view?: string;
}

function moveOf(from: Point[], to: Point[]): number {
  return Math.max(...from.map(([x, y], i) => Math.hypot(to[i][0] - x, to[i][1] - y)));
}

/** With its corners in the order that lies nearest to `last`. */
function inOrderOf(last: Outline, outline: Outline): Outline {
  return [0, 1, 2, 3]
    .map((first) => startingAt(outline, first))
    .sort((a, b) => moveOf(last.corners, a.corners) - moveOf(last.corners, b.corners))[0];
}

function smoothed(last: Outline, outline: Outline, diagonal: number): Outline {
  const share = clamp(
    moveOf(last.corners, outline.corners) / diagonal / TUNING.jitter,
    TUNING.leastFollowed,
    1,
  );
  const corners = last.corners.map(([x, y], i): Point => {
    const [toX, toY] = outline.corners[i];
    return [x + share * (toX - x), y + share * (toY - y)];
  });
  return { ...outline, corners };
}

/** The page in this frame, with its corners in the order of `last`. */
function* follow(
  heap: Heap,
  network: BoundNetwork,
  photo: Pixels,
  last?: Outline,
): Steps<Outline | undefined> {
  const { area, outlines } = yield* survey(heap, network, photo);
  if (!last || !area) {
    const found = yield* chosenOf(heap, network, photo, outlines);
    return found && refined(heap, photo, found);
  }
  const diagonal = Math.hypot(photo.width, photo.height);
  // The last outline is judged again by the page's area alone, since a hand or a glint may have spoilt its edges.
  const [again] = ranked(area, [{ corners: last.corners, isFrame: last.isFrame }]);
  // Of rivals for the same page, the one that has moved least is favoured, so that the outline does not jump between them.
  const merits = [...outlines.map((outline) => inOrderOf(last, outline)), again]
    .filter(({ confidence }) => confidence >= TUNING.keptConfidence)
    .map((outline) => {
      const nearness = Math.max(0, 1 - moveOf(last.corners, outline.corners) / diagonal / TUNING.samePage);
      const odds = outline.confidence / (1 - outline.confidence);
      const counts = nearness > 0 || outline.confidence >= LIMITS.confidence;
      return { outline, merit: counts ? odds * TUNING.stickiness ** nearness : 0 };
    });
  const chosen = merits.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)[0]?.outline;
  return chosen && smoothed(last, inOrderOf(last, refined(heap, photo, chosen)), diagonal);
}

function isSteady({ recent }: State, diagonal: number): boolean {
  const [newest] = recent;
  const isNear = (outline: Outline): boolean =>
    moveOf(newest.corners, inOrderOf(newest, outline).corners) < TUNING.steadyMove * diagonal;
  return recent.length === TUNING.steadyUpdates && recent.every(isNear);
}

export const createPageTrackerSignature = signature({
  name: 'createPageTracker',
  check(given) {
    const { signal, region, fov } = checkPageOptions(given);
    return { signal, forUpdates: { region, fov } };
  },
  update: signature({
    name: 'the page tracker',
    check(this: ViewOptions & { fov?: number }, frame: unknown, given: unknown) {
      const { signal, region = this.region, fov = this.fov } = checkPageOptions(given);
      return { signal, frame: colourSource(frame, 'frame', { region }), lens: lensOf(frame, fov) };
    },
  }),
});

export const createPageTracker = /* @__PURE__ */ statefulOperation<
  PageOperations,
  'createPageTracker',
  State
>()(
  createPageTrackerSignature,
  { kernels: locateKernels, wasm: () => ({ recent: [] }) },
  {
    kernels: locateKernels,
    *wasm(heap, { frame, lens, state }) {
      const { region, source } = frame.view;
      const view = JSON.stringify([region, source]);
      const recent = view === state.view ? state.recent : [];
      const seen = yield* withPhoto(heap, frame, function* (network, photo) {
        const outline = yield* follow(heap, network, photo, recent[0]);
        return (
          outline && {
            outline: fromTopLeft(outline, recent[0] ? TUNING.loyalty : 0),
            isSharp: isSharp(photo, outline.corners),
          }
        );
      });
      const page = seen && (yield* pageOf(seen.outline, frame.view, lens));
      state.view = view;
      state.recent = seen ? [seen.outline, ...recent].slice(0, TUNING.steadyUpdates) : [];
      if (!page) return null;
      return {
        ...page,
        isSteady: isSteady(state, Math.hypot(region.width, region.height)),
        isSharp: seen.isSharp,
      };
    },
  },
);
