// Engines and drivers can be present and wrong. A back end is used only after it has got these right.
import type { Backend, Stage } from '../../core/backend';
import { VisionError } from '../../core/errors';
import { hogChecks } from './hog';
import { imageChecks } from './images';

const CHECKS: Record<Stage, (backend: Backend) => Promise<boolean>> = { ...imageChecks, ...hogChecks };

/** A trap is a wrong answer. A named error, such as a lost context, is no answer, and is passed on. */
export async function passesCheck(backend: Backend, stage: Stage): Promise<boolean> {
  try {
    return await CHECKS[stage](backend);
  } catch (error) {
    if (error instanceof VisionError) throw error;
    return false;
  }
}
