// Runs the conformance table on kernels built with AddressSanitizer and UndefinedBehaviorSanitizer.
import { fileURLToPath } from 'node:url';
import base from '../../vitest.config.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  ...base,
  root: here('../..'),
  resolve: {
    alias: [
      { find: /^ocellus$/, replacement: here('../../ts/entries/index.ts') },
      { find: /^\.\/loader$/, replacement: here('loader.mjs') },
    ],
  },
  test: {
    ...base.test,
    include: ['test/conformance/node.test.mjs', 'test/sanitize/canary.mjs'],
    globalSetup: here('build.mjs'),
  },
};
