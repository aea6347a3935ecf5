import type { Vision } from 'ocellus';
import type { Scene } from '../drawing/stage';
import type { Input, Picture } from '../inputs/input';
import { initialValuesOf, movedValuesOf, valuesOf, type Control, type Controls } from '../page/controls';
import type { Snippet } from '../page/listing';
import { keepSettings } from '../page/settings';
import type { Explanations } from '../problems';

/** The most rows that a table lists. */
export const MOST_ROWS = 8;

/** What a call returned. `total` counts the rows that were left out too. */
export interface Table {
  columns: string[];
  rows: (number | string)[][];
  total?: number;
}

export interface Outcome {
  summary: string;
  detail: string;
  table?: Table;
  scene: Scene;
  /** The time to show, if the step did more than the call that it is about. */
  milliseconds?: number;
  /** Whether another look at the same picture may find more. A still then gets all its repeats, however slow. */
  mayFindMore?: boolean;
  download?(): Promise<File>;
}

/** The library's work on one frame, which is what gets timed. */
export type Step = (frame: Picture) => Promise<Outcome>;

export interface Session {
  vision: Vision;
  input: Input;
  /** The view's other pictures, if it has any. */
  references: Input[];
  /** Aborts when anything is changed. */
  signal: AbortSignal;
  /** Whether to ignore the controls. */
  usesDefaults?: boolean;
}

/** The other pictures of a view that has more than one. */
interface References {
  label: string;
  most: number;
  /** How much of a frame's width and height becomes one. */
  frameShare: number;
  openSamples(): Promise<Input[]>;
  /** Lists them in the view's own way, in place of the picker. It is called whenever any picture is replaced. */
  list?(references: Input[], remove: (removed: Input) => void): void;
  /** Rejects if the picture will not serve. */
  vet?(reference: Input, vision: Vision): Promise<unknown>;
}

/** A view's own elements. An 'input' event from one of them starts the analysis again, as one from a control does. */
interface Parts {
  /** Lies on the stage, and takes the pointer there. It is hidden whenever the stage is cleared. */
  overlay?: HTMLElement;
  /** Stands between the stage and the readout. */
  tray?: HTMLElement;
  /** Follows its other controls. */
  controls?: HTMLElement;
  /** Stand before the Download button. */
  actions?: HTMLElement[];
}

interface Description {
  /** Its tab and, in lower case, its hash. */
  name: string;
  /** An SVG path on a 20 × 20 grid. */
  icon: string;
  title: string;
  about: string;
  openSample(references: Input[]): Promise<Input>;
  /** What its input is called. Default: "Source". */
  sourceLabel?: string;
  /** Which of a phone's cameras suits it. Default: the back one. */
  facing?: 'user';
  /** Whether the camera should run at its full resolution, and keep a `fullFrame`. */
  wantsFullFrames?: boolean;
  /** What the button that plays and pauses its input says, if those mean something else here. */
  motionLabels?: [play: string, pause: string];
  references?: References;
  parts?: Parts;
  hasDownload?: boolean;
  explanations?: Explanations;
}

/** `options` has only those whose controls were moved, so that the library's own defaults apply to the rest. */
export type Settings<Options, Choices, Looks> = Choices & { options: Partial<Options>; looks(): Looks };

interface Definition<Options, Choices, Looks> extends Description {
  /** Controls for what the demo itself does. */
  choices?: Controls<Choices>;
  /** Controls for how a result is drawn. A scene reads them as it draws, so they need no new analysis. */
  looks?: Controls<Looks>;
  /** Controls for the options of the library's call. Each starts at the library's default. */
  options?: Controls<Options>;
  code(settings: Settings<Options, Choices, Looks>, input: Input): Snippet;
  start(settings: Settings<Options, Choices, Looks>, session: Session): Step | Promise<Step>;
}

/** `code` and `start` go by the controls as they are at that moment. */
export interface View extends Description {
  controls: HTMLElement[];
  lookControls: HTMLElement[];
  isChanged(): boolean;
  reset(): void;
  code(input: Input): Snippet;
  start(session: Session): Promise<Step>;
}

/** A view with a card in the overview: what it is good for, its main call, and whether its sample is held still there. */
export interface Job extends View {
  card: { uses: string; call: string; isStill?: boolean };
}

export function defineView<Options, Choices, Looks>(definition: Definition<Options, Choices, Looks>): View {
  const {
    choices = {} as Controls<Choices>,
    options = {} as Controls<Options>,
    looks = {} as Controls<Looks>,
    code,
    start,
    ...description
  } = definition;
  const all: Record<string, Control<unknown>> = { ...choices, ...options, ...looks };
  const elementsOf = (controls: typeof all): HTMLElement[] =>
    Object.values(controls).map(({ element }) => element);
  keepSettings(description.name, all);
  const settings = (): Settings<Options, Choices, Looks> => ({
    ...valuesOf(choices),
    options: movedValuesOf(options),
    looks: () => valuesOf(looks),
  });
  const defaults = { ...initialValuesOf(choices), options: {}, looks: () => initialValuesOf(looks) };
  return {
    ...description,
    controls: elementsOf({ ...choices, ...options }).concat(description.parts?.controls ?? []),
    lookControls: elementsOf(looks),
    isChanged: () => Object.keys(movedValuesOf(all)).length > 0,
    reset: () => Object.values(all).forEach((control) => control.set(control.initial)),
    code: (input) => code(settings(), input),
    start: async (session) => start(session.usesDefaults ? defaults : settings(), session),
  };
}

export function defineJob<Options, Choices, Looks>(
  definition: Definition<Options, Choices, Looks> & Pick<Job, 'card'>,
): Job {
  return { ...defineView(definition), card: definition.card };
}

/** Starts the analysis again, if `part` is on the page. */
export function reportChange(part: HTMLElement): void {
  part.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Frees a tracker when its session ends. */
export function forSession<Tracker extends { dispose(): Promise<void> }>(
  tracker: Tracker,
  signal: AbortSignal,
): Tracker {
  if (signal.aborted) void tracker.dispose();
  signal.addEventListener('abort', () => void tracker.dispose());
  return tracker;
}
