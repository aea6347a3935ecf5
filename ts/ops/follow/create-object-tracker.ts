import { cap, optional } from '../../base/rules';
import { frameOfGray, type Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { graySource, ModelArgument } from '../../runtime/arguments';
import { signature, statefulOperation } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { loadingChecks } from '../image/known-answers';
import { loadGray } from '../image/wasm';
import { loadSurface, readImages } from '../image/webgl/images';
import {
  bindPlan,
  checkModel,
  checkSearch,
  detectKernels,
  locateObjects,
  planOf,
  scanOnGpu,
  scannerOf,
  workloadOf,
  type DetectionPlan,
  type Search,
} from '../detect';
import { step, type TrackerState } from './step';
import type { ObjectTrackingOperations } from './types';

const checkUpdateOptions = /* @__PURE__ */ optionsOf({ region: regionRule, maxSide: optional(cap) });

/** What an update needs from its tracker's options before its frame is read. */
type Framing = ViewOptions & Pick<Search, 'maxSide' | 'enlarge'>;

interface Update {
  frame: Frame;
  maxSide: number;
  state: TrackerState;
}

/** The plan of a scan of the whole frame, if one is due. */
function duePlan({ frame, maxSide, state: { model, search, wait } }: Update): DetectionPlan | undefined {
  return wait > 0 ? undefined : planOf({ model, search: { ...search, maxSide } }, frame.view);
}

export const createObjectTrackerSignature = signature({
  name: 'createObjectTracker',
  check(given, options) {
    const model = checkModel(given);
    const { search, signal, view } = checkSearch(model, options);
    const forUpdates: Framing = { region: view.region, maxSide: search.maxSide, enlarge: search.enlarge };
    return { search, signal, forUpdates, model: new ModelArgument(model) };
  },
  update: signature({
    name: 'the object tracker',
    check(this: Framing, source, given) {
      const { signal, region = this.region, maxSide = this.maxSide } = checkUpdateOptions(given);
      const view = { region, maxSide: Math.round(maxSide * this.enlarge) };
      return { signal, maxSide, frame: graySource(source, 'frame', view) };
    },
  }),
});

export const createObjectTracker = /* @__PURE__ */ statefulOperation<
  ObjectTrackingOperations,
  'createObjectTracker',
  TrackerState
>()(
  createObjectTrackerSignature,
  {
    script: ({ model, search }) => ({ model, search, tracks: [], nextId: 1, wait: 0 }),
  },
  {
    kernels: detectKernels,
    *wasm(heap, input) {
      const { frame, state } = input;
      const plan = duePlan(input);
      const scan = plan && bindPlan(heap, plan);
      const image = loadGray(heap, frame);
      const scanned = scan && (yield* scan(image));
      return yield* step(
        state,
        frame.view,
        { heap, image },
        plan && scanned && locateObjects(plan, scanned, heap),
      );
    },
    webgl2: {
      checks({ frame, state }) {
        const { gpuChecks } = scannerOf(state);
        return gpuChecks && [...loadingChecks(frame), ...gpuChecks];
      },
      workload: ({ state }) => (state.wait > 0 ? 'between scans' : workloadOf(state)),
      async run(batch, input, finish) {
        const { frame, state } = input;
        const [image] = await readImages(batch, [await loadSurface(batch, frame)]);
        const plan = duePlan(input);
        const scanned = plan && (await scanOnGpu(batch, frameOfGray(image), plan));
        return finish((heap) =>
          step(
            state,
            frame.view,
            heap ? { heap, image: heap.copyInImage(image) } : { image },
            plan && scanned && locateObjects(plan, scanned, heap),
          ),
        );
      },
    },
  },
);
