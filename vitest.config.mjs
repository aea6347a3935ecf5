import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { embedAssets } from './rollup.config.mjs';

/** The conformance table in the browsers takes longest by far. Started last, it would run on alone. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (moduleId.endsWith('engines.test.mjs') ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  plugins: [{ ...embedAssets(), enforce: 'pre' }],
  test: {
    include: ['test/**/*.test.mjs'],
    // Node itself loads the built package, and the tests' helpers and slow references, at full speed.
    server: { deps: { external: [/\/dist\//, /\/test\/(?!sanitize\/).*(?<!\.test)\.mjs$/] } },
    // Only a guard against hangs: software WebGL2 on a busy machine is slow.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
  },
});
