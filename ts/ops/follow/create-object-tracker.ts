import followKernels from 'kernels:follow';
import type { Heap } from '../../backends/wasm/heap';
import { cap, integer, optional, real } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { ModelArgument } from '../../runtime/arguments';
import { signature, statefulOperation } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { readImages } from '../image/webgl/images';
import {
  bindPlan,
  checkModel,
  checkSearch,
  detectKernels,
  gpuChecksOf,
  locateObjects,
  needsColour,
  planesInHeap,
  planesOnGpu,
  planOf,
  scanOnGpu,
  sourceOf,
  workloadOf,
  type Detection,
  type DetectionPlan,
  type DetectionRequest,
  type Search,
} from '../detect';
import { objectsOf } from './report';
import { concluded, emptyScene, forecast, type Forecast, type Scene } from './scene';
import { timeOf } from './time';
import { TUNING } from './tuning';
import type { ObjectTrackingOperations, TrackedObject } from './types';
import { pictureOf, type Picture } from './wasm';

const checkUpdateOptions = /* @__PURE__ */ optionsOf({
  region: regionRule,
  maxSide: optional(cap),
  time: optional(real()),
});

/** What an update needs from its tracker's options before its frame is read. */
type Framing = ViewOptions & Pick<Search, 'maxSide' | 'enlarge'> & { inColour: boolean };

interface TrackerState extends DetectionRequest {
  scanEvery?: number;
  scene: Scene;
}

interface Update {
  frame: Frame;
  maxSide: number;
  time?: number;
  state: TrackerState;
}

/** The plan of a scan that also finds the weak detections. */
function lenientPlan({ frame, maxSide, state: { model, search } }: Update): DetectionPlan {
  const minScore = Math.min(search.minScore, TUNING.weakShare * search.minScore);
  return planOf({ model, search: { ...search, maxSide, minScore } }, frame.view);
}

const forecastOf = (
  { frame: { view }, time, state: { scene, scanEvery } }: Update,
  picture?: Picture,
): Steps<Forecast> => forecast(scene, { view, time, scanEvery }, picture);

/** The state changes only here, at the very end, so an update that fails leaves it as it was. */
function* commit(
  state: TrackerState,
  next: Forecast,
  scan?: Steps<Detection[]>,
  picture?: Picture,
): Steps<TrackedObject[]> {
  const scene = scan ? yield* concluded(next, yield* scan, state.search.minScore, picture) : next;
  state.scene = scene;
  return objectsOf(scene);
}

/** Objects are followed in grey, for which a colour frame's green stands. */
const grayOf = <Plane>([first, green = first]: Plane[]): Plane => green;

export const createObjectTrackerSignature = signature({
  name: 'createObjectTracker',
  check(givenModel, given) {
    const model = checkModel(givenModel);
    const { search, signal, view, options } = checkSearch(model, given, { scanEvery: optional(integer(1)) });
    const forUpdates: Framing = {
      region: view.region,
      maxSide: search.maxSide,
      enlarge: search.enlarge,
      inColour: needsColour(model),
    };
    return { search, signal, scanEvery: options.scanEvery, forUpdates, model: new ModelArgument(model) };
  },
  update: signature({
    name: 'the object tracker',
    check(this: Framing, source, given) {
      const {
        signal,
        region = this.region,
        maxSide = this.maxSide,
        time = timeOf(source),
      } = checkUpdateOptions(given);
      const view = { region, maxSide: Math.round(maxSide * this.enlarge) };
      return { signal, maxSide, time, frame: sourceOf(source, 'frame', view, this.inColour) };
    },
  }),
});

export const createObjectTracker = /* @__PURE__ */ statefulOperation<
  ObjectTrackingOperations,
  'createObjectTracker',
  TrackerState
>()(
  createObjectTrackerSignature,
  { script: ({ model, search, scanEvery }) => ({ model, search, scanEvery, scene: emptyScene() }) },
  {
    kernels: [...detectKernels, followKernels],
    *wasm(heap, input) {
      const { frame, state } = input;
      const plan = lenientPlan(input);
      const scan = bindPlan(heap, plan);
      const planes = yield* planesInHeap(heap, frame, plan);
      const picture = pictureOf(heap, grayOf(planes), frame.view);
      const next = yield* forecastOf(input, picture);
      return yield* commit(
        state,
        next,
        next.needsScan ? locateObjects(plan, yield* scan(planes), heap) : undefined,
        picture,
      );
    },
    webgl2: {
      checks: ({ frame, state }) => gpuChecksOf(state, frame),
      // Whether a frame needs a scan is not known until it has been read, but a calm scene tends to stay calm.
      workload: ({ state }) =>
        state.scene.waited + 1 < state.scene.patience ? 'between scans' : workloadOf(state),
      async run(batch, input, finish) {
        const { frame, state } = input;
        const plan = lenientPlan(input);
        const planes = await planesOnGpu(batch, frame, plan);
        const [image] = await readImages(batch, [grayOf(planes)]);
        const pictureIn = (heap?: Heap): Picture | undefined =>
          heap && pictureOf(heap, heap.copyInImage(image), frame.view);
        const next = await finish((heap) => forecastOf(input, pictureIn(heap)));
        const scanned = next.needsScan ? await scanOnGpu(batch, planes, plan) : undefined;
        return finish((heap) =>
          commit(state, next, scanned && locateObjects(plan, scanned, heap), scanned && pictureIn(heap)),
        );
      },
    },
  },
);
