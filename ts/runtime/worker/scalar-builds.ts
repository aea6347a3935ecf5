// Few browsers need the WebAssembly without SIMD, so a worker's script is without it. The worker asks the page for each
// module, which bundlers there give a file of its own.
import { parentEndpoint } from './channel';
import type { ScalarRequest } from './protocol';

const awaited = new Map<string, ((hex?: string) => void)[]>();

/** In a worker, the build makes this the `scalar` of every kernel module. */
export function scalarFromPage(name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const settle = (hex?: string): void =>
      hex ? resolve(hex) : reject(new Error(`The page has no ${name}.`));
    awaited.set(name, [...(awaited.get(name) ?? []), settle]);
    parentEndpoint().postMessage({ scalar: name } satisfies ScalarRequest);
  });
}

/** Takes the page's answer, which is nothing if its file did not load. */
export function receiveScalar(name: string, hex?: string): void {
  for (const settle of awaited.get(name) ?? []) settle(hex);
  awaited.delete(name);
}
