// Files within the parsers' limits that cost them the most. As a program, this parses the one that its argument
// names, and prints the error's code and the process's peak memory.
import { fileURLToPath } from 'node:url';
import { parseHogModel } from 'ocellus/parse';

export const [MAX_LENGTH, MAX_TOKENS] = [6 * 2 ** 20, 400_000];

const [START, END] = ['<opencv_storage><model>', '</model></opencv_storage>'];
const many = (text) => text.repeat(MAX_TOKENS - 20);
const padded = (start, filler, end) =>
  start + filler.repeat((MAX_LENGTH - start.length - end.length) / filler.length) + end;

export const COSTLY_FILES = {
  'elements and a long attribute': () => padded(`${START}${many('<a/>')}<a b="`, '\n', `"/>${END}`),
  'elements after a surrogate pair': () => padded(`${START}😀${many('<a/>')}`, ' ', END),
  'carriage returns': () => padded(START, '\r ', END),
  'comments that never end': () => padded(START, '<!--', ''),
  'mappings and a long string': () => padded(`[${many('? ,')}"`, '\\n', '"]'),
  'JSON comments that never end': () => padded('{', '/* ', ''),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const file = COSTLY_FILES[process.argv[2]]();
  try {
    parseHogModel(file);
  } catch ({ code }) {
    console.log(JSON.stringify({ code, megabytes: process.resourceUsage().maxRSS / 1024 }));
  }
}
