import { readFileSync } from 'node:fs';
import { fixturePath } from '../support/fixtures.mjs';

export const CASCADE_KINDS = ['stumps', 'trees', 'tilted', 'lbp', 'old-format'];

export const cascadeXml = (kind) => readFileSync(fixturePath(`cascades/${kind}.xml`), 'utf8');

export const peopleFile = (extension) => readFileSync(fixturePath(`golden/hog-people.${extension}`), 'utf8');

/** One of the files that OpenCV 4.14 wrote from old-format.xml and from a toy SVM. */
export const storageFile = (name) => readFileSync(fixturePath(`storage/${name}`), 'utf8');

/** The text with its first match replaced. No match would make a test vacuous, so that throws. */
export function edit(text, from, to) {
  const edited = text.replace(from, to);
  if (edited === text) throw new Error(`${from} changed nothing`);
  return edited;
}

/** The same text as editors and version control save it. */
export const SAVED_FORMS = {
  bytes: (text) => Buffer.from(text),
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'a view into a larger buffer': (text) => Buffer.from(`junk${text}junk`).subarray(4, -4),
  'a byte order mark': (text) => `\ufeff${text}`,
  'a byte order mark, as bytes': (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
};

export const SAVED_XML_FORMS = {
  ...SAVED_FORMS,
  tabs: (text) => text.replace(/^ +/gm, '\t'),
  'one long line': (text) => text.replace(/\s+/g, ' ').replaceAll('> <', '><'),
  'comments among the numbers': (text) => text.replace(/(\d) (-?\d)(?=[^<>]*<\/)/g, '$1 <!-- 7 --> $2'),
  'a banner of dashes': (text) => edit(text, '<opencv_storage>', '<!-------- old -- tools -------->$&'),
  'a comment before the declaration': (text) => `<!-- Trained by me -->\n${text}`,
  'a comment in Latin-1, with a control character': (text) =>
    Buffer.from(edit(text, '<opencv_storage>', '$&<!-- Jos\xe9 \x0c <b> & -->'), 'latin1'),
  'another node before the model': (text) => edit(text, '<opencv_storage>', '$&<author>"me"</author>'),
  'no declaration': (text) => edit(text, /<\?xml.*?>/, ''),
};
