// An engine first runs WebAssembly through a quick compiler, and later through an optimising one.
import { outcomes } from '../support/every-operation.mjs';
import { assert, assertSame } from './compare.mjs';
import { makeSource } from './inputs.mjs';

const CALLS = 3000;

/** Throws unless every operation keeps its first answer for thousands of calls. */
export async function checkWhileWarming(vision, models) {
  const source = makeSource({ width: 83, height: 131, channels: 4, content: 'patches' });
  const first = await outcomes(vision, source, models);
  for (const result of Object.values(first)) assert(!result.code, result.message);
  for (let calls = 0; calls < CALLS; calls += Object.keys(first).length)
    assertSame(await outcomes(vision, source, models), first);
}
