// Joins a view's pickers and controls to its analysis.
import { marked } from './drawing/stage';
import { switchEngine } from './engine';
import { openCamera } from './inputs/camera';
import type { Input } from './inputs/input';
import { takeFrame } from './inputs/stills';
import { copyCode } from './page/code';
import { byId } from './page/dom';
import { acceptDrops, pickFiles } from './page/files';
import { clearNotice, showNotice, showProblem } from './page/messages';
import { showGlow, showPickers, showReferences } from './page/pickers';
import { clearReadout } from './page/readout';
import { saveSettings } from './page/settings';
import { formatted } from './page/wording';
import {
  closeSample,
  openFile,
  openPictures,
  openStill,
  ownPicturesOf,
  prefersStillness,
  shareOut,
  type Pictures,
} from './pictures';
import { withAdded, withRemoved } from './references';
import { downloadResult, stage, startAnalysis, stopAnalysis } from './results';
import { Slot } from './slot';
import type { View } from './views/view';

const onStage = new Slot<Pictures>(closeSample);

/** Absent while the overview is shown. */
let shown: View | undefined;
let isSamplePaused = prefersStillness();

export function enterWorkbench(view: View | undefined): void {
  const left = shown && ownPicturesOf(shown).input;
  swapParts(shown, view);
  shown = view;
  byId('workbench').hidden = !view;
  // No camera runs unseen, or is set up for another view.
  const camera = left?.held?.facing && !left.held.motion?.isPaused ? left.held : undefined;
  const staysInUse = view && ownPicturesOf(view).input === left;
  if (!staysInUse || !suits(camera, view)) camera?.motion?.setPaused(true);
  if (!view) {
    stopAnalysis();
    void onStage.fill(undefined);
    return;
  }
  byId('title').textContent = view.title;
  byId('about').textContent = view.about;
  byId('options').replaceChildren(...view.controls);
  byId('looks').replaceChildren(...view.lookControls);
  byId('download').hidden = !view.hasDownload;
  showPickers(view);
  noteSettings(view);
  void stagePictures(view);
  if (staysInUse && camera?.motion?.isPaused) useCamera(view);
}

function swapParts(left?: View, entered?: View): void {
  for (const part of Object.values(left?.parts ?? {}).flat()) part.remove();
  const { overlay, tray, actions = [] } = entered?.parts ?? {};
  if (overlay) byId('stage').append(overlay);
  if (tray) byId('stage').after(tray);
  byId('download').before(...actions);
  byId('workbench').dataset.view = entered?.name ?? '';
}

function facingOf(view: View): VideoFacingModeEnum {
  return view.facing ?? 'environment';
}

function suits(camera: Input | undefined, view: View): boolean {
  return camera?.facing === facingOf(view) && !camera.fullFrame === !view.wantsFullFrames;
}

function noteSettings(view: View): void {
  saveSettings();
  byId('reset').ariaDisabled = `${!view.isChanged()}`;
}

function applySettings(view: View): void {
  clearNotice();
  noteSettings(view);
  if (onStage.held) startAnalysis(view, onStage.held);
}

async function stagePictures(view: View): Promise<void> {
  stopAnalysis();
  stage.clear();
  if (view.parts?.overlay) view.parts.overlay.hidden = true;
  clearReadout('Working…');
  await onStage.fill(undefined);
  const { input, references } = ownPicturesOf(view);
  const opening = openPictures(view, { input: input.held, references: references.held });
  if (!(await onStage.fill(opening).catch(showProblem)) || !onStage.held) return;
  const pictures = onStage.held;
  if (pictures.input.kind === 'sample') pictures.input.motion?.setPaused(isSamplePaused);
  showReferences(pictures.references, view, (removed) =>
    replace(references, withRemoved(view, pictures.references, removed)),
  );
  showGlow(pictures.input);
  stage.show(marked(pictures.input.picture));
  startAnalysis(view, pictures);
}

