// What a program does with models and features that it has stored.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { cropImage } from '../image/reference/basics.mjs';

/** A value after a trip through JSON, with its typed arrays as plain ones. */
export function asStored(value) {
  return JSON.parse(JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item) : item)));
}

/** Of a model as JSON, whatever the order of its own fields. */
export function digestOf(model) {
  const fields = Object.entries(asStored(model)).sort(([a], [b]) => a.localeCompare(b));
  return createHash('sha256').update(JSON.stringify(fields)).digest('hex');
}

/** The values and types that an entry point of the package in `folder` exports. */
export function namesOf(folder, entry) {
  const declarations = readFileSync(`${folder}/dist/esm/${entry}.d.ts`, 'utf8');
  const lists = declarations.match(/(?<=^export (type )?\{)[^}]*/gm);
  return lists.join().match(/\w+(?=\s*(,|$))/g);
}

export async function useStored(vision, models, { box, scene }) {
  const [portrait, street] = [await photo('astronaut'), await grayPhoto('street')];
  const head = cropImage(await grayPhoto('astronaut'), { x: 160, y: 50, width: 130, height: 130 });
  const cascades = {
    face: await vision.detect(portrait, models.face),
    faceAsInTheReadme: await vision.detect(portrait, models.face, { maxSide: 400, minNeighbors: 10 }),
  };
  for (const kind of ['trees', 'tilted', 'lbp', 'old-format'])
    cascades[kind] = await vision.detect(head, models[kind]);
  const hogModels = {
    people: await vision.detect(street, models.people),
    trained: await vision.detect(head, models.trained),
  };
  const matches = await vision.match(box, scene);
  return asStored({
    cascades,
    hogModels,
    matches,
    transform: await vision.findTransform(box, scene, { matches }),
  });
}
