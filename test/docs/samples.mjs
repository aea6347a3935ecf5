// The code samples of the manual, straight from its Markdown.
import { readFileSync } from 'node:fs';

/** Each fenced block of a page as `{ heading, language, code }`, in order. */
export function samplesIn(page) {
  const samples = [];
  let heading;
  for (const [, title, language, code] of readFileSync(page, 'utf8').matchAll(
    /^#+ (.*)$|^ *```(\w*)\n([^]*?)^ *```$/gm,
  )) {
    if (title) heading = title;
    else samples.push({ heading, language, code });
  }
  return samples;
}
