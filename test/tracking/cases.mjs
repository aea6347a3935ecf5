import { assert, assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { cornerError } from '../geometry/reference/projective.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { poseOf, render } from '../support/sequences.mjs';

export const cases = [
  {
    name: 'a tracker finds, follows and loses a target that reaches past the edge of the frame',
    async run(vision) {
      const target = makeSource({ width: 160, height: 120, content: 'patches' });
      const background = makeImage(241, 179, () => 128);
      const tracker = await vision.createTracker(target);
      for (let x = 120; x <= 180; x += 6) {
        const pose = poseOf(target, background, { x, y: 90, scale: 1, angle: x / 400, tilt: 0.2 });
        const sighting = await tracker.update(render(target, background, () => pose));
        assert(sighting && cornerError(sighting.matrix, pose, target) < 1, `it is missed at ${x}`);
      }
      assertSame(await tracker.update(background), null);
    },
  },
];
