// Lines and circles on drawn truth, beside OpenCV.js at the best settings that a search finds for these very scenes.
// It reads nothing from the folder.
import { CIRCLE_KINDS, circleScene, judgeCircles } from '../../scenes/shapes/circles.mjs';
import { judgeLines, LINE_KINDS, lineScene } from '../../scenes/shapes/lines.mjs';
import { edgesOf, openCvCircles, openCvLines } from '../../shapes/hough/opencv.mjs';
import { startTable } from '../../support/text-table.mjs';

// Our constants were tuned on seeds below this one.
const FIRST_SEED = 10_000;
const SCENES_A_KIND = 6;

// The search starts from the first value of each setting.
const LINE_GRID = {
  threshold: [30, 10, 20, 40, 60, 80],
  minLength: [40, 20, 30, 50, 70],
  maxGap: [5, 2, 3, 8, 12],
  rho: [1, 0.5, 2],
  degrees: [1, 0.25, 0.5, 2],
};
const GRADIENT_GRID = {
  param2: [40, 20, 25, 30, 50, 70],
  param1: [100, 40, 70, 150, 200],
  dp: [1, 1.5, 2],
  blur: [5, 1, 9],
  minDist: [30, 15, 60],
  method: ['HOUGH_GRADIENT'],
};
const ALT_GRID = {
  param2: [0.8, 0.5, 0.6, 0.7, 0.9],
  param1: [150, 50, 100, 200, 300],
  dp: [1.5, 1, 2],
  blur: [5, 1, 3, 7, 9],
  minDist: [10, 5, 20],
  method: ['HOUGH_GRADIENT_ALT'],
};

async function drawScenes(kinds, draw) {
  const scenes = [];
  for (const kind of Object.keys(kinds)) {
    for (let i = 0; i < SCENES_A_KIND; i++)
      scenes.push({ kind, ...(await draw(kind, FIRST_SEED + scenes.length)) });
  }
  return scenes;
}

const total = (results, key) => results.reduce((sum, result) => sum + result[key], 0);

/** Tries every value of one setting after another, until no change raises F1. */
function searchGrid(grid, scenes, judge) {
  const truths = scenes.flatMap(({ truth }) => truth).length;
  const tried = new Map();
  const attempt = (settings) => {
    const key = JSON.stringify(settings);
    if (!tried.has(key)) {
      const results = scenes.map((scene) => judge(scene, settings));
      const found = total(results, 'found');
      tried.set(key, { settings, results, f1: (2 * found) / (truths + found + total(results, 'wrong')) });
    }
    return tried.get(key);
  };
  let best = attempt(Object.fromEntries(Object.entries(grid).map(([name, [first]]) => [name, first])));
  for (let before; before !== best;) {
    before = best;
    for (const [name, values] of Object.entries(grid)) {
      for (const value of values) {
        const other = attempt({ ...best.settings, [name]: value });
        if (other.f1 > best.f1) best = other;
      }
    }
  }
  const most = Math.max(...[...tried.values()].map(({ results }) => total(results, 'found')));
  console.log(`Best of ${tried.size}: ${JSON.stringify(best.settings)}. None finds more than ${most}.\n`);
  return best.results;
}

/** `columns` has the result of each scene, by heading. */
function printTable(scenes, columns) {
  const row = startTable(['Scenes', 'Drawn', ...Object.keys(columns)]);
  for (const kind of [...new Set(scenes.map((scene) => scene.kind)), 'all']) {
    const counts = (_, i) => kind === 'all' || scenes[i].kind === kind;
    const cell = (results) => ['found', 'wrong'].map((key) => total(results.filter(counts), key)).join(', ');
    row([
      kind,
      scenes.filter(counts).flatMap(({ truth }) => truth).length,
      ...Object.values(columns).map(cell),
    ]);
  }
  console.log();
}

export async function measure({ vision }) {
  const lines = (await drawScenes(LINE_KINDS, lineScene)).map((scene) => ({
    ...scene,
    image: edgesOf(scene),
  }));
  const ours = (scenes, call, judge) =>
    Promise.all(scenes.map(async ({ image, truth }) => judge(await vision[call](image), truth)));
  printTable(lines, {
    houghLines: await ours(lines, 'houghLines', judgeLines),
    HoughLinesP: searchGrid(LINE_GRID, lines, ({ image, truth }, settings) =>
      judgeLines(openCvLines(image, settings), truth),
    ),
  });

  const circles = await drawScenes(CIRCLE_KINDS, circleScene);
  const judge = ({ image, truth }, settings) => judgeCircles(openCvCircles(image, settings), truth);
  printTable(circles, {
    houghCircles: await ours(circles, 'houghCircles', judgeCircles),
    HOUGH_GRADIENT_ALT: searchGrid(ALT_GRID, circles, judge),
    HOUGH_GRADIENT: searchGrid(GRADIENT_GRID, circles, judge),
  });
}
