import { byId } from './dom';

/** Shows what went wrong, as text. Saying it again, as a failing video does, changes nothing. */
export function showProblem(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  if (text === byId('message').textContent) return;
  byId('message').textContent = byId('alert').textContent = text;
  byId('notice').hidden = !text;
  if (text) byId('notice').scrollIntoView({ block: 'nearest' });
}

export function clearProblem(): void {
  showProblem('');
}

/** For screen readers only. */
export function announce(text: string): void {
  byId('announcement').textContent = text;
}
