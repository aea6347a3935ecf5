// How the script-tag files add to the global `Ocellus`.
import { markOf } from '../base/marks';
import { startInstance } from '../runtime/create-vision';
import type { Library, Operation } from '../runtime/operation';
import { probeFor } from '../runtime/probe';

/** Under this key, the operations of all the files of this release that have run so far, by name. */
const OPERATIONS = /* @__PURE__ */ markOf('operations');

type Names = Record<string | symbol, unknown> & { models?: object };

export function addNames(names: object): Names {
  return Object.assign(((globalThis as { Ocellus?: Names }).Ocellus ??= {}), names);
}

export function addModel(name: string, model: object): void {
  Object.assign((addNames({}).models ??= {}), { [name]: model });
}

/** From now on, `createVision` gives these operations too. */
export function addLibrary(names: object, library: Library): void {
  const all = addNames(names);
  const operations = (all[OPERATIONS] ??= new Map()) as Map<string, Operation>;
  for (const operation of library) {
    const { name } = operation.descriptor;
    // One file may have a call without the shaders that another gives it.
    if (!operations.get(name)?.descriptor.webgl2) operations.set(name, operation);
  }
  addNames({
    createVision: (options: unknown = {}) => startInstance([...operations.values()], options),
    probe: () => probeFor([...operations.values()]),
  });
}
