// An operation's `kernels` are all that is compiled for it. A kernel that it reached without naming its module would
// be there after some other calls, and missing after others.
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { exports as kernels } from '../../cpp/declarations.mjs';
import { CORE } from '../../cpp/modules.mjs';
import { operations } from '../../ts/entries/operations';
import { codeOfEach } from '../support/bundle.mjs';

const DESCRIPTORS = operations.map(({ descriptor }) => descriptor);
const code = await codeOfEach(
  'ts/ops',
  DESCRIPTORS.map(({ name }) => name),
);

test.each(DESCRIPTORS)('$name names the modules of all the kernels that it can reach', (descriptor) => {
  const words = new Set(code[descriptor.name].match(/\w+/g));
  const reached = new Set(kernels.filter(({ name }) => words.has(name)).map(({ file }) => dirname(file)));
  const named = [descriptor, descriptor.update]
    .flatMap((each) => each?.kernels ?? [])
    .map(({ name }) => name);
  expect(reached.size > 0).toBe(named.length > 0);
  expect([...reached].filter((module) => module !== CORE && !named.includes(module))).toEqual([]);
});
