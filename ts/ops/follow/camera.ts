// What happened between two frames, from their thumbnails. Each block of the later one is sought in the earlier. The
// shift that most blocks agree on is the camera's, blocks that are not found are new, and if hardly any is found the
// video has cut to another scene.
import type { GrayImage } from '../../base/pixels';
import { tiles, type Rect } from '../../base/rectangles';
import { centred, type Pose } from '../detect';
import { STILL, type Shift } from './motion';
import { TUNING } from './tuning';
import { MATCH_COLUMNS, type PatchMatch, type Picture } from './wasm';

/** The coarse one serves to find a large shift. */
export type Thumbnails = Record<'fine' | 'coarse', GrayImage>;

export interface Change {
  /** How far the background moved. */
  shift: Shift;
  /** Whether that is more than the thumbnails can be wrong by. */
  isPanning: boolean;
  /** Whether most of the picture is new, and no shift explains it. */
  isReplaced: boolean;
  /** Without it, that may be just a change of light. */
  hasTexture: boolean;
  /** Whether something has appeared, or moved fast, away from the objects. */
  hasNews: boolean;
}

/** Two frames that were read in the same region. */
interface FramePair {
  before: Thumbnails;
  now: Thumbnails;
  region: Rect;
  /** Where they would be now if the camera stood still. They move by themselves, and so say nothing about it. */
  objects: Pose[];
  /** Those of them that were seen in the frame before. What changes around the others may be their return. */
  seen: Pose[];
}

interface Poll extends Pick<Change, 'shift' | 'hasNews'> {
  /** The blocks with texture, and those of them that agree on the shift. */
  voters: number;
  votes: number;
  newShare: number;
}

export function thumbnailsOf(picture: Picture, region: Rect): Thumbnails {
  const aspect = region.width / region.height;
  const [fine, coarse] = [TUNING.blocks, TUNING.blocks / 3 ** 2].map((blocks) => {
    const side = (ratio: number): number =>
      MATCH_COLUMNS * Math.ceil(Math.min(Math.sqrt(blocks * ratio), blocks / 4));
    return picture.cut(centred(region), { width: side(aspect), height: side(1 / aspect) });
  });
  return { fine, coarse };
}

export function changeBetween(picture: Picture, frames: FramePair): Change {
  const near = poll(picture, frames, 'fine', STILL);
  let best = near;
  if (near.votes < TUNING.clearAgreement * near.voters) {
    const far = poll(picture, frames, 'fine', poll(picture, frames, 'coarse', STILL).shift);
    if (far.votes > near.votes) best = far;
  }
  const hasShift = best.votes >= Math.max(TUNING.leastVotes, TUNING.leastAgreement * best.voters);
  const shift = hasShift ? best.shift : STILL;
  return {
    shift,
    isPanning: Math.hypot(shift.x, shift.y) > frames.region.width / frames.now.fine.width / 2,
    isReplaced: !hasShift && near.newShare > TUNING.cutShare,
    hasTexture: near.voters >= TUNING.leastVotes,
    hasNews: near.hasNews,
  };
}

/** Seeks the fine blocks near where `guess` has moved them from, or the coarse ones over half of the picture. */
function poll(
  picture: Picture,
  { before, now, region, objects, seen }: FramePair,
  level: keyof Thumbnails,
  guess: Shift,
): Poll {
  const image = now[level];
  const [across, down] = [region.width / image.width, region.height / image.height];
  const back = { x: -Math.round(guess.x / across), y: -Math.round(guess.y / down) };
  const reach = level === 'fine' ? TUNING.blockReach : Math.max(image.width, image.height) >> 1;
  const blocks = tiles(image, MATCH_COLUMNS, MATCH_COLUMNS);
  const matches = picture.match(image, blocks, before[level], back, reach);

  /** Makes the test of whether the middle half of a block lies outside the surroundings of all these boxes. */
  const isOutside = (boxes: Pose[]) => (_: PatchMatch, i: number) => {
    const x = region.x + (blocks[i].x + MATCH_COLUMNS / 2) * across - guess.x;
    const y = region.y + (blocks[i].y + MATCH_COLUMNS / 2) * down - guess.y;
    return boxes.every(
      ({ centreX, centreY, width, height }) =>
        2 * Math.abs(x - centreX) > TUNING.surroundings * width + (across * MATCH_COLUMNS) / 2 ||
        2 * Math.abs(y - centreY) > TUNING.surroundings * height + (down * MATCH_COLUMNS) / 2,
    );
  };
  const [{ deviation: contrast }] = picture.match(image, [{ ...image, x: 0, y: 0 }], image, STILL, 0);
  const [flat, alike] = [TUNING.texture, TUNING.novelty].map((share) =>
    Math.max(TUNING.noise, share * contrast),
  );
  const isNew = ({ difference }: PatchMatch): boolean => difference > alike;
  // A block that has only just come into the picture has no vote.
  const voters = matches
    .filter(isOutside(objects))
    .filter(({ correlation, deviation }) => correlation > -1 && deviation > flat);
  const votes = largestAgreement(voters.filter(({ correlation }) => correlation > TUNING.blockMatch));
  const median = (axis: keyof Shift): number =>
    back[axis] + (votes.map((vote) => vote[axis]).sort((a, b) => a - b)[votes.length >> 1] ?? 0);
  return {
    shift: { x: -across * median('x'), y: -down * median('y') },
    voters: voters.length,
    votes: votes.length,
    newShare: matches.filter(isNew).length / matches.length,
    hasNews: matches.filter(isOutside(seen)).some(isNew),
  };
}

/** The most matches that lie within a pixel of one whole shift, on both axes. */
function largestAgreement(matches: PatchMatch[]): PatchMatch[] {
  const wholeShifts = matches.map(({ x, y }) => [Math.round(x), Math.round(y)]);
  return [...new Map(wholeShifts.map((shift) => [String(shift), shift])).values()]
    .map(([x, y]) => matches.filter((match) => Math.abs(match.x - x) <= 1 && Math.abs(match.y - y) <= 1))
    .reduce((most, group) => (group.length > most.length ? group : most), []);
}
