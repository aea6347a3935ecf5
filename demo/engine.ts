// The instance of Ocellus, and the controls that choose it.
import type { BackendName, Vision } from 'ocellus';
import { choice, initialValuesOf, toggle, valuesOf } from './page/controls';
import { byId } from './page/dom';
import { withOptions, type Engine } from './page/listing';
import { showNotice } from './page/messages';
import { keepSettings, saveSettings } from './page/settings';
import { Problem } from './problems';
import { Slot } from './slot';

interface Settings {
  backend: BackendName | 'auto';
  inWorker: boolean;
}

export interface Running extends Settings {
  vision: Vision;
}

const controls = {
  backend: choice('Back end', ['auto', 'wasm-simd', 'wasm', 'webgl2']),
  inWorker: toggle('Run in a worker', true),
};
keepSettings('engine', controls);
byId('engine').append(controls.backend.element, controls.inWorker.element);

const slot = new Slot<Running>(({ vision }) => vision.dispose());
let switching = Promise.resolve();

const creatorOf = ({ inWorker }: Settings): 'createWorkerVision' | 'createVision' =>
  inWorker ? 'createWorkerVision' : 'createVision';

/** The instance, once every switch that is under way has ended. */
export async function currentEngine(): Promise<Running> {
  for (let awaited; awaited !== switching;) await (awaited = switching);
  if (!slot.held) throw new Problem('Ocellus cannot run in this browser. It needs WebAssembly or WebGL2.');
  return slot.held;
}

/** For work that outlives an analysis. If a switch takes the instance away under it, it starts again on the next. */
export async function onEngine<Result>(work: (vision: Vision) => Promise<Result>): Promise<Result> {
  const { vision } = await currentEngine();
  return work(vision).catch((error: unknown) => {
    if (slot.held?.vision === vision) throw error;
    return onEngine(work);
  });
}

export function engineCode({ backend, inWorker }: Settings): Engine {
  const options = withOptions('', backend === 'auto' ? {} : { backend });
  return {
    script: inWorker ? 'worker.min.js' : 'ocellus.min.js',
    statement: `const vision = await Ocellus.${creatorOf({ backend, inWorker })}(${options});`,
  };
}

/** Starts what the controls name. If that cannot run, it says so and puts them back. */
export function switchEngine(): void {
  switching = start(valuesOf(controls));
}

async function start(settings: Settings): Promise<void> {
  const creating = Ocellus[creatorOf(settings)]({ backend: settings.backend });
  try {
    await slot.fill(creating.then((vision) => ({ ...settings, vision })));
  } catch {
    const { backend, inWorker } = settings;
    const subject = backend === 'auto' ? 'Ocellus' : `The back end ${backend}`;
    showNotice(`${subject} cannot run ${inWorker ? 'in a worker ' : ''}in this browser.`);
    const next = slot.held ?? plainerThan(settings);
    if (!next) return;
    controls.backend.set(next.backend);
    controls.inWorker.set(next.inWorker);
    saveSettings();
    if (!slot.held) await start(next);
  }
}

/** What to try when nothing runs yet: the defaults, and then the page's own thread. */
function plainerThan({ backend, inWorker }: Settings): Settings | undefined {
  if (backend !== 'auto') return initialValuesOf(controls);
  return inWorker ? { backend, inWorker: false } : undefined;
}
