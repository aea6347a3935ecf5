// Scans a photo or a captured frame. One scan, at full size, is both what is shown and what is downloaded.
import { canvasOfRgba } from '../../drawing/canvases';
import { fileOf } from '../../page/files';
import { dimensions } from '../../page/wording';
import type { Session, Step } from '../view';
import { CORNER_NAMES, edit, overlay, placeHandles } from './editor';
import { drawOutline, scanScene } from './layout';
import type { ScanSettings } from './settings';
import { cornersOf, originalOf, shotOf, takeShot, type Shot } from './shots';

export async function startReview({ mode, showing }: ScanSettings, session: Session): Promise<Step> {
  const { vision, input, signal, usesDefaults: isOnCard } = session;
  const shot = shotOf(input) ?? takeShot(input, await vision.findPage(originalOf(input).photo, { signal }));
  if (!isOnCard && !signal.aborted) edit({ shot, picture: input.picture });
  const { photo, size, page, turn } = shot;
  const summary = summaryOf(shot);
  // A moved page keeps tenths. Rounding those again would shift a corner that was not touched.
  const tenths = (at: number): number => Math.round(10 * at) / 10;
  const rows = cornersOf(shot).map(([x, y], i) => [CORNER_NAMES[i], tenths(x), tenths(y)]);

  return async (picture) => {
    const flat = canvasOfRgba(await vision.scan(photo, { page, mode, turn, signal }));
    const scene = scanScene({
      picture,
      size,
      flat,
      showing,
      mark(pen) {
        drawOutline(pen, cornersOf(shot));
        if (!isOnCard) placeHandles(pen, shot);
      },
    });
    return {
      summary,
      detail: `The scan has ${dimensions(flat)} pixels.${page ? '' : ' Drag the corners to the page.'}`,
      table: { columns: ['corner', 'x', 'y'], rows },
      scene(aspect) {
        if (showing() === 'Scan') overlay.element.hidden = true;
        return scene(aspect);
      },
      download: () =>
        mode === 'binary' ? fileOf(flat, 'scan.png', 'image/png') : fileOf(flat, 'scan.jpg', 'image/jpeg'),
    };
  };
}

function summaryOf({ page, found }: Shot): string {
  if (page) return page === found ? 'Page found' : 'Your corners';
  return found ? 'The whole photo' : 'No page found';
}
