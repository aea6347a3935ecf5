import { readFileSync } from 'node:fs';
import { loadGray } from './pairs.mjs';
import { fixturePath } from '../../support/fixtures.mjs';

export const load = (name) => loadGray(fixturePath(`alignment/${name}`));

const MATRICES = JSON.parse(readFileSync(fixturePath('alignment/form-matrices.json'), 'utf8'));

/** A blank form, a photo of it filled in, and the matrix from the one to the other. */
export async function form(kind) {
  const photo = Object.keys(MATRICES).find((name) => name.includes(kind));
  const [source, reference] = await Promise.all([photo, `form-${kind}.png`].map(load));
  return { group: 'form', source, reference, truth: MATRICES[photo] };
}

// Published with the Oxford affine set.
export const GRAF_1_TO_3 = [
  7.6285898e-1, -2.9922929e-1, 2.2567123e2, 3.3443473e-1, 1.0143901, -7.6999973e1, 3.4663091e-4,
  -1.4364524e-5, 1,
];
