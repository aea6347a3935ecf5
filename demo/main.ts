// Joins the page's controls to the analysis.
import { startAnalysis, stopAnalysis } from './analysis';
import { currentVision, engineCode, switchEngine } from './engine';
import type { Input } from './inputs/input';
import { openPhoto, takeFrame } from './inputs/stills';
import { openCamera, openVideo } from './inputs/videos';
import { copyCode, showCode } from './page/code';
import { byId } from './page/dom';
import { acceptDrops, pickFile } from './page/files';
import { clearProblem, showProblem } from './page/messages';
import { enterView } from './page/navigation';
import { clearReadout, showFacts } from './page/readout';
import { showInput, showReference } from './page/sources';
import { clearStage, showPlain } from './page/stage';
import { Slot } from './slot';
import type { View } from './views/view';

/** The user's file or camera, which stays from view to view. Without one, each view has its sample. */
const ownInput = new Slot<Input>((input) => input.close?.());
const ownReferences = new Map<View, Slot<Input>>();
const onStage = new Slot<{ input: Input; reference?: Input }>();

let view = enterView();
let isPaused = false;
/** How many changes of pictures or of engine are under way. The last to finish starts the analysis. */
let changing = 0;

function ownReference(): Slot<Input> {
  const slot = ownReferences.get(view) ?? new Slot();
  ownReferences.set(view, slot);
  return slot;
}

function analyse(): void {
  showCode([engineCode(), ...view.code()]);
  if (changing > 0 || !onStage.held) return;
  const { input, reference = input } = onStage.held;
  input.motion?.setPaused?.(isPaused);
  showInput(input, isPaused);
  startAnalysis({ view, vision: currentVision(), input, reference: reference.picture, isPaused });
}

async function analyseAfter(change: Promise<unknown>): Promise<void> {
  stopAnalysis();
  changing++;
  showCode([engineCode(), ...view.code()]);
  await change.catch(showProblem);
  changing--;
  analyse();
}

async function stagePictures(): Promise<void> {
  clearStage();
  clearReadout('Working…');
  const open = async ({ reference: second, openSample }: View): Promise<typeof onStage.held> => {
    const reference = ownReference().held ?? (await second?.openSample());
    return { reference, input: ownInput.held ?? (await openSample(reference)) };
  };
  if (!(await onStage.fill(open(view))) || !onStage.held) return;
  const { input, reference } = onStage.held;
  isPaused = input.kind === 'sample' && matchMedia('(prefers-reduced-motion: reduce)').matches;
  showReference(view, reference);
  showPlain(input.picture);
}

/** What is on screen goes on until the new picture has opened, and stays if that fails. */
function replace(slot: Slot<Input>, opening?: Promise<Input>): void {
  clearProblem();
  slot.fill(opening).then((hasWon) => (hasWon ? analyseAfter(stagePictures()) : undefined), showProblem);
}

function useFile(file: File): void {
  replace(ownInput, file.type.startsWith('video/') ? openVideo(file) : openPhoto(file));
}

function useReferenceFile(file: File): void {
  replace(ownReference(), openPhoto(file));
}

function useFrameAsReference(): void {
  if (!onStage.held || !view.reference) return;
  replace(ownReference(), Promise.resolve(takeFrame(onStage.held.input.picture, view.reference.frameShare)));
}

function useCamera(): void {
  if (ownInput.held?.kind === 'camera') return;
  const button = byId('use-camera');
  const onEnded = (): void => {
    replace(ownInput);
    showProblem('The camera stopped, so the sample is back.');
  };
  button.ariaBusy = 'true';
  const opening = openCamera(view.facingMode ?? 'environment', onEnded);
  replace(
    ownInput,
    opening.finally(() => (button.ariaBusy = null)),
  );
}

const clicks: Record<string, () => unknown> = {
  'use-sample': () => replace(ownInput),
  'use-file': () => pickFile('image/*,video/*', useFile),
  'use-camera': useCamera,
  'reference-sample': () => replace(ownReference()),
  'reference-file': () => pickFile('image/*', useReferenceFile),
  'reference-frame': useFrameAsReference,
  pause() {
    isPaused = !isPaused;
    analyse();
  },
  dismiss: clearProblem,
  copy: copyCode,
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener('click', click);

acceptDrops(document.documentElement, useFile);
acceptDrops(byId('reference'), useReferenceFile);
byId('options').addEventListener('input', () => {
  clearProblem();
  analyse();
});
byId('engine').addEventListener('input', () => {
  clearProblem();
  void analyseAfter(switchEngine());
});
addEventListener('hashchange', () => {
  clearProblem();
  view = enterView();
  void analyseAfter(stagePictures());
});

void analyseAfter(switchEngine());
void analyseAfter(stagePictures());
// The first timing would suffer from a probe that ran beside it.
void analyseAfter(Ocellus.probe().then(showFacts));
