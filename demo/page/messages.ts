import { explain } from '../problems';
import { byId } from './dom';

/** Saying it again, as a failing video does, changes nothing. */
export function showNotice(text: string): void {
  if (text === byId('message').textContent) return;
  byId('message').textContent = byId('alert').textContent = text;
  byId('notice').hidden = !text;
  if (text) byId('notice').scrollIntoView({ block: 'nearest' });
}

export function showProblem(error: unknown): void {
  showNotice(explain(error).message);
}

export function clearNotice(): void {
  showNotice('');
}

/** For screen readers only. */
export function announce(text: string): void {
  byId('announcement').textContent = text;
}
