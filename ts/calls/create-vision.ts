import type { Vision, VisionOptions } from '../api/vision';
import { toVisionError } from '../core/errors';
import { onlyFields } from '../core/rules';
import { createTracker } from '../ops/create-tracker';
import { detect } from '../ops/detect';
import { equalize } from '../ops/equalize';
import { fast } from '../ops/fast';
import { findTransform } from '../ops/find-transform';
import { flow } from '../ops/flow';
import { gray } from '../ops/gray';
import { harris } from '../ops/harris';
import { hog } from '../ops/hog';
import { match } from '../ops/match';
import { backendRule } from '../ops/options';
import { orb } from '../ops/orb';
import { pyramid } from '../ops/pyramid';
import { read } from '../ops/read';
import { resize } from '../ops/resize';
import { warp } from '../ops/warp';
import { Selector } from '../select/selector';
import { Runner } from './runner';

/**
 * Starts an instance of Ocellus. It fetches nothing, and rejects with the code `'unsupported'` when the
 * back end asked for, or every back end, cannot run here.
 */
export async function createVision(options: VisionOptions = {}): Promise<Vision> {
  const { backend } = onlyFields({ backend: backendRule })(options, 'options');

  const selector = new Selector(backend);
  try {
    await selector.start();
  } catch (error) {
    selector.dispose();
    throw toVisionError(error);
  }

  const runner = new Runner(selector);
  const { submit } = runner;
  return {
    read: (...args) => submit(() => read(...args)),
    gray: (...args) => submit(() => gray(...args)),
    resize: (...args) => submit(() => resize(...args)),
    equalize: (...args) => submit(() => equalize(...args)),
    pyramid: (...args) => submit(() => pyramid(...args)),
    fast: (...args) => submit(() => fast(...args)),
    harris: (...args) => submit(() => harris(...args)),
    orb: (...args) => submit(() => orb(...args)),
    match: (...args) => submit(() => match(...args)),
    findTransform: (...args) => submit(() => findTransform(...args)),
    warp: (...args) => submit(() => warp(...args)),
    hog: (...args) => submit(() => hog(...args)),
    detect: (...args) => submit(() => detect(...args)),
    flow: (...args) => submit(() => flow(...args)),
    createTracker: (...args) => submit(() => createTracker(submit, ...args)),
    stats: async () => runner.stats(),
    dispose: async () => runner.dispose(),
  };
}
