// The real photos that docs/accuracy/pages.md lists, with their labels as four corners in order.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const turnOf = ([ax, ay], [bx, by], [cx, cy]) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

/** The four corners of a polygon that hold the most area, clockwise. */
function cornersOf(polygon) {
  const choices = (from, count) =>
    count === 0
      ? [[]]
      : polygon.flatMap((point, i) =>
          i < from ? [] : choices(i + 1, count - 1).map((rest) => [point, ...rest]),
        );
  const areaOf = ([a, b, c, d]) => turnOf(a, b, c) + turnOf(a, c, d);
  const best = choices(0, 4).reduce((a, b) => (Math.abs(areaOf(b)) > Math.abs(areaOf(a)) ? b : a));
  return areaOf(best) > 0 ? best : best.reverse();
}

function smartdoc(folder) {
  const table = readdirSync(folder).find((file) => file.endsWith('.csv'));
  const [names, ...rows] = readFileSync(join(folder, table), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(','));
  return rows.map((row) => {
    const field = (name) => row[names.indexOf(name)];
    const corners = ['tl', 'tr', 'br', 'bl'].map((name) => [+field(`${name}_x`), +field(`${name}_y`)]);
    return { file: field('image_path').replaceAll('/', '_'), corners };
  });
}

function scanic(folder) {
  return Object.entries(readJson(folder, 'ground-truth.json').images).map(([file, label]) => ({
    file,
    corners: ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'].map((name) =>
      Object.values(label.corners[name]),
    ),
  }));
}

/** Only photos with one labelled sheet. */
function office(folder, part) {
  return Object.values(readJson(folder, part, 'via_region_data.json')).flatMap(({ filename, regions }) => {
    const [{ shape_attributes: shape }, second] = Object.values(regions);
    const polygon = shape.all_points_x.map((x, i) => [x, shape.all_points_y[i]]);
    return second ? [] : { file: join(part, filename), corners: cornersOf(polygon) };
  });
}

function notes(folder) {
  const { images, annotations } = readJson(folder, '_annotations.coco.json');
  return annotations.map(({ image_id: id, segmentation: [flat] }) => ({
    file: images.find((image) => image.id === id).file_name,
    corners: cornersOf(flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]))),
  }));
}

function empty(folder, half) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.jpg'));
  return files.sort().flatMap((file, i) => (i % 2 === half ? { file } : []));
}

const SETS = [
  { title: 'SmartDoc', name: 'smartdoc', read: smartdoc },
  { title: 'scanic', name: 'scanic', read: scanic },
  { title: 'Office papers, train', name: 'office', read: (folder) => office(folder, 'train') },
  { title: 'No page, even', name: 'bsds', read: (folder) => empty(folder, 0) },
  { title: 'Office papers, val', name: 'office', read: (folder) => office(folder, 'val'), isKeptAside: true },
  { title: 'Notes and prints', name: 'notes', read: notes, isKeptAside: true },
  { title: 'No page, odd', name: 'bsds', read: (folder) => empty(folder, 1), isKeptAside: true },
];

/** A photo with no page has no `corners`. A set that is missing has no photos. */
export function realSets(root) {
  return SETS.map(({ name, read, ...set }) => {
    const folder = join(root, name);
    const photos = existsSync(folder) ? read(folder) : [];
    return { ...set, photos: photos.map((photo) => ({ ...photo, file: join(folder, photo.file) })) };
  });
}
