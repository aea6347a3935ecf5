// One call of each operation, for the tests that must hold for all of them. Runs in Node and in pages.
// Each test/FAMILY/calls.mjs exports `calls`, whose entries are
// `{ run(vision, source, options, models), hasShaders = false, takesSource = true }`.
import families from './family-calls.mjs';

const SAMPLES = Object.assign({}, ...families.map(({ calls }) => calls));

/** The chosen calls by name. Each takes an instance, a source, the bundled models and options. */
function callsWhere(isChosen) {
  const chosen = Object.entries(SAMPLES).filter(([name, sample]) =>
    isChosen({ name, takesSource: true, ...sample }),
  );
  return Object.fromEntries(
    chosen.map(([name, { run }]) => [
      name,
      (vision, source, models, options) => run(vision, source, options, models),
    ]),
  );
}

export const EVERY_OPERATION = callsWhere(({ takesSource }) => takesSource);
export const WITHOUT_SOURCE = callsWhere(({ takesSource }) => !takesSource);
export const WITH_SHADERS = callsWhere(({ hasShaders }) => hasShaders);
export const WITHOUT_SHADERS = callsWhere(
  ({ name, takesSource, hasShaders }) => takesSource && !hasShaders && name !== 'read',
);

/** Each operation's result, or the code and message of its error. */
export async function outcomes(vision, source, models, operations = EVERY_OPERATION) {
  const results = {};
  for (const [name, call] of Object.entries(operations)) {
    results[name] = await call(vision, source, models).catch(({ code, message }) => ({ code, message }));
  }
  return results;
}
