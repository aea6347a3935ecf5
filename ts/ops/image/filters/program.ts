// Lays the filters of a call out as a list of steps. That is plain data, which a worker can be sent.
import type { SourceRequest } from '../../../input/frame';
import { isFilter } from '../../../runtime/filters';
import type { FilterKind, FilterNode } from './kind';
import { GRAY } from './wasm/gray';

/** It reads the source of this number, or else applies a filter to the results of earlier steps. */
export type Step = { source: number } | { kind: string; inputs: number[]; settings: unknown };

/** An image that the program makes: a source or a filter, in grey or as it is. */
interface Need {
  source: unknown;
  inGray: boolean;
  /** For errors. */
  name: string;
}

export const depthOf = (source: unknown): number => (isFilter(source) ? (source as FilterNode).depth : 0);

export class ProgramBuilder {
  readonly steps: Step[] = [];
  /** The sources that the filters start from. */
  readonly sources: SourceRequest[] = [];
  readonly kinds = new Set<FilterKind>();
  /** The step that gives each source or filter: as it is, and in grey. */
  private readonly made = [new Map<unknown, number>(), new Map<unknown, number>()];

  /** The step that gives this image. It has a stack of its own, since a chain may be deeper than the engine's. */
  add(goal: Need): number {
    const stack = [simplified(goal)];
    while (stack.length > 0) {
      const need = stack[stack.length - 1];
      const [kind, inputs] = recipeOf(need);
      const missing = inputs.filter((input) => this.stepOf(input) === undefined);
      // The deepest input goes first, so that few results wait for it.
      if (missing.length > 0) stack.push(missing.sort((a, b) => depthOf(b.source) - depthOf(a.source))[0]);
      else this.make(stack.pop() as Need, kind, inputs);
    }
    return this.stepOf(simplified(goal)) as number;
  }

  private stepOf({ source, inGray }: Need): number | undefined {
    return this.made[Number(inGray)].get(source);
  }

  private make(need: Need, kind: FilterKind | undefined, inputs: Need[]): void {
    if (this.stepOf(need) !== undefined) return;
    const { source, inGray, name } = need;
    this.made[Number(inGray)].set(source, this.steps.length);
    if (kind) {
      const { settings } = source as FilterNode;
      this.kinds.add(kind);
      this.steps.push({
        kind: kind.name,
        inputs: inputs.map((input) => this.stepOf(input) as number),
        settings,
      });
    } else {
      this.steps.push({ source: this.sources.length });
      this.sources.push({ source, name, view: {}, needsColour: !inGray });
    }
  }
}

/** One name for each image: `gray(x)` is x in grey, and a filter that always gives grey is so already. */
function simplified(need: Need): Need {
  let { source, inGray } = need;
  while (isFilter(source) && (source as FilterNode).kind.name === GRAY.name) {
    [source, inGray] = [(source as FilterNode).inputs[0], true];
  }
  const isGrayAnyway = isFilter(source) && (source as FilterNode).kind.takes !== 'planes';
  return { source, inGray: inGray && !isGrayAnyway, name: need.name };
}

/** What is applied to what. There is no kind for a source, which is read in grey if that is all that is needed. */
function recipeOf(need: Need): [FilterKind | undefined, Need[]] {
  if (!isFilter(need.source)) return [undefined, []];
  const { kind, inputs } = need.source as FilterNode;
  if (need.inGray && !kind.onlyPicks) return [GRAY, [{ ...need, inGray: false }]];
  const inGray = need.inGray || kind.takes === 'gray';
  return [kind, inputs.map((source) => simplified({ source, inGray, name: `${kind.name}'s source` }))];
}
