// The words and figures around the picture.
import type { BackendName, DeviceFacts } from 'ocellus';
import type { Outcome, Table } from '../views/view';
import { byId, element } from './dom';
import { formatted, medianTime } from './wording';

/** Says that what is on screen is about to be replaced. */
export function setBusy(isBusy: boolean): void {
  byId('viewer').ariaBusy = `${isBusy}`;
}

export function showFindings({ summary, detail, table, download }: Omit<Outcome, 'scene'>): void {
  byId('summary').textContent = summary;
  byId('detail').textContent = detail;
  // A button that is disabled outright would lose the focus whenever a page left the frame.
  byId('download').ariaDisabled = `${!download}`;
  showTable(table);
}

function showTable({ columns, rows, total = rows.length }: Table = { columns: [], rows: [] }): void {
  const cellsOf = (row: Table['rows'][number]): HTMLElement[] =>
    row.map((cell) => element('td', {}, typeof cell === 'number' ? formatted(cell) : cell));
  byId('columns').replaceChildren(...columns.map((name) => element('th', { scope: 'col' }, name)));
  byId('rows').replaceChildren(...rows.map((row) => element('tr', {}, ...cellsOf(row))));
  byId('table').hidden = rows.length === 0;
  const rest = total > rows.length ? `And ${formatted(total - rows.length)} more.` : '';
  byId('more').textContent = total === 0 ? 'Nothing.' : rest;
}

export function showTiming(milliseconds: number[], ran: BackendName, wanted: BackendName | 'auto'): void {
  byId('time').textContent = medianTime(milliseconds);
  byId('time-note').textContent = 'a frame';
  const why = wanted === 'auto' ? 'chosen for this device' : 'as you chose';
  const ending = [ran, 'auto'].includes(wanted) ? `, ${why}.` : `, since ${wanted} does not do this job.`;
  byId('ran').replaceChildren('Ran on ', element('b', {}, ran), ending);
}

export function clearReadout(summary: string): void {
  showFindings({ summary, detail: '' });
  for (const id of ['time', 'time-note', 'ran']) byId(id).textContent = '';
}

export function showFacts({ wasm, simd, webgl2, renderer }: DeviceFacts): void {
  const row = (name: string, value: string, className = ''): HTMLElement =>
    element('div', {}, element('dt', {}, name), element('dd', { className }, value));
  const checks = Object.entries({ WebAssembly: wasm, SIMD: simd, WebGL2: webgl2 });
  byId('facts').replaceChildren(
    ...checks.map(([name, state]) =>
      state === 'works' ? row(name, state, 'passed') : row(name, 'unavailable', 'failed'),
    ),
    ...(renderer ? [row('Graphics', renderer)] : []),
  );
}
