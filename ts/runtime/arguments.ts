// The roles that a checked call's fields can have. Any other field is plain data, which a worker gets a copy of.
import { hasMark, markOf } from '../base/marks';
import { isObject } from '../base/rules';
import type { Frame, SourceRequest } from '../input/frame';
import type { ViewOptions } from '../input/view';

const SOURCE = /* @__PURE__ */ markOf('source');
const MODEL = /* @__PURE__ */ markOf('model');

export class SourceArgument {
  readonly [SOURCE] = true;

  constructor(readonly request: SourceRequest) {}

  static [Symbol.hasInstance](value: unknown): value is SourceArgument {
    return hasMark(value, SOURCE);
  }
}

/** A checked model. It never changes, so a worker is sent it once. */
export class ModelArgument<Model extends object = object> {
  readonly [MODEL] = true;

  constructor(readonly model: Model) {}

  static [Symbol.hasInstance](value: unknown): value is ModelArgument {
    return hasMark(value, MODEL);
  }
}

/** A source that is read in grey alone, which opens quicker ways to its pixels. */
export function graySource(
  source: unknown,
  name: string,
  { region, maxSide }: ViewOptions = {},
): SourceArgument {
  return new SourceArgument({ source, name, view: { region, maxSide }, needsColour: false });
}

export function colourSource(
  source: unknown,
  name: string,
  { region, maxSide }: ViewOptions = {},
): SourceArgument {
  return new SourceArgument({ source, name, view: { region, maxSide }, needsColour: true });
}

/** A source in colour whose transparent pixels stay transparent. */
export function rgbaSource(source: unknown, name: string, view?: ViewOptions): SourceArgument {
  return new SourceArgument({ ...colourSource(source, name, view).request, keepsAlpha: true });
}

/** A source in a list. It is opened on demand, so that a list of files is not decoded all at once. */
export interface ListedSource {
  /** The frame is to be closed after use. */
  open(): Promise<Frame>;
}

type OpenedItem<Item> = Item extends SourceArgument ? ListedSource : Item;

type OpenedField<Field> = Field extends SourceArgument
  ? Frame
  : Field extends ModelArgument<infer Model>
    ? Model
    : Field extends (infer Item)[]
      ? OpenedItem<Item>[]
      : Field;

/** A call as back ends get it: with frames for its sources, and its models unwrapped. */
export type Opened<Checked> = { [Key in keyof Checked]: OpenedField<Checked[Key]> };

/** Where a source stands in a call: under `key`, and at `index` if that field is a list. */
export interface SourcePlace {
  key: string;
  index?: number;
}

export function sourcesIn(call: object): (SourcePlace & { request: SourceRequest })[] {
  const found: (SourcePlace & { request: SourceRequest })[] = [];
  for (const key in call) {
    const field: unknown = call[key as keyof object];
    if (field instanceof SourceArgument) found.push({ key, request: field.request });
    if (!Array.isArray(field)) continue;
    field.forEach(
      (item, index) => item instanceof SourceArgument && found.push({ key, index, request: item.request }),
    );
  }
  return found;
}

/** Puts `values` in the places of the sources of `copy`, a shallow copy of a call. */
export function placeSources<Checked extends object>(
  copy: Checked,
  places: SourcePlace[],
  values: unknown[],
): Checked {
  const fields = copy as Record<string, unknown>;
  places.forEach(({ key, index }, i) => {
    if (index === undefined) fields[key] = values[i];
    else fields[key] = Object.assign([...(fields[key] as unknown[])], { [index]: values[i] });
  });
  return copy;
}

export function modelsIn(call: object): [key: string, model: object][] {
  const found: [string, object][] = [];
  for (const key in call) {
    const field: unknown = call[key as keyof object];
    if (field instanceof ModelArgument) found.push([key, field.model]);
  }
  return found;
}

/** The size of the typed arrays that a call holds while it waits, beside its sources and models. */
export function copiedBytes(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (!isObject(value) || value instanceof SourceArgument || value instanceof ModelArgument) return 0;
  return Object.entries(value).reduce(
    (sum, [key, field]) => sum + (key === 'into' ? 0 : copiedBytes(field)),
    0,
  );
}
