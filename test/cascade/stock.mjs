// With OCELLUS_CASCADES naming the folder of OpenCV's stock cascades (/usr/share/opencv4 on Debian), the tests run all
// of them. Otherwise they run the fixtures, which are the first stages of one of each kind.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cropImage } from '../image/reference/basics.mjs';
import { fixturePath, grayPhoto } from '../support/fixtures.mjs';

const folder = process.env.OCELLUS_CASCADES ?? fixturePath('cascades');

export const HAS_STOCK = 'OCELLUS_CASCADES' in process.env;
export const CASCADE_FILES = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.xml'));

export const xmlOf = (file) => readFileSync(join(folder, file), 'utf8');

/**
 * For each of OpenCV's stock cascades, a crop of a fixture photo in which some window passes every stage:
 * the photo, x, y, width and height. Where the photos lack a cascade's subject, it is one of its false alarms.
 */
const STOCK_SUBJECTS = {
  haarcascade_eye: ['astronaut', 172, 71, 60, 60],
  haarcascade_eye_tree_eyeglasses: ['astronaut', 176, 74, 54, 54],
  haarcascade_frontalcatface: ['chelsea', 256, 195, 95, 95],
  haarcascade_frontalcatface_extended: ['chelsea', 200, 179, 130, 121],
  haarcascade_frontalface_alt: ['astronaut', 161, 50, 128, 128],
  haarcascade_frontalface_alt2: ['astronaut', 163, 52, 127, 127],
  haarcascade_frontalface_alt_tree: ['astronaut', 163, 52, 132, 132],
  haarcascade_frontalface_default: ['astronaut', 164, 53, 125, 125],
  haarcascade_fullbody: ['street', 556, 66, 100, 170],
  haarcascade_lefteye_2splits: ['astronaut', 221, 72, 60, 60],
  haarcascade_licence_plate_rus_16stages: ['box_in_scene', 83, 145, 281, 93],
  haarcascade_lowerbody: ['street', 239, 157, 100, 114],
  haarcascade_profileface: ['astronaut', 201, 59, 103, 103],
  haarcascade_righteye_2splits: ['astronaut', 176, 69, 57, 57],
  haarcascade_russian_plate_number: ['graf1', 0, 58, 122, 60],
  haarcascade_smile: ['astronaut', 175, 113, 93, 62],
  haarcascade_upperbody: ['astronaut', 314, 180, 186, 157],
  lbpcascade_frontalcatface: ['astronaut', 240, 212, 82, 82],
  lbpcascade_frontalface: ['astronaut', 159, 52, 134, 134],
  lbpcascade_frontalface_improved: ['astronaut', 176, 74, 103, 103],
  lbpcascade_profileface: ['chelsea', 163, 178, 87, 122],
  lbpcascade_silverware: ['astronaut', 386, 70, 45, 127],
};

/** A fixture's few stages pass much of any picture. */
const FIXTURE_SUBJECT = ['astronaut', 160, 50, 130, 130];

/** A small grey picture in which the cascade of this file accepts some window. */
export async function subjectOf(file) {
  const [name, x, y, width, height] = HAS_STOCK ? STOCK_SUBJECTS[basename(file, '.xml')] : FIXTURE_SUBJECT;
  return cropImage(await grayPhoto(name), { x, y, width, height });
}
