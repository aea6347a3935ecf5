// An engine first runs WebAssembly through a quick compiler, and later through an optimising one.
import { EVERY_OPERATION, results } from '../support/every-operation.mjs';
import { assertSame } from './compare.mjs';
import { scene } from './inputs.mjs';

export { EVERY_OPERATION };

// Engines optimise code once it has run for long enough, so a slow operation needs fewer calls.
const [FEWEST_CALLS, MOST_CALLS, ENOUGH_MILLISECONDS] = [5, 250, 250];

/** Throws unless every operation keeps its first answer while the engine optimises it. */
export async function checkWhileWarming(
  vision,
  models,
  operations = EVERY_OPERATION,
  fewestCalls = FEWEST_CALLS,
) {
  const source = scene();
  const first = await results(vision, source, models, operations);
  for (const [name, call] of Object.entries(operations)) {
    const end = performance.now() + ENOUGH_MILLISECONDS;
    for (let calls = 0; calls < fewestCalls || (calls < MOST_CALLS && performance.now() < end); calls++)
      assertSame(await call(vision, source, models), first[name], 0, name);
  }
  assertSame(await results(vision, source, models, operations), first);
}
