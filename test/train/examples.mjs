// Badges on real photos, to learn from and to be found.
import { withBadges } from '../scenes/train/badges.mjs';
import { overlap } from '../support/boxes.mjs';
import { grayPhoto } from '../support/fixtures.mjs';

export const background = (name) => grayPhoto(name, { width: 240, height: 180 });

export const EXAMPLES = [
  withBadges(await background('coffee'), [
    [20, 30, 50],
    [140, 90, 70],
  ]),
  withBadges(await background('graf1'), [[100, 40, 56]]),
  withBadges(await background('chelsea'), []),
];

/** Its background is in no example. One badge touches the corner, and one is smaller than any example's. */
export const UNSEEN = withBadges(await background('street'), [
  [0, 0, 60],
  [150, 20, 43],
  [80, 75, 100],
]);

/** For each box that was found, the index of the true one that it fits closely, or −1. Sorted. */
export const matches = (found, boxes) =>
  found.map((box) => boxes.findIndex((each) => overlap(box, each) > 0.7)).sort();
