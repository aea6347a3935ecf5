import { assert, assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { cornerError } from '../geometry/reference/projective.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { poseOf, render } from '../scenes/sequences.mjs';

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
  {
    name: 'a small target is placed by all its pixels, also as it leaves the frame',
    async run(vision) {
      const target = makeSource({ width: 160, height: 120, content: 'patches' });
      const background = makeImage(121, 99, () => 128);
      const tracker = await vision.createTracker(target);
      for (let x = 60; x <= 96; x += 6) {
        const pose = poseOf(target, background, { x, y: 50, scale: 0.45, angle: (x - 60) / 100, tilt: 0.2 });
        const sighting = await tracker.update(render(target, background, () => pose, { blur: 0.6 }));
        assert(sighting && cornerError(sighting.matrix, pose, target) < 0.025, `it is misplaced at ${x}`);
      }
    },
  },
];
