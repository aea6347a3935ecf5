// Template matching, straight from its definition.
import { assert } from '../../conformance/compare.mjs';

/** The score and the source's variance at each place. `keeps(x, y)` says which pixels of the template count. */
export function referenceScores(image, template, keeps = () => true) {
  const pixels = [];
  for (let y = 0; y < template.height; y++) {
    for (let x = 0; x < template.width; x++) {
      if (keeps(x, y))
        pixels.push({ offset: y * image.width + x, level: template.data[y * template.width + x] });
    }
  }
  const n = pixels.length;
  const t = pixels.reduce((sum, { level }) => sum + level, 0);
  const tt = pixels.reduce((sum, { level }) => sum + level * level, 0);
  const places = [];
  if (n * tt === t * t) return places;
  for (let y = 0; y + template.height <= image.height; y++) {
    for (let x = 0; x + template.width <= image.width; x++) {
      let [s, ss, st] = [0, 0, 0];
      for (const { offset, level } of pixels) {
        const value = image.data[y * image.width + x + offset];
        s += value;
        ss += value * value;
        st += value * level;
      }
      const spread = n * ss - s * s;
      const score = spread > 0 ? (n * st - s * t) / Math.sqrt(spread * (n * tt - t * t)) : 0;
      places.push({ x, y, score, variance: spread / n ** 2 });
    }
  }
  return places;
}

/**
 * Throws unless each match has its place's score and is the best of the places that earlier ones leave, and the list
 * ends only when it must. Near ties may go either way. `toleranceAt(place)` is a score's tolerance.
 */
export function assertBestPlaces(matches, places, { maxMatches = 1, minScore = -1 }, toleranceAt) {
  assert(matches.length <= maxMatches, `${matches.length} matches are too many`);
  let left = places;
  const beats = (score) => left.find((place) => place.score - toleranceAt(place) > score);
  for (const match of matches) {
    const { x, y, width, height, score } = match;
    const own = left.find((place) => place.x === x && place.y === y);
    const fault = (text, other) => `${JSON.stringify(match)} ${text} ${JSON.stringify(other)}`;
    assert(own && score >= minScore, fault('is not allowed with minScore', minScore));
    assert(Math.abs(own.score - score) <= toleranceAt(own), fault('differs from', own));
    assert(!beats(score), fault('is worse than', beats(score)));
    const shared = (place) =>
      Math.max(0, width - Math.abs(place.x - x)) * Math.max(0, height - Math.abs(place.y - y));
    left = left.filter((place) => 2 * shared(place) < width * height);
  }
  if (matches.length < maxMatches) assert(!beats(minScore), `${JSON.stringify(beats(minScore))} is missing`);
}
