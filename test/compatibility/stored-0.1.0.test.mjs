// Models and features that 0.1.0 stored give the results that it recorded.
import { beforeAll, describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { apply } from '../geometry/reference/projective.mjs';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { photo, stored } from '../support/fixtures.mjs';
import { asStored, useStored } from './uses.mjs';

const [models, features, recorded] = ['models', 'features', 'results'].map((name) => stored(name));

/** Later versions may add fields to a result, and change none. */
const recordedFields = (actual, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]));

function expectSameBoxes(found, expected, tolerance) {
  expect(expected.length).toBeGreaterThan(0);
  assertSame(
    found.map((box) => recordedFields(box, expected[0])),
    expected,
    tolerance,
  );
}

describe.each(WASM_BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);
  let results;
  beforeAll(async () => void (results = await useStored(vision, models, features)));

  test.each(Object.keys(recorded.cascades))('the cascade %s gives the same boxes and scores', (name) =>
    expectSameBoxes(results.cascades[name], recorded.cascades[name], 0),
  );

  test.each(Object.keys(recorded.hogModels))('the HOG model %s gives the same boxes and scores', (name) =>
    expectSameBoxes(results.hogModels[name], recorded.hogModels[name], 1e-3),
  );

  test('features give the same matches, and a transform that puts them in the same places', () => {
    const { matches, transform } = recorded;
    assertSame(recordedFields(results.matches, matches), matches);
    const inliers = matches.query.filter((_, i) => transform.inliers[i]);
    expect(inliers.length).toBeGreaterThan(20);
    const places = ({ matrix }) => inliers.map((i) => apply(matrix, features.box.x[i], features.box.y[i]));
    // The fit is an estimate, which may improve.
    assertSame(places(results.transform), places(transform), 1.5);
  });

  test("features equal today's, so the two can be matched", async () => {
    const today = asStored(await vision.orb(await photo('box'), { maxFeatures: 300 }));
    assertSame(recordedFields(today, features.box), features.box);
  });
});
