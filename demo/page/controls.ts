// Labelled native inputs. A change bubbles from `element` as an 'input' event.
import { element } from './dom';

export interface Control<Value> {
  element: HTMLElement;
  value(): Value;
}

export type Controls<Values> = { [Name in keyof Values]: Control<Values[Name]> };

export function valuesOf<Values>(controls: Controls<Values>): Values {
  const entries = Object.entries<Control<unknown>>(controls);
  return Object.fromEntries(entries.map(([name, control]) => [name, control.value()])) as Values;
}

export function steps(first: number, last: number, step = 1): number[] {
  const length = Math.round((last - first) / step) + 1;
  return Array.from({ length }, (_, i) => Number((first + i * step).toFixed(2)));
}

/** Its stops need not be evenly spaced. */
export function slider(label: string, stops: number[], initial: number, unit = ''): Control<number> {
  const input = element('input', { type: 'range', max: `${stops.length - 1}`, ariaLabel: label });
  const shown = element('span', { ariaHidden: 'true' });
  const value = (): number => stops[input.valueAsNumber];
  const update = (): void => {
    input.ariaValueText = shown.textContent = `${value()}${unit}`;
    input.style.setProperty('--filled', `${input.valueAsNumber / (stops.length - 1)}`);
  };
  input.valueAsNumber = stops.indexOf(initial);
  input.addEventListener('input', update);
  update();
  return { element: element('label', { className: 'slider' }, label, shown, input), value };
}

export function maxSideSlider(initial: number, largest = 1920): Control<number> {
  const stops = [240, 320, 400, 512, 640, 800, 1024, 1280, 1920].filter((side) => side <= largest);
  return slider('Longest side', stops, initial, ' px');
}

export function toggle(label: string, checked: boolean): Control<boolean> & { set(on: boolean): void } {
  const input = element('input', { type: 'checkbox', role: 'switch', checked });
  return {
    element: element('label', { className: 'toggle' }, label, input),
    value: () => input.checked,
    set: (on) => (input.checked = on),
  };
}

/** The first of `values` starts out chosen. */
export function choice<const Value extends string>(
  label: string,
  values: Value[],
): Control<Value> & { set(value: Value): void } {
  const radios = values.map((_, i) => element('input', { type: 'radio', name: label, checked: i === 0 }));
  const segments = radios.map((radio, i) => element('label', {}, radio, values[i]));
  const row = element('div', { className: 'segments' }, ...segments);
  return {
    element: element('fieldset', {}, element('legend', {}, label), row),
    value: () => values[radios.findIndex((radio) => radio.checked)],
    set: (value) => (radios[values.indexOf(value)].checked = true),
  };
}
