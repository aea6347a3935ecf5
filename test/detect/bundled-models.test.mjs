import eye from 'ocellus/models/eye';
import face from 'ocellus/models/face';
import faceLbp from 'ocellus/models/face-lbp';
import { describe, expect, test } from 'vitest';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { photo } from '../support/fixtures.mjs';

describe.each(WASM_BACKENDS)('the bundled models on %s', (backend) => {
  const vision = useVision(backend);
  const holds = ({ x, y, width, height }, [u, v]) => u > x && u < x + width && v > y && v < y + height;
  const [LEFT_EYE, RIGHT_EYE, NOSE] = [
    [204, 101],
    [247, 103],
    [224, 126],
  ];

  test.each([
    ['face', face],
    ['face-lbp', faceLbp],
  ])('%s finds the face, also under maxSide', async (_, model) => {
    for (const options of [{}, { maxSide: 400 }]) {
      const faces = await vision.detect(await photo('astronaut'), model, options);
      expect(faces.map((box) => holds(box, NOSE) && box.width < 130)).toEqual([true]);
    }
  });

  test('eye finds both eyes inside the face', async () => {
    const portrait = await photo('astronaut');
    const [region] = await vision.detect(portrait, face);
    const eyes = (await vision.detect(portrait, eye, { region })).sort((a, b) => a.x - b.x);
    expect(eyes.map((box) => [holds(box, LEFT_EYE), holds(box, RIGHT_EYE)])).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});
