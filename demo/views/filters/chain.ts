// The list of steps, with the buttons that add, move and remove them.
import { movedValuesOf, type Control } from '../../page/controls';
import { element, icon } from '../../page/dom';
import { announce } from '../../page/messages';
import { reportChange } from '../view';
import { KINDS, type Argument, type FilterName, type Setup } from './kinds';
import type { Sizing } from './sizings';

const MOST_STEPS = 12;
const FIRST_CHAIN: FilterName[] = ['gray', 'gaussianBlur', 'canny', 'dilate'];
const ICONS = { up: 'M5 12.5l5-5 5 5', down: 'M5 7.5l5 5 5-5', remove: 'M5.5 5.5l9 9M14.5 5.5l-9 9' };

export interface Call {
  name: FilterName;
  arguments: Argument[];
  sizing?: Sizing;
}

interface ChainStep extends Setup {
  name: FilterName;
  item: HTMLElement;
  up: HTMLElement;
  down: HTMLElement;
  remove: HTMLElement;
}

/** A step as it is kept over a reload: its filter, and the controls that were moved. */
type Stored = [name: FilterName, moved: Record<string, unknown>];

/** As a control, its value is its steps in JSON. */
export class Chain implements Control<string> {
  readonly element: HTMLElement;
  readonly initial = JSON.stringify(FIRST_CHAIN.map((name): Stored => [name, {}]));
  private steps: ChainStep[] = [];
  private readonly list = element('ol', { ariaLabel: 'Steps' });
  private readonly menu = menuOfFilters();
  private readonly addButton = element('button', {}, 'Add');

  /** `onRearranged` is called when steps have come, gone or changed places. */
  constructor(private readonly onRearranged: () => void) {
    const adder = element('div', { className: 'adder' }, this.menu, this.addButton);
    this.element = element('div', { className: 'chain' }, this.list, adder);
    this.addButton.addEventListener('click', () => this.add());
    this.set(this.initial);
  }

  calls(): Call[] {
    return this.steps.map((step) => ({
      name: step.name,
      arguments: step.arguments(),
      sizing: step.sizing?.(),
    }));
  }

  value(): string {
    return JSON.stringify(this.steps.map(({ name, controls }): Stored => [name, movedValuesOf(controls)]));
  }

  set(value: unknown): void {
    try {
      const stored: Stored[] = JSON.parse(value as string);
      this.arrange(stored.slice(0, MOST_STEPS).map(([name, moved]) => this.newStep(name, moved)));
    } catch {
      // It is no chain of these filters, so the present one stays.
    }
  }

  private arrange(steps: ChainStep[]): void {
    this.steps = steps;
    this.list.replaceChildren(...steps.map(({ item }) => item));
    steps.forEach(({ up, down }, i) => {
      up.ariaDisabled = `${i === 0}`;
      down.ariaDisabled = `${i === steps.length - 1}`;
    });
    this.addButton.ariaDisabled = `${steps.length === MOST_STEPS}`;
    this.addButton.textContent = steps.length === MOST_STEPS ? 'Full' : 'Add';
    this.onRearranged();
  }

  /** An element that is moved loses the focus, so it is given back. */
  private change(steps: ChainStep[], focused: HTMLElement): void {
    this.arrange(steps);
    focused.focus();
    reportChange(this.element);
  }

  private add(): void {
    if (this.steps.length === MOST_STEPS) return;
    this.change([...this.steps, this.newStep(this.menu.value as FilterName)], this.addButton);
  }

  private move(step: ChainStep, by: number, button: HTMLElement): void {
    const place = this.steps.indexOf(step) + by;
    if (!this.steps[place]) return;
    const steps = this.steps.filter((other) => other !== step);
    steps.splice(place, 0, step);
    this.change(steps, button);
    announce(`${step.name} is now step ${place + 1}`);
  }

  private remove(step: ChainStep): void {
    const place = this.steps.indexOf(step);
    const steps = this.steps.filter((other) => other !== step);
    this.change(steps, (steps[place] ?? steps.at(-1))?.remove ?? this.menu);
  }

  private newStep(name: FilterName, moved: Stored[1] = {}): ChainStep {
    const setup = KINDS[name].setUp();
    for (const [key, value] of Object.entries(moved)) setup.controls[key]?.set(value);
    const button = (path: string, ariaLabel: string, act: () => void): HTMLElement =>
      element('button', { ariaLabel, title: ariaLabel, onclick: act }, icon(path));
    const up = button(ICONS.up, `Move ${name} up`, () => this.move(step, -1, up));
    const down = button(ICONS.down, `Move ${name} down`, () => this.move(step, 1, down));
    const remove = button(ICONS.remove, `Remove ${name}`, () => this.remove(step));
    const title = element('p', {}, element('b', {}, name), ' ', element('span', {}, KINDS[name].does));
    // A form keeps its radio buttons apart from those of the same name in another step.
    const form = element(
      'form',
      { className: 'controls', ariaLabel: name, onsubmit: (event) => event.preventDefault() },
      ...Object.values(setup.controls).map((control) => control.element),
    );
    const item = element('li', {}, element('div', { className: 'heading' }, title, up, down, remove), form);
    const step: ChainStep = { ...setup, name, item, up, down, remove };
    return step;
  }
}

function menuOfFilters(): HTMLSelectElement {
  const menu = element('select', { ariaLabel: 'Filter to add', autocomplete: 'off' });
  const groups = new Map<string, HTMLElement>();
  for (const [value, { group, does }] of Object.entries(KINDS)) {
    if (!groups.has(group)) groups.set(group, menu.appendChild(element('optgroup', { label: group })));
    groups.get(group)?.append(element('option', { value }, `${value}: ${does.toLowerCase()}`));
  }
  menu.value = 'combine';
  // To look through the filters changes nothing yet.
  menu.addEventListener('input', (event) => event.stopPropagation());
  return menu;
}
