// Labelled native inputs. A change bubbles from `element` as an 'input' event.
import { LONGEST_SIDE } from '../inputs/input';
import { element } from './dom';
import { letSwipesScroll } from './swipes';
import { formatted } from './wording';

export interface Control<Value> {
  element: HTMLElement;
  readonly initial: Value;
  value(): Value;
  /** A value that it does not offer is ignored. */
  set(value: unknown): void;
}

export type Controls<Values> = { [Name in keyof Values]: Control<Values[Name]> };

function mapControls<Values>(
  controls: Controls<Values>,
  read: (control: Control<unknown>) => unknown,
): Values {
  const entries = Object.entries<Control<unknown>>(controls);
  return Object.fromEntries(entries.map(([name, control]) => [name, read(control)])) as Values;
}

export function valuesOf<Values>(controls: Controls<Values>): Values {
  return mapControls(controls, (control) => control.value());
}

export function initialValuesOf<Values>(controls: Controls<Values>): Values {
  return mapControls(controls, (control) => control.initial);
}

/** The values of those controls that are not where they started. */
export function movedValuesOf<Values>(controls: Controls<Values>): Partial<Values> {
  const moved = Object.entries<Control<unknown>>(controls).filter(([, it]) => it.value() !== it.initial);
  return valuesOf(Object.fromEntries(moved)) as Partial<Values>;
}

export function steps(first: number, last: number, step = 1): number[] {
  const length = Math.round((last - first) / step) + 1;
  return Array.from({ length }, (_, i) => Number((first + i * step).toFixed(2)));
}

/** Browsers would otherwise put old values back after Back or a reload, and tell nobody. */
function newInput(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return element('input', { autocomplete: 'off', ...properties });
}

/**
 * Its stops need not be evenly spaced. `last` is a word for the last one, which may be `undefined` to leave the
 * option out.
 */
export function slider<Stop extends number | undefined>(
  label: string,
  stops: Stop[],
  initial: Stop,
  { unit = '', last = '' } = {},
): Control<Stop> {
  const input = newInput({ type: 'range', max: `${stops.length - 1}`, ariaLabel: label });
  const shown = element('span', { ariaHidden: 'true' });
  let value = initial;
  const set = (wanted: unknown): void => {
    const position = stops.indexOf(wanted as Stop);
    if (position < 0) return;
    value = stops[position];
    input.valueAsNumber = position;
    const isWord = value === undefined || (last && position === stops.length - 1);
    input.ariaValueText = shown.textContent = isWord ? last : `${formatted(value as number)}${unit}`;
    input.style.setProperty('--filled', `${position / (stops.length - 1)}`);
  };
  set(initial);
  letSwipesScroll(input);
  input.addEventListener('input', () => set(stops[input.valueAsNumber]));
  return {
    element: element('label', { className: 'slider' }, label, shown, input),
    initial,
    value: () => value,
    set,
  };
}

/** No picture here is larger than its last stop. */
export function maxSideSlider(): Control<number> {
  const stops = [240, 320, 400, 512, 640, 800, 1024, 1280, 1920, LONGEST_SIDE];
  return slider('Longest side', stops, LONGEST_SIDE, { unit: ' px', last: 'Full size' });
}

export function toggle(label: string, initial: boolean): Control<boolean> {
  const input = newInput({ type: 'checkbox', role: 'switch', checked: initial });
  return {
    element: element('label', { className: 'toggle' }, label, input),
    initial,
    value: () => input.checked,
    set: (value) => typeof value === 'boolean' && (input.checked = value),
  };
}

/** The first of `values` starts out chosen. `set` fires a 'set' event on its element. */
export function choice<const Value extends string>(label: string, values: Value[]): Control<Value> {
  const radios = values.map((_, i) => newInput({ type: 'radio', name: label, checked: i === 0 }));
  const segments = radios.map((radio, i) => element('label', {}, radio, values[i]));
  const row = element('div', { className: 'segments' }, ...segments);
  const group = element('fieldset', {}, element('legend', {}, label), row);
  return {
    element: group,
    initial: values[0],
    value: () => values[radios.findIndex((radio) => radio.checked)],
    set(value) {
      if (values.includes(value as Value)) radios[values.indexOf(value as Value)].checked = true;
      group.dispatchEvent(new Event('set'));
    },
  };
}

/**
 * For an option whose default depends on the choice `decider`. Until it is moved, the control shows `usual()`, and its
 * value is `undefined`.
 */
export function following<Value>(
  control: Control<Value>,
  usual: () => Value,
  decider?: Control<unknown>,
): Control<Value | undefined> {
  let moved: Value | undefined;
  const set = (wanted: unknown): void => {
    control.set(wanted ?? usual());
    moved = control.value() === usual() ? undefined : control.value();
  };
  set(undefined);
  control.element.addEventListener('input', () => set(control.value()));
  for (const type of ['input', 'set']) decider?.element.addEventListener(type, () => set(moved));
  return { element: control.element, initial: undefined, value: () => moved, set };
}
