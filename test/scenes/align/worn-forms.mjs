// Forms as they are really photographed, beside their nearest relatives, in the form of pairs.mjs.
import { seededRandom } from '../../conformance/inputs.mjs';
import { makeImage } from '../../image/reference/basics.mjs';
import { drawForm, FORM_KINDS, PAGE } from './forms.mjs';
import { photograph } from './pairs.mjs';

// The reference is the flat blank, a photo of that, or a copy that someone else filled in.
const REFERENCES = [
  ['form', 'blank'],
  ['photo', 'blank'],
  ['form', 'blank'],
  ['copy', 'refilled'],
  ['form', 'blank'],
];

/** The page, bent by up to 3 pixels. A hand may lie on it. */
function worn({ data, width, height }, random) {
  const [bend, phase, handY] = [3 * random() ** 2, 7 * random(), height * random()];
  const [handX, reach] = [width * Math.round(random()), Math.max(0, 900 * (random() - 0.5))];
  return makeImage(width, height, (x, y) => {
    if (Math.hypot(x - handX, 2 * (y - handY)) < reach) return 110;
    const from = Math.min(height - 2, Math.max(0, y + bend * Math.sin(x / 230 + y / 500 + phase)));
    const at = Math.floor(from) * width + x;
    return data[at] + (data[at + width] - data[at]) * (from % 1);
  });
}

/**
 * Each photo is of a bent sheet, which may be partly hidden, blurred or out of the frame. It is paired with its own
 * form, and with one of the same layout whose words differ below a head of up to half the page.
 */
export async function* wornFormScenes(folder, part, count) {
  for (let i = 0; i < count; i++) {
    const [seed, kind] = [5000 + 1000 * part + 5 * i, FORM_KINDS[i % FORM_KINDS.length]];
    const random = seededRandom(90_000 + seed);
    const [form, reworded] = await Promise.all([0, 11].map((wording) => drawForm(kind, seed, wording)));
    const head = PAGE.height * 0.5 * random();
    const otherOf = (state) =>
      makeImage(
        PAGE.width,
        PAGE.height,
        (x, y) => (y < head ? form : reworded)[state].data[y * PAGE.width + x],
      );
    const view = { scale: 0.5 + 0.9 * random() ** 2, blur: 0.6 + 1.8 * random() ** 2 };
    const { image: source, pose: truth } = await photograph(
      worn(form.filled, random),
      folder,
      part,
      200 + i,
      view,
    );
    const [group, state] = REFERENCES[i % REFERENCES.length];
    const referenceOf = async (page) => {
      if (group !== 'photo') return { reference: page };
      const { image, pose } = await photograph(page, folder, part, 501 + i);
      return { reference: image, pose };
    };
    const name = `${kind} ${i}`;
    yield { group: `worn ${group}`, name, source, ...(await referenceOf(form[state])), truth };
    // These have words only in their heads.
    if (kind === 'grid' || kind === 'bubbles') continue;
    yield { group: `reworded ${group}`, name, source, ...(await referenceOf(otherOf(state))), truth: null };
  }
}
