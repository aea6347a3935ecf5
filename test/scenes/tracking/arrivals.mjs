// Scenes in which a target comes into a hand-held camera's view, to count the frames that a catalogue needs.
import { seededRandom } from '../../conformance/inputs.mjs';
import { shoot } from './camera.mjs';
import { BLANK } from './paths.mjs';

/**
 * The target appears on the right in frame 1, at any spin and tilted by up to 45°. `beside` is a picture that is on
 * the left from frame 0 on. `idle` is how many frames come before that, so that the search may be at any of its turns.
 */
export function arrival(target, background, seed, { width, camera = shoot, beside }) {
  const random = seededRandom(7919 * seed + 1);
  const [spin, axis, tilt, down] = [360, 360, 45, 0.2].map((most) => most * random());
  const [x, y] = [0.7 * background.width, (0.4 + down) * background.height];
  const others = beside ? [{ target: beside, width: 150, x: 0.2 * background.width }] : [];
  const behind = shoot(background, others, {});
  return {
    idle: Math.floor(10 * random()),
    frameAt(t) {
      const effects = { blur: 0.7, noise: 3, seed: 100 * seed + t + 1 };
      const shaken = { x: x + 3 * Math.sin(t / 3), y: y + 3 * Math.cos(t / 4), spin: spin + Math.sin(t / 2) };
      return t > 0
        ? camera(behind, [{ target, width, axis, tilt, ...shaken }], effects)
        : shoot(behind, [], effects);
    },
  };
}

/** The targets that are reported when one is first added to those of frame 0, or else after so many frames. */
export async function watch(tracker, { idle, frameAt }, frames) {
  const seenAt = async (t) => (await tracker.update(frameAt(t))).map(({ target }) => target);
  for (let i = 0; i <= idle; i++) await tracker.update(BLANK);
  // The scans take turns, so the picture beside may need two frames.
  await seenAt(0);
  const before = await seenAt(0);
  let seen = before;
  for (let t = 1; t <= frames && seen.every((target) => before.includes(target)); t++) seen = await seenAt(t);
  return seen;
}
