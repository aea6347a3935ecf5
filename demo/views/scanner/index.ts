// While its input moves, the Scanner is a viewfinder. To pause the input is to capture, and that frame is then reviewed.
import { choice, toggle } from '../../page/controls';
import { leafletOnDesk } from '../../samples/leaflet';
import { defineJob, reportChange, type Settings } from '../view';
import { scannerCode } from './code';
import { cornerControls, edit, overlay, turnButton } from './editor';
import { SHOWINGS, type Showing } from './layout';
import { startReview } from './review';
import { MODES, type ScanSettings } from './settings';
import { shotOf } from './shots';
import { startViewfinder } from './viewfinder';

type Choices = { mode: keyof typeof MODES; capturesByItself: boolean };

function scanSettings(settings: Settings<unknown, Choices, { showing: Showing }>): ScanSettings {
  const { mode, capturesByItself, looks } = settings;
  return { mode: MODES[mode], capturesByItself, showing: () => looks().showing };
}

export const scanner = defineJob({
  name: 'Scanner',
  icon: 'M5 2.5h7l3.5 3.5v11.5H5zM12 2.5V6h3.5M7.8 10h5M7.8 13.5h5',
  title: 'Scan a page',
  about:
    'Point the camera at a sheet, card or receipt, or pick a photo. The page is flattened to its true proportions, with its shadows taken out and all its detail kept.',
  // Scanning every frame would slow the other cards down.
  card: { uses: 'Turn a photo of a page into a flat scan.', call: 'vision.scan(photo)', isStill: true },
  openSample: async () => leafletOnDesk(),
  hasDownload: true,
  wantsFullFrames: true,
  motionLabels: ['Scan another', 'Capture'],
  parts: { overlay: overlay.element, actions: [turnButton], controls: cornerControls },
  choices: {
    mode: choice('Scan in', ['Colour', 'Grey', 'Black and white']),
    capturesByItself: toggle('Capture when steady and sharp', true),
  },
  looks: { showing: choice('Show', [...SHOWINGS]) },
  code: (settings, input) => scannerCode(scanSettings(settings), input),
  start(settings, session) {
    const { input, signal, usesDefaults: isOnCard } = session;
    const { motion } = input;
    if (isOnCard) return startReview(scanSettings(settings), session);

    for (const type of ['play', 'pause'])
      motion?.addEventListener(type, () => reportChange(turnButton), { signal });
    const isLive = motion && !motion.isPaused;
    if (isLive || !shotOf(input)) edit(undefined);
    return isLive
      ? startViewfinder(scanSettings(settings), session, motion)
      : startReview(scanSettings(settings), session);
  },
});
