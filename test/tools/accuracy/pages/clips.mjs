// The page tracker, on hand-held clips that are made from the real photos.
import { handHeld } from '../../../scenes/page/hand-held.mjs';
import { pageErrors } from '../../../scenes/page/photos.mjs';
import { decode } from '../../../support/rgb.mjs';
import { startTable } from '../../../support/text-table.mjs';

const FRAMES = 12;

/** A frame is right if each corner is within 2% of the diagonal. A clip is steady if any of its frames is. */
export async function measureClips(vision, sets) {
  const row = startTable([
    'Clips made from real photos',
    'Clips',
    'With a page',
    'Steady',
    'Right frames',
    'Wrong frames',
  ]);
  for (const { title, photos } of sets) {
    const counts = { shown: 0, steady: 0, right: 0, wrong: 0 };
    for (const { file, corners } of photos) {
      const [tracker, pages] = [await vision.createPageTracker(), []];
      for await (const frame of handHeld({ photo: await decode(file), corners }, FRAMES)) {
        const page = await tracker.update(frame.photo);
        if (!page) continue;
        pages.push(page);
        counts[corners && pageErrors(page, frame).corner < 0.02 ? 'right' : 'wrong']++;
      }
      await tracker.dispose();
      if (pages.length > 0) counts.shown++;
      if (pages.some(({ isSteady }) => isSteady)) counts.steady++;
    }
    row([title, photos.length, ...Object.values(counts)]);
  }
}
