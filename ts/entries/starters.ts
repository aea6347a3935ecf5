// `createVision` and `probe`, which each entry point makes for its own operations.
import { startInstance } from '../runtime/create-vision';
import type { Library } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, VisionOptions } from '../runtime/types';

// Call signatures, since an editor shows their comments wherever the functions are called.

export interface CreateVision<Vision> {
  /**
   * Starts an instance of Ocellus. It fetches nothing, and rejects with the code `'unsupported'` when the
   * back end asked for, or every back end, cannot run here.
   */
  (options?: VisionOptions): Promise<Vision>;
}

export interface ProbeDevice {
  /** Tries each back end of this entry point on a known answer, and reports what it found. It keeps nothing open. */
  (): Promise<DeviceFacts>;
}

export function creatorOf<Vision>(library: Library): CreateVision<Vision> {
  return function createVision(options = {}) {
    return startInstance(library, options);
  };
}

export function proberOf(library: Library): ProbeDevice {
  return function probe() {
    return probeFor(library);
  };
}
