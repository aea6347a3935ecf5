// Shows code in colour, and copies it.
import { byId, element } from './dom';
import type { Intake, Line } from './listing';
import { announce, showNotice } from './messages';

const TOKEN_KINDS = ['comment', 'literal', 'keyword', 'call'];
const TOKEN =
  /(\/\/ .*)|('.*?'|-?\b\d[\d.]*|\btrue\b|\bfalse\b)|\b(const|let|await|for|of|if)\b|(\w+(?=\())|\w+|[^]/g;

export function highlighted(code: string): (Node | string)[] {
  return Array.from(code.matchAll(TOKEN), ([text, ...groups]) => {
    const className = TOKEN_KINDS[groups.findIndex(Boolean)];
    return className ? element('span', { className }, text) : text;
  });
}

const NEEDS: Record<Intake, string> = {
  photo: 'It takes a photo.',
  camera: 'It needs a camera.',
  'photo or video': 'It takes a photo or a video file.',
};

/** `scripts` are the files in dist/ that it loads, which can be downloaded from beside this page. */
export function showCode(lines: Line[], intake: Intake, scripts: string[]): void {
  const links = scripts.map((script) =>
    element('a', { href: `dist/${script}`, download: '' }, `dist/${script}`),
  );
  byId('code-needs').replaceChildren(
    `${NEEDS[intake]} Save it as an HTML file, with `,
    ...links.flatMap((link, i) => (i === 0 ? link : [i < links.length - 1 ? ', ' : ' and ', link])),
    ' beside it.',
  );
  byId('code').replaceChildren(
    ...lines.map(({ text, isKey }) =>
      isKey
        ? element('span', { className: 'key' }, ...highlighted(`${text}\n`))
        : element('span', {}, `${text}\n`),
    ),
  );
  byId('copy').textContent = 'Copy';
}

export async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('code').textContent);
    announce((byId('copy').textContent = 'Copied'));
  } catch {
    showNotice('The browser did not allow copying. Select the code and copy it instead.');
  }
}
