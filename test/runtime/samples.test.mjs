// Tests that must hold for every operation run the samples in test/FAMILY/calls.mjs. This checks that none is missing.
import { beforeAll, expect, test, vi } from 'vitest';
import { operations } from '../../ts/entries/operations';
import { signatures } from '../../ts/entries/operations/signatures';
import { createVision } from '../../ts/entries/index';
import { scene } from '../conformance/inputs.mjs';
import {
  EVERY_OPERATION,
  SAMPLES,
  WITH_SHADERS,
  WITH_SOURCE,
  WITHOUT_SHADERS,
} from '../support/every-operation.mjs';
import { models } from '../support/models.mjs';

/** Every descriptor, by a title such as `gray` or `createTracker's update`. */
const DESCRIPTORS = new Map(
  operations.flatMap(({ descriptor }) => {
    const own = [descriptor.name, descriptor];
    return descriptor.update ? [own, [`${descriptor.name}'s update`, descriptor.update]] : [own];
  }),
);

/** For each sample, the work that it asks for, in order: `{ title, needsBackend, hasShaders }`. */
const work = {};

beforeAll(async () => {
  let log;
  for (const [title, descriptor] of DESCRIPTORS) {
    const key = descriptor.script ? 'script' : 'wasm';
    const original = descriptor[key];
    vi.spyOn(descriptor, key).mockImplementation((...args) => {
      const input = args.at(-1);
      const hasShaders = !input?.filters && descriptor.webgl2?.checks(input) !== undefined;
      log.push({ title, needsBackend: key === 'wasm', hasShaders });
      return original.apply(descriptor, args);
    });
  }
  const vision = await createVision();
  for (const [name, call] of Object.entries(EVERY_OPERATION)) {
    log = work[name] = [];
    await call(vision, name in WITH_SOURCE ? scene() : undefined, models);
  }
});

/** The samples whose source and options go to this descriptor. */
const samplesOf = (title) =>
  Object.keys(SAMPLES).filter((name) => work[name].at(SAMPLES[name].open ? -1 : 0).title === title);

test("the page's side of a worker has the signature of every operation", () => {
  expect(signatures.map(({ check }) => check)).toEqual(operations.map(({ descriptor }) => descriptor.check));
});

test.each([...DESCRIPTORS.keys()])('%s has a sample', (title) => expect(samplesOf(title)).not.toEqual([]));

test.each([...DESCRIPTORS].filter(([, { webgl2 }]) => webgl2))('%s has a sample for its shaders', (title) => {
  const steps = samplesOf(title).flatMap((name) => work[name]);
  expect(steps).toContainEqual({ title, needsBackend: true, hasShaders: true });
});

test.each(Object.keys(SAMPLES))('the sample %s says rightly whether it has shaders', (name) => {
  const steps = work[name].filter(({ needsBackend }) => needsBackend);
  const needsWasm = steps.some(({ hasShaders }) => !hasShaders);
  expect({ withShaders: name in WITH_SHADERS, without: name in WITHOUT_SHADERS }).toEqual({
    withShaders: steps.length > 0 && !needsWasm,
    without: needsWasm,
  });
});
