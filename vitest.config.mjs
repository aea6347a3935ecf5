import { defineConfig } from 'vitest/config';
import { embedAssets } from './rollup.config.mjs';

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
  },
});
