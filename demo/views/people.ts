import photo from 'photos/street.png';
import { marked } from '../drawing/stage';
import { openClip } from '../inputs/videos';
import { toggle } from '../page/controls';
import { counted } from '../page/wording';
import clip from '../samples/street.webm';
import {
  adviseOnNone,
  codeToFind,
  describeFound,
  drawFound,
  finderOf,
  searchControls,
  tableOf,
} from './objects';
import { defineJob } from './view';

export const people = defineJob({
  name: 'People',
  icon: 'M8.2 4a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0M5.5 11l2-2.8h5l2 2.8M10 8.2v4.3l-2.5 5M10 12.5l2.5 5',
  title: 'Follow pedestrians',
  about:
    'Finds pedestrians, upright and seen from head to foot: about two in three of those in street photos, but few of the people in everyday photos. In a video, each keeps an id from frame to frame, so you can count them or trace their paths.',
  card: { uses: 'Count visitors, or trace where they walk.', call: 'vision.createObjectTracker(people)' },
  openSample: () => openClip('Street', clip, photo),
  looks: { withTrails: toggle('Draw trails', true) },
  options: searchControls(() => Ocellus.models.people),
  code: ({ options }, input) => codeToFind('people', 'people', options, input),
  start({ looks, options }, session) {
    const find = finderOf(Ocellus.models.people, options, session);
    return async (frame) => {
      const found = await find(frame);
      return {
        summary: counted(found.length, 'person', 'people'),
        detail: found.length > 0 ? describeFound(session.input) : adviseOnNone(options),
        table: tableOf(found, session.input),
        scene: marked(frame, (pen) => drawFound(pen, found, frame, looks().withTrails), 0.15),
      };
    };
  },
});
