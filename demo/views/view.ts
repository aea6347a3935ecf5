import type { Vision } from 'ocellus';
import type { Input, Picture } from '../inputs/input';
import { valuesOf, type Control, type Controls } from '../page/controls';
import type { Scene } from '../page/stage';

export interface Outcome {
  summary: string;
  detail: string;
  scene: Scene;
}

/** The library's work on one frame, which is what gets timed. */
export type Step = (frame: Picture) => Promise<Outcome>;

export interface Session {
  vision: Vision;
  /** The view's second picture, or else its input. */
  reference: Picture;
  /** Aborts when anything is changed. */
  signal: AbortSignal;
}

interface Description {
  /** Its tab and, in lower case, its hash. */
  name: string;
  /** An SVG path on a 20 × 20 grid. */
  icon: string;
  title: string;
  about: string;
  openSample(reference?: Input): Promise<Input>;
  /** Which of a phone's cameras suits it. Default: the back one. */
  facingMode?: 'user';
  /** For a view of two pictures. `frameShare` is how much of a frame's width and height becomes one. */
  reference?: { label: string; frameShare: number; openSample(): Promise<Input> };
}

interface Definition<Values> extends Description {
  controls: Controls<Values>;
  code(values: Values): string[];
  start(values: Values, session: Session): Step | Promise<Step>;
}

/** `code` and `start` go by the controls as they are at that moment. */
export interface View extends Description {
  controls: HTMLElement[];
  code(): string[];
  start(session: Session): Step | Promise<Step>;
}

export function defineView<Values>({ controls, code, start, ...description }: Definition<Values>): View {
  return {
    ...description,
    controls: Object.values<Control<unknown>>(controls).map(({ element }) => element),
    code: () => code(valuesOf(controls)),
    start: (session) => start(valuesOf(controls), session),
  };
}
