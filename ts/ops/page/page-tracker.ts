// A live outline. Each frame is searched as a photo is, and an outline is followed while the frames believe in it.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import type { ViewOptions } from '../../input/view';
import { colourSource } from '../../runtime/arguments';
import { signature, statefulOperation } from '../../runtime/operation';
import type { BoundNetwork } from '../network';
import { AT_FIRST_FRAME, believed, evidenceOf, type Belief } from './belief';
import { checkPageOptions, fromTopLeft, lensOf, pageOf, startingAt, withPhoto } from './find-page';
import { locateKernels, refined, survey } from './locate';
import { judged, oddsOf, ranked, type Outline } from './ranking';
import { isSharp } from './sharpness';
import { TUNING } from './tuning';
import type { PageOperations } from './types';

interface State {
  /** The page's last outlines, the newest first. */
  recent: Outline[];
  /** The size and region of the frames that they are in. */
  view?: string;
  belief?: Belief;
}

interface Followed {
  outline: Outline;
  /** What this frame says for it. */
  evidence: number;
  /** Whether it is another page than the last. */
  isNew: boolean;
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
  const { jitter, leastFollowed } = TUNING.tracker;
  const share = clamp(moveOf(last.corners, outline.corners) / diagonal / jitter, leastFollowed, 1);
  const corners = last.corners.map(([x, y], i): Point => {
    const [toX, toY] = outline.corners[i];
    return [x + share * (toX - x), y + share * (toY - y)];
  });
  return { ...outline, corners };
}

/** The likeliest outline in this frame, with its corners in the order of `last`. */
function* follow(
  heap: Heap,
  network: BoundNetwork,
  photo: Pixels,
  last?: Outline,
): Steps<Followed | undefined> {
  const { area, outlines } = yield* survey(heap, network, photo);
  if (!last || !area) {
    const [best] = outlines;
    if (!(best?.confidence >= TUNING.confidence)) return undefined;
    return { outline: refined(heap, photo, best), evidence: evidenceOf(best, photo), isNew: true };
  }
  const { keptConfidence, samePage, stickiness } = TUNING.tracker;
  const diagonal = Math.hypot(photo.width, photo.height);
  // The last outline is judged again by the page's area alone, since a hand or a glint may have spoilt its edges.
  const [again] = ranked(area, judged(area, [{ corners: last.corners, isFrame: last.isFrame }]));
  // Of rivals for the same page, the one that has moved least is favoured, so that the outline does not jump between them.
  const rivals = [...outlines.map((outline) => inOrderOf(last, outline)), again]
    .map((outline) => {
      const nearness = Math.max(0, 1 - moveOf(last.corners, outline.corners) / diagonal / samePage);
      return { outline, isNew: nearness === 0, merit: oddsOf(outline.confidence) * stickiness ** nearness };
    })
    .filter(({ outline, isNew }) => outline.confidence >= (isNew ? TUNING.confidence : keptConfidence))
    .sort((a, b) => b.merit - a.merit);
  if (rivals.length === 0) return undefined;
  const [{ outline, isNew }] = rivals;
  const alike = isNew ? [rivals[0]] : rivals.filter((rival) => !rival.isNew);
  return {
    outline: smoothed(last, inOrderOf(last, refined(heap, photo, outline)), diagonal),
    evidence: Math.max(...alike.map((rival) => evidenceOf(rival.outline, photo))),
    isNew,
  };
}

function isSteady({ recent }: State, diagonal: number): boolean {
  const [newest] = recent;
  const isNear = (outline: Outline): boolean =>
    moveOf(newest.corners, inOrderOf(newest, outline).corners) < TUNING.tracker.steadyMove * diagonal;
  return recent.length === TUNING.tracker.steadyUpdates && recent.every(isNear);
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
      const isFirst = view !== state.view;
      const recent = isFirst ? [] : state.recent;
      const seen = yield* withPhoto(heap, frame, function* (network, photo) {
        const followed = yield* follow(heap, network, photo, recent[0]);
        const before = isFirst ? AT_FIRST_FRAME : followed?.isNew ? undefined : state.belief;
        const belief = followed && believed(before, followed.evidence);
        return (
          belief && {
            belief,
            outline: fromTopLeft(followed.outline, recent[0] ? TUNING.tracker.loyalty : 0),
            isSharp: isSharp(photo, followed.outline.corners),
          }
        );
      });
      const page = seen?.belief.isShown && (yield* pageOf(seen.outline, frame.view, lens));
      state.belief = seen?.belief;
      state.view = view;
      state.recent = seen ? [seen.outline, ...recent].slice(0, TUNING.tracker.steadyUpdates) : [];
      if (!page) return null;
      return {
        ...page,
        isSteady: isSteady(state, Math.hypot(region.width, region.height)),
        isSharp: seen.isSharp,
      };
    },
  },
);
