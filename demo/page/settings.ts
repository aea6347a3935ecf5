// Keeps the controls as they were set for as long as the tab is open: over a reload, and over Back.
import { movedValuesOf, type Control } from './controls';

const STORAGE_KEY = 'ocellus-demo-settings';

type Group = Record<string, Control<unknown>>;

const groups = new Map<string, Group>();

function load(): Record<string, Record<string, unknown> | undefined> {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '') ?? {};
  } catch {
    // There are none yet, or the browser forbids storage.
    return {};
  }
}

/** Sets these controls as they were left, and includes them in `saveSettings`. */
export function keepSettings(name: string, controls: Group): void {
  groups.set(name, controls);
  for (const [key, value] of Object.entries(load()[name] ?? {})) controls[key]?.set(value);
}

export function saveSettings(): void {
  const settings = Array.from(groups, ([name, controls]) => [name, movedValuesOf(controls)]);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(Object.fromEntries(settings)));
  } catch {
    // Without storage, a reload resets every control.
  }
}
