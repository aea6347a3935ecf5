import { byId, element } from './dom';
import { announce, showProblem } from './messages';

const TOKEN_KINDS = ['comment', 'literal', 'keyword', 'call', 'glue'];
const TOKEN =
  /(\/\/.*)|('.*?'|-?\b\d[\d.]*|\btrue\b|\bfalse\b)|\b(const|await|for|of|if)\b|(\w+(?=\())|(: |{ | })|\w+|[^]/g;

function field([name, value]: [string, unknown]): string {
  return `${name}: ${typeof value === 'string' ? `'${value}'` : value}`;
}

/** Options as they would be written in source. */
export function literal(options: object): string {
  return `{ ${Object.entries(options).map(field).join(', ')} }`;
}

/** The statement that names the options, over several lines if one would be long. */
export function declareOptions(options: object): string[] {
  const line = `const options = ${literal(options)};`;
  if (line.length <= 100) return [line];
  const fields = Object.entries(options).map(field);
  const half = Math.floor(fields.length / 2);
  const rows = [fields.slice(0, half), fields.slice(half)].map((row) => `  ${row.join(', ')},`);
  return ['const options = {', ...rows, '};'];
}

export function showCode(lines: string[]): void {
  const highlight = (line: string): (Node | string)[] =>
    Array.from(`${line}\n`.matchAll(TOKEN), ([text, ...groups]) => {
      const className = TOKEN_KINDS[groups.findIndex(Boolean)];
      return className ? element('span', { className }, text) : text;
    });
  byId('code').replaceChildren(...lines.map((line) => element('span', {}, ...highlight(line))));
  byId('copy').textContent = 'Copy';
}

export async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('code').textContent);
    announce((byId('copy').textContent = 'Copied'));
  } catch {
    showProblem('The browser did not allow copying. Select the code and copy it instead.');
  }
}