/** What is on screen goes on until the new pictures have opened, and stays if that fails. */
function replace<Held>(slot: Slot<Held>, opening?: Promise<Held | undefined>): void {
  clearNotice();
  slot.fill(opening).then((hasWon) => {
    if (!hasWon) return;
    if (shown && Object.values(ownPicturesOf(shown)).includes(slot)) return stagePictures(shown);
  }, showProblem);
}

/** The button pulses until the picture has opened. */
function waitingAt<Opened>(id: string, opening: Promise<Opened>): Promise<Opened> {
  byId(id).ariaBusy = 'true';
  return opening.finally(() => (byId(id).ariaBusy = null));
}

export function useFiles(view: View, files: File[], onto?: keyof Pictures): void {
  const own = ownPicturesOf(view);
  const { input, references } = shareOut(view, files, onto);
  if (references.length > 0) {
    // One more than there is room for is enough to be told so.
    const openings = references.slice(0, (view.references?.most ?? 0) + 1).map(openStill);
    replace(own.references, waitingAt('reference-file', withAdded(view, openings)));
  }
  if (input) replace(own.input, waitingAt('use-file', openFile(input)));
  const unused = files.length - references.length - (input ? 1 : 0);
  if (unused === 0) return;
  showNotice(
    input && references.length === 0
      ? `“${view.sourceLabel ?? 'Source'}” takes one file, so only “${input.name}” is used.`
      : `This view could not use ${formatted(unused)} of those files.`,
  );
}

function useFrame(view: View): void {
  if (!onStage.held || !view.references) return;
  const frame = takeFrame(onStage.held.input.picture, view.references.frameShare);
  replace(ownPicturesOf(view).references, withAdded(view, [frame]));
}

function useCamera(view: View): void {
  const { input } = ownPicturesOf(view);
  if (input.held?.kind === 'camera' && !input.held.motion?.isPaused) return;
  const onLost = (): void => showNotice('The camera stopped. Start it again, or use a sample or a file.');
  const opening = openCamera(facingOf(view), !!view.wantsFullFrames, onLost).then((camera) => {
    // The visitor may have moved on while the browser was asking.
    if (shown !== view) camera.motion?.setPaused(true);
    return camera;
  });
  replace(input, waitingAt('use-camera', opening));
}

function playOrPause(view: View): void {
  const { kind, motion } = onStage.held?.input ?? {};
  if (!motion) return;
  clearNotice();
  if (kind === 'camera' && motion.isPaused) return useCamera(view);
  motion.setPaused(!motion.isPaused);
  if (kind === 'sample' && !view.motionLabels) isSamplePaused = motion.isPaused;
}

function pick(view: View, accept: string, onto: keyof Pictures): void {
  const multiple = onto === 'references' || view.references?.most === 1;
  pickFiles(accept, multiple, (files) => useFiles(view, files, onto));
}

const clicks: Record<string, (view: View) => unknown> = {
  'use-sample': (view) => replace(ownPicturesOf(view).input),
  'use-file': (view) => pick(view, 'image/*,video/*', 'input'),
  'use-camera': useCamera,
  'reference-sample': (view) => replace(ownPicturesOf(view).references),
  'reference-file': (view) => pick(view, 'image/*', 'references'),
  'reference-frame': useFrame,
  pause: playOrPause,
  reset(view) {
    view.reset();
    applySettings(view);
  },
  download: downloadResult,
  copy: copyCode,
};
for (const [id, click] of Object.entries(clicks))
  byId(id).addEventListener('click', () => shown && click(shown));

acceptDrops(byId('source'), (files) => shown && useFiles(shown, files, 'input'));
acceptDrops(byId('reference'), (files) => shown && useFiles(shown, files, 'references'));
for (const id of ['options', 'viewer'])
  byId(id).addEventListener('input', () => shown && applySettings(shown));
byId('looks').addEventListener('input', () => {
  if (shown) noteSettings(shown);
  stage.redraw();
});
byId('engine').addEventListener('input', () => {
  switchEngine();
  if (shown) applySettings(shown);
});
