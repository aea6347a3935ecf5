import { createVision } from 'ocellus';
import { describe, test } from 'vitest';
import { WASM_BACKENDS } from '../support/backends.mjs';
import { caseNames, runCase } from './table.mjs';

describe.each(WASM_BACKENDS)('%s in Node', async (backend) => {
  const vision = await createVision({ backend });
  for (const name of caseNames(backend)) test(name, () => runCase(name, vision, backend));
});
