// An engine first runs WebAssembly through a quick compiler, and later through an optimising one.
import { EVERY_OPERATION, results } from '../support/every-operation.mjs';
import { assertSame } from './compare.mjs';
import { makeSource } from './inputs.mjs';

// Engines optimise code once it has run for long enough, so a slow operation needs fewer calls.
const [FEWEST_CALLS, MOST_CALLS, ENOUGH_MILLISECONDS] = [5, 250, 250];

/** Throws unless every operation keeps its first answer while the engine optimises it. */
export async function checkWhileWarming(vision, models) {
  const source = makeSource({ width: 96, height: 136, channels: 4, content: 'patches' });
  const first = await results(vision, source, models);
  for (const [name, call] of Object.entries(EVERY_OPERATION)) {
    const end = performance.now() + ENOUGH_MILLISECONDS;
    for (let calls = 0; calls < FEWEST_CALLS || (calls < MOST_CALLS && performance.now() < end); calls++)
      assertSame(await call(vision, source, models), first[name], 0, name);
  }
  assertSame(await results(vision, source, models), first);
}
