// Turns a program into tasks on planes, once the sizes of its sources are known, and finds room for the planes.
import { VisionError } from '../../../base/errors';
import { sameSize, type Size } from '../../../base/rectangles';
import type { Frame } from '../../../input/frame';
import type { FilterKind } from './kind';
import type { Step } from './program';
import { GRAY } from './wasm/gray';

export interface Plane extends Size {
  /** The last task that reads it. */
  lastUse: number;
  /** Planes with the same buffer are never needed at once. */
  buffer?: { bytes: number };
}

export interface Task {
  kind: FilterKind;
  inputs: Plane[];
  target: Plane;
  settings: unknown;
}

export interface Plan {
  /** The planes of each step's result. */
  results: Plane[][];
  tasks: Task[];
}

const newPlane = ({ width, height }: Size): Plane => ({ width, height, lastUse: -1, buffer: undefined });

/** `kept` are the steps whose results the call needs. It reads no pixels. */
export function planFilters(
  steps: Step[],
  kinds: Map<string, FilterKind>,
  sources: { frame: Frame; planes: number }[],
  kept: number[],
): Plan {
  const plan: Plan = { results: [], tasks: [] };
  const loaded: Plane[] = [];
  for (const step of steps) {
    if ('source' in step) {
      const { frame, planes } = sources[step.source];
      for (let i = 0; i < planes; i++) loaded.push(newPlane(frame.view.size));
      plan.results.push(loaded.slice(-planes));
    } else {
      const inputs = step.inputs.map((input) => plan.results[input]);
      plan.results.push(addTasks(plan.tasks, kinds.get(step.kind) as FilterKind, inputs, step.settings));
    }
  }
  for (const step of kept) for (const plane of plan.results[step]) plane.lastUse = Infinity;
  shareBuffers(loaded, plan.tasks);
  return plan;
}

/** Returns the planes of the result. */
function addTasks(tasks: Task[], kind: FilterKind, inputs: Plane[][], settings: unknown): Plane[] {
  const [first] = inputs;
  if (kind.name === GRAY.name && first.length === 1) return first;
  for (const [other] of inputs) requireSameSize(kind, first[0], other);
  const size = kind.sizeOf?.(first[0], settings) ?? first[0];
  const [red, green = red, blue = red] = first;
  const count = kind.takes === 'colour' ? 1 : Math.max(...inputs.map(({ length }) => length));
  const targets: Plane[] = [];
  for (let i = 0; i < count; i++) {
    const planes = kind.takes === 'colour' ? [red, green, blue] : inputs.map((input) => input[i] ?? input[0]);
    for (const plane of planes) plane.lastUse = tasks.length;
    targets.push(newPlane(size));
    tasks.push({ kind, inputs: planes, target: targets[i], settings });
  }
  return targets;
}

function requireSameSize({ name }: FilterKind, a: Size, b: Size): void {
  if (sameSize(a, b)) return;
  throw new VisionError(
    'invalid-argument',
    `${name}'s sources must have one size; got ${a.width}×${a.height} and ${b.width}×${b.height}.`,
  );
}

/** Each result takes the buffer of a plane that is no longer needed, if there is one. */
function shareBuffers(loaded: Plane[], tasks: Task[]): void {
  const free: Plane['buffer'][] = [];
  const place = (plane: Plane): void => {
    plane.buffer = free.pop() ?? { bytes: 0 };
    plane.buffer.bytes = Math.max(plane.buffer.bytes, plane.width * plane.height);
  };
  loaded.forEach(place);
  tasks.forEach(({ inputs, target }, i) => {
    place(target);
    for (const input of new Set(inputs)) if (input.lastUse === i) free.push(input.buffer);
  });
}
