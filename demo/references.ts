// Changes to a view's other pictures. Each builds on the one before, even if that is still opening.
import { onEngine } from './engine';
import type { Input } from './inputs/input';
import { showNotice, showProblem } from './page/messages';
import { formatted } from './page/wording';
import { ownPicturesOf } from './pictures';
import type { View } from './views/view';

/** `undefined` stands for the samples. */
type List = Input[] | undefined;

/**
 * The list with these pictures added. They take the place of the samples, or of the only picture that there is room
 * for. One that fails to open, or that the view refuses, is left out with a message.
 */
export async function withAdded(view: View, openings: (Input | Promise<Input>)[]): Promise<List> {
  const { label = '', most = 0 } = view.references ?? {};
  const [held, outcomes] = await Promise.all([
    ownPicturesOf(view).references.coming,
    Promise.allSettled(openings.map((opening) => vetted(view, opening))),
  ]);
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) showProblem(failure.reason);
  const added = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
  if (added.length === 0) return held;

  const kept = held?.filter(({ kind }) => most > 1 && kind !== 'sample') ?? [];
  const all = [...kept, ...added.filter((input) => !kept.some((other) => isSameFile(input, other)))];
  if (all.length > most)
    showNotice(`“${label}” holds ${formatted(most)} pictures at most. Remove one to add another.`);
  return all.slice(0, most);
}

/** The list without one of those that are `shown`. When none is left, the samples come back. */
export async function withRemoved(view: View, shown: Input[], removed: Input): Promise<List> {
  const held = (await ownPicturesOf(view).references.coming) ?? shown;
  const rest = held.filter((input) => input !== removed);
  return rest.length > 0 ? rest : undefined;
}

async function vetted(view: View, opening: Input | Promise<Input>): Promise<Input> {
  const reference = await opening;
  await onEngine(async (vision) => view.references?.vet?.(reference, vision));
  return reference;
}

function isSameFile(a: Input, b: Input): boolean {
  return !!a.file && a.name === b.name && a.file.size === b.file?.size;
}
