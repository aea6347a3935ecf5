// The instance of Ocellus, and the controls that choose it.
import type { Vision, VisionOptions } from 'ocellus';
import { literal } from './page/code';
import { choice, toggle, valuesOf } from './page/controls';
import { byId } from './page/dom';
import { showProblem } from './page/messages';
import { Slot } from './slot';

interface Settings {
  backend: NonNullable<VisionOptions['backend']>;
  inWorker: boolean;
}

const controls = {
  backend: choice('Back end', ['auto', 'wasm-simd', 'wasm', 'webgl2']),
  inWorker: toggle('Run in a worker', false),
};
byId('engine').append(controls.backend.element, controls.inWorker.element);

const slot = new Slot<Settings & { vision: Vision }>(({ vision }) => vision.dispose());

const creatorOf = ({ inWorker }: Settings): 'createWorkerVision' | 'createVision' =>
  inWorker ? 'createWorkerVision' : 'createVision';

export function currentVision(): Vision | undefined {
  return slot.held?.vision;
}

export function engineCode(): string {
  const settings: Settings = valuesOf(controls);
  const { backend } = settings;
  return `const vision = await Ocellus.${creatorOf(settings)}(${backend === 'auto' ? '' : literal({ backend })});`;
}

/** Starts what the controls name. If that cannot run, it says why and puts them back. */
export async function switchEngine(): Promise<void> {
  const settings: Settings = valuesOf(controls);
  const creating = Ocellus[creatorOf(settings)]({ backend: settings.backend });
  try {
    await slot.fill(creating.then((vision) => ({ ...settings, vision })));
  } catch (error) {
    showProblem(error);
    controls.backend.set(slot.held?.backend ?? 'auto');
    controls.inWorker.set(slot.held?.inWorker ?? false);
  }
}
