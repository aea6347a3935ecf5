// The grey copies of the examples that are searched in each round. They are small, so that neither the memory nor
// the time of a training grows much with the size of the photos or their number.
import type { HeapImage } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { mapToSource, planView } from '../../input/view';
import { centred, latticeOf, type Pose } from '../detect';
import { areaOf, perAxis } from '../hog/definition';
import { heapLatticeSampler } from '../image/patches/wasm';
import { shrunkInSteps } from '../image/wasm';
import type { Training } from './training';
import { TUNING } from './tuning';
import { leastSideOf, sideOf, type DetectorWindow } from './window';

export interface Photo {
  /** The index of its example. */
  example: number;
  image: GrayImage;
  /** The example's boxes, in the pixels of `image`. */
  objects: Pose[];
  /** What `image` is enlarged by when it is searched. */
  enlarge: number;
}

const longerOf = ({ width, height }: Size): number => Math.max(width, height);

/** What a photo must be scaled by for the least object that is sought in it to fill the window. 0 if it has none. */
const neededZoom = (window: DetectorWindow, boxes: Rect[]): number =>
  Math.min(window.enlarge, sideOf(window.object) / leastSideOf(boxes));

/** The least `maxSide` that a model of this photo may have. */
export function maxSideFor(window: DetectorWindow, photo: Size, boxes: Rect[]): number {
  return Math.max(
    TUNING.leastMaxSide,
    Math.ceil((longerOf(photo) * neededZoom(window, boxes)) / window.enlarge),
  );
}

/** What `detect` scales this photo by before it scans it. */
export function detectedZoom(window: DetectorWindow, photo: Size, boxes: Rect[]): number {
  return window.enlarge * Math.min(1, maxSideFor(window, photo, boxes) / longerOf(photo));
}

/** A part of the photo that has this area, and lies round a box as far as it can. */
function surroundings(photo: Size, box: Rect, area: number): Rect {
  const size = perAxis((axis) =>
    Math.min(photo[axis], Math.ceil((box[axis] * Math.sqrt(area)) / sideOf(box))),
  );
  const { centreX, centreY } = centred(box);
  return {
    ...size,
    x: clamp(Math.round(centreX - size.width / 2), 0, photo.width - size.width),
    y: clamp(Math.round(centreY - size.height / 2), 0, photo.height - size.height),
  };
}

/**
 * Copies of an example that have about so many `pixels` in all when they are searched. If that is enough, there is
 * one, which is searched as `detect` will. Where shrinking would hide an object, half goes to a close-up of it.
 */
export function* copiesOf(
  { heap, window }: Training,
  gray: HeapImage,
  boxes: Rect[],
  example: number,
  pixels: number,
): Steps<Photo[]> {
  function* copy(region: Rect, zoom: number): Steps<Photo> {
    const view = planView(gray, { region, maxSide: Math.ceil(zoom * longerOf(region)) }, 'the photo');
    const mark = heap.mark();
    const image = heap.copyOutImage(yield* shrunkInSteps(heap, heap.region(gray, region), view));
    heap.rewind(mark);
    const { x, y } = mapToSource(view);
    const objects = boxes.map(centred).map((pose) => ({
      ...pose,
      centreX: (pose.centreX - 0.5 - x.offset) / x.scale + 0.5,
      centreY: (pose.centreY - 0.5 - y.offset) / y.scale + 0.5,
      width: pose.width / x.scale,
      height: pose.height / y.scale,
    }));
    return { example, image, objects, enlarge: Math.max(1, zoom) };
  }

  const whole = { x: 0, y: 0, width: gray.width, height: gray.height };
  const [needed, affordable] = [neededZoom(window, boxes), Math.sqrt(pixels / areaOf(gray))];
  const detected = detectedZoom(window, gray, boxes);
  if (affordable >= needed) return [yield* copy(whole, Math.min(detected, affordable))];
  const smallest = boxes.reduce((a, b) => (areaOf(b) < areaOf(a) ? b : a));
  return [
    yield* copy(whole, affordable * Math.SQRT1_2),
    yield* copy(surroundings(gray, smallest, pixels / 2 / (needed * needed)), needed),
  ];
}

/** The photo after so many quarter turns anticlockwise. What is not the object is new background that way up. */
export function turned({ heap }: Training, photo: Photo, quarterTurns: number): Photo {
  if (quarterTurns === 0) return photo;
  const upright = centred({ x: 0, y: 0, width: photo.image.width, height: photo.image.height });
  let [size, objects]: [Size, Pose[]] = [photo.image, photo.objects];
  for (let turn = 0; turn < quarterTurns; turn++) {
    objects = objects.map(({ centreX, centreY, width, height }) => {
      return { centreX: centreY, centreY: size.width - centreX, width: height, height: width, angle: 0 };
    });
    size = { width: size.height, height: size.width };
  }
  const image = heap.scope(() => {
    const target = heap.newImage(size);
    const lattice = latticeOf({ ...upright, ...size, angle: 90 * quarterTurns }, size);
    heapLatticeSampler(heap, heap.copyInImage(photo.image))(lattice, target);
    return heap.copyOutImage(target);
  });
  return { ...photo, image, objects };
}
