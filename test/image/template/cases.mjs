import fc from 'fast-check';
import { forAll, forEveryWidth, makeSource, someOf, sourceRecipes } from '../../conformance/inputs.mjs';
import { referenceGray } from '../reference/gray.mjs';
import { assertBestPlaces, referenceScores } from './reference.mjs';

const TOLERANCE = 2e-3;
const maskedTolerance = ({ variance }) =>
  variance > 0 && variance < 0.08 ? 1 : TOLERANCE + (variance && 0.01 / variance);

const choices = someOf({ maxMatches: fc.constantFrom(1, 4, 70), minScore: fc.constantFrom(-0.2, 0.3) });

async function check(vision, recipe, templateRecipe, options, masked) {
  const source = makeSource(recipe);
  // The template's sides wrap around, so that it fits.
  const [width, height] = ['width', 'height'].map((side) => 1 + ((templateRecipe[side] - 1) % recipe[side]));
  const template = makeSource({ ...templateRecipe, width, height });
  const fillsSource = width === recipe.width && height === recipe.height;
  const masksTemplate = masked === 'template' || (masked === 'source' && fillsSource);
  const mask =
    masked &&
    makeSource({ ...(masksTemplate ? template : source), padding: 0, channels: 1, content: 'saturated' });
  const keeps = (x, y) => mask.data[y * mask.width + x] > 0;
  const places = referenceScores(
    referenceGray(source),
    referenceGray(template),
    masksTemplate ? keeps : undefined,
  ).filter(({ x, y }) => !mask || masksTemplate || keeps(x + (width >> 1), y + (height >> 1)));
  const matches = await vision.matchTemplate(source, template, { ...options, mask });
  assertBestPlaces(matches, places, options, masksTemplate ? maskedTolerance : () => TOLERANCE);
}

const masks = fc.constantFrom(undefined, undefined, 'template', 'source');

export const templateCases = [
  {
    name: 'matchTemplate at every width, with either kind of mask',
    run: (vision) =>
      forEveryWidth(
        [sourceRecipes([1, 20], [1, 12]), choices, masks],
        (...chosen) => check(vision, ...chosen),
        2,
      ),
  },
  {
    name: 'matchTemplate with a template that nearly fills the source, and so goes in blocks',
    run: (vision) =>
      forAll(
        [sourceRecipes([130, 140], [66, 72]), sourceRecipes([120, 130], [60, 66]), choices, masks],
        (...chosen) => check(vision, ...chosen),
        12,
      ),
  },
];
