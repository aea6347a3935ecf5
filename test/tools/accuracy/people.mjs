// The people model with no options, beside the same HOG detector with OpenCV's defaults.
import { startTable } from '../../support/text-table.mjs';
import { stored } from '../../support/fixtures.mjs';
import { models } from '../../support/models.mjs';
import { describeTally, tally } from './people/score.mjs';
import { readEmptyScenes, readEveryday, readPennFudan } from './people/sets.mjs';

function rowsOf(folder) {
  // The defaults were calibrated on the Fudan half, and on every fourth of INRIA's scenes from the first.
  const penn = readPennFudan(folder, 'Penn');
  const some = penn.filter((_, i) => i % 4 === 0);
  return [
    ['Fudan (calibration)', readPennFudan(folder, 'Fudan')],
    ['Penn (kept aside)', penn],
    ['Penn, 1 in 4', some],
    ['… 15% brightness', some, { brightness: 0.15 }],
    ['… 12 megapixels', some, { longerSide: 4000 }],
    ['… 200 pixels', some, { longerSide: 200 }],
    ['… maxSide: 800', some, { longerSide: 1600 }, { maxSide: 800 }],
    ['Everyday photos: COCO128', readEveryday(folder)],
    ['Nobody: INRIA', readEmptyScenes(folder, 'people/inria/test-neg').filter((_, i) => i % 4 > 0)],
  ].filter(([, photos]) => photos.length > 0);
}

export async function measure({ folder, vision }) {
  const calls = { "OpenCV's defaults": stored('models').people, people: models.people };
  const print = startTable(['Set', 'Size', ...Object.keys(calls)]);
  const show = (name, outcomes) => {
    const tallies = outcomes.map(tally);
    const { labels, photos } = tallies[0];
    print([name, labels > 0 ? `${labels} people` : `${photos} photos`, ...tallies.map(describeTally)]);
  };
  const halves = [];
  for (const [name, photos, change, options] of rowsOf(folder)) {
    const outcomes = Object.values(calls).map(() => []);
    for (const open of photos) {
      const { image, labels } = await open(change);
      for (const [i, model] of Object.values(calls).entries())
        outcomes[i].push({ labels, boxes: await vision.detect(image, model, options) });
    }
    show(name, outcomes);
    if (name.includes('(') && halves.push(outcomes) === 2)
      show(
        'Penn-Fudan',
        outcomes.map((penn, i) => [...halves[0][i], ...penn]),
      );
  }
}
