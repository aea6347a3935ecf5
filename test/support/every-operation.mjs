// Sample calls of each operation, for the tests that must hold for all of them. Runs in Node and in pages.
//
// Each test/FAMILY/calls.mjs exports `calls`, by name. A sample has:
//   run(vision, source, options, models)  makes one call, at once, with `options` added to its own
//   open(vision, models)                  for a tracker's `update`: makes the tracker, which `run` gets for `vision`
//   hasShaders                            whether WebGL2 runs it (default false)
//   needsBackend                          whether it needs WebAssembly or WebGL2 (default true)
//   takesSource                           whether it reads `source` (default true)
//   tooLittle                             words of the 'invalid-source' error that a tiny or plain source may get
import families from './family-calls.mjs';

export const SAMPLES = {};
for (const [name, sample] of families.flatMap(({ calls }) => Object.entries(calls))) {
  if (name in SAMPLES) throw new Error(`Two families have a sample named ${name}.`);
  SAMPLES[name] = sample;
}

/** For tests of timing: gives `(source, options) => result`, whose call is made before it returns. */
export async function ready(name, vision, models) {
  const { open, run } = SAMPLES[name];
  const receiver = open ? await open(vision, models) : vision;
  return (source, options) => run(receiver, source, options, models);
}

function asCall({ open, run }) {
  if (!open) return (vision, source, models, options) => run(vision, source, options, models);
  return async (vision, source, models, options) => {
    const tracker = await open(vision, models);
    return run(tracker, source, options, models).finally(() => tracker.dispose());
  };
}

/** The chosen samples by name, each as `(vision, source, models, options) => result`. */
function callsWhere(isChosen) {
  const chosen = Object.entries(SAMPLES).filter(([, sample]) =>
    isChosen({ needsBackend: true, takesSource: true, ...sample }),
  );
  return Object.fromEntries(chosen.map(([name, sample]) => [name, asCall(sample)]));
}

export const EVERY_OPERATION = callsWhere(() => true);
export const WITH_SOURCE = callsWhere(({ takesSource }) => takesSource);
export const WITH_SHADERS = callsWhere(({ hasShaders }) => hasShaders);
/** Those that need WebAssembly. */
export const WITHOUT_SHADERS = callsWhere(({ needsBackend, hasShaders }) => needsBackend && !hasShaders);

/** Whether an error is the one that this sample may give for a tiny or plain source. */
export function isTooLittle(name, { code, message }) {
  const { tooLittle } = SAMPLES[name];
  return tooLittle !== undefined && code === 'invalid-source' && message.includes(tooLittle);
}

/** Each operation's result, or the code and message of its error. */
export async function outcomes(vision, source, models, operations = EVERY_OPERATION) {
  const results = {};
  for (const [name, call] of Object.entries(operations)) {
    results[name] = await call(vision, source, models).catch(({ code, message }) => ({ code, message }));
  }
  return results;
}

/** Each operation's result. An error is thrown, so that two runs cannot agree by failing alike. */
export async function results(vision, source, models, operations = EVERY_OPERATION) {
  const all = {};
  for (const [name, call] of Object.entries(operations)) {
    all[name] = await call(vision, source, models).catch((cause) => {
      throw new Error(`${name}: ${cause.message}`, { cause });
    });
  }
  return all;
}

/**
 * The samples that are worth repeating with other sources on a back end. Both builds read a source by the same script,
 * and all shaders start from the same upload.
 */
export function operationsOf(backend) {
  const { gray, fast, hogModel } = WITH_SHADERS;
  return backend === 'wasm-simd' ? WITH_SOURCE : { gray, fast, hogModel };
}
