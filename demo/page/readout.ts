// The words and figures around the picture.
import type { DeviceFacts, Stats } from 'ocellus';
import type { Outcome } from '../views/view';
import { byId, element } from './dom';

/** Says that what is on screen is about to be replaced. */
export function setBusy(isBusy: boolean): void {
  byId('viewer').ariaBusy = `${isBusy}`;
}

export function showFindings({ summary, detail }: Pick<Outcome, 'summary' | 'detail'>): void {
  byId('summary').textContent = summary;
  byId('detail').textContent = byId('detail').title = detail;
}

export function showTiming(milliseconds: number[], { lastBackend, reason }: Stats): void {
  const median = [...milliseconds].sort((a, b) => a - b)[(milliseconds.length - 1) >> 1];
  const backend = `${lastBackend}`;
  byId('time').textContent = `${median.toFixed(median < 100 ? 1 : 0)} ms`;
  byId('time-note').textContent = `a frame, on ${backend}`;
  byId('ran').replaceChildren('Ran on ', element('b', {}, backend), `: ${reason}.`);
}

export function clearReadout(summary: string): void {
  showFindings({ summary, detail: '' });
  for (const id of ['time', 'time-note', 'ran']) byId(id).textContent = '';
}

export function showFacts({ wasm, simd, webgl2, renderer, maxTextureSize }: DeviceFacts): void {
  const checks = Object.entries({ WebAssembly: wasm, SIMD: simd, WebGL2: webgl2 });
  const gpu = Object.entries(renderer ? { 'Largest texture': `${maxTextureSize} px`, GPU: renderer } : {});
  const row = (name: string, value: string, className = ''): HTMLElement =>
    element('div', {}, element('dt', {}, name), element('dd', { className }, value));
  byId('facts').replaceChildren(
    ...checks.map(([name, state]) => row(name, state, state === 'works' ? 'passed' : 'failed')),
    ...gpu.map(([name, value]) => row(name, value)),
  );
}
