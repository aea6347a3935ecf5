import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import type { Pixels } from '../../base/pixels';
import { finish, waitFor, type Steps } from '../../base/tasks';
import { copyPixelsInSteps, type Frame } from '../../input/frame';
import { isBlob } from '../../input/open';
import { planView, type View } from '../../input/view';
import { colourSource, SourceArgument } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import type { BoundNetwork } from '../network';
import { bindAreaNetwork } from './area';
import { fovOf } from './lens';
import { sidesOf } from './lines';
import { locateKernels, locatePage } from './locate';
import { flatPageOf, fovRule, leavesFrame } from './page-from';
import type { Outline } from './ranking';
import type { Page, PageOperations } from './types';

/** What settles a page's proportions: the caller's word, or else the file's. */
export interface Lens {
  fov?: number;
  file?: Blob;
}

// In pixels. The probes step by an 800th of the longer side, so a file need be decoded no finer than this.
const LEAST_SIDE = 1000;

export const checkPageOptions = /* @__PURE__ */ optionsOf({ fov: fovRule, ...viewRules });

export const lensOf = (source: unknown, fov?: number): Lens => ({
  fov,
  file: isBlob(source) ? source : undefined,
});

export const findPageSignature = signature({
  name: 'findPage',
  check(source, given) {
    const { signal, region, fov } = checkPageOptions(given);
    const { request } = colourSource(source, 'source', { region });
    const photo = new SourceArgument(region ? request : { ...request, leastSide: LEAST_SIDE });
    return { signal, source: photo, lens: lensOf(source, fov) };
  },
});

export const findPage = /* @__PURE__ */ operation<PageOperations, 'findPage'>()(findPageSignature, {
  kernels: locateKernels,
  wasm: (heap, { source, lens }) => pageIn(heap, source, lens),
});

/** It must come before any image is loaded. */
export function* pageIn(heap: Heap, frame: Frame, lens: Lens): Steps<Page | null> {
  const outline = yield* withPhoto(heap, frame, (network, photo) => locatePage(heap, network, photo));
  if (!outline) return null;
  const view = frame.isReduced ? planView(frame.view.source, {}, 'source') : frame.view;
  const found = frame.isReduced ? enlarged(outline, frame.view) : outline;
  return yield* pageOf(fromTopLeft(found), view, lens);
}

/** From the pixels of a reduced frame to those of its source. The outer edges of the two coincide. */
function enlarged(outline: Outline, { region, source }: View): Outline {
  const [across, down] = [source.width / region.width, source.height / region.height];
  const corners = outline.corners.map(([x, y]): Point => [(x + 0.5) * across - 0.5, (y + 0.5) * down - 0.5]);
  return { ...outline, corners };
}

/** Runs `work` on the pixels of the frame's region. It must come before any image is loaded. */
export function* withPhoto<Result>(
  heap: Heap,
  frame: Frame,
  work: (network: BoundNetwork, photo: Pixels) => Steps<Result>,
): Steps<Result> {
  const network = bindAreaNetwork(heap);
  const { width, height } = frame.view.region;
  const steps = work(
    network,
    frame.lend ? yield* copyPixelsInSteps(frame) : frame.read({ x: 0, y: 0, width, height }),
  );
  // The caller's own pixels are read again at the end, and a copy would take longer than the whole search.
  return frame.stable || frame.lend ? yield* steps : finish(steps);
}

/** Starts at the side that runs most nearly from left to right. `loyalty`, in cosines, favours the present start. */
export function fromTopLeft(outline: Outline, loyalty = 0): Outline {
  const merits = sidesOf(outline.corners).map(({ dx }, i, sides) => (dx - sides[(i + 2) % 4].dx) / 2);
  merits[0] += loyalty;
  return startingAt(outline, merits.indexOf(Math.max(...merits)));
}

export function startingAt({ corners, isFrame, ...rest }: Outline, first: number): Outline {
  const turned = <Item>(items: Item[]): Item[] => items.map((_, i) => items[(first + i) % 4]);
  return { ...rest, corners: turned(corners), isFrame: turned(isFrame) };
}

/** `outline` is in the pixels of the view's region. */
export function* pageOf(
  { corners, isFrame, confidence }: Outline,
  { region, source }: View,
  lens: Lens,
): Steps<Page> {
  const fov = lens.fov ?? (lens.file && (yield* waitFor(fovOf(lens.file, source))));
  const inSource = corners.map(([x, y]): Point => [x + region.x, y + region.y]);
  const isCutOff = isFrame.includes(true) || leavesFrame(corners, region);
  return { ...flatPageOf(inSource, source, fov), confidence, isCutOff };
}
