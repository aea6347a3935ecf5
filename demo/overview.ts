// The first view: a card for each job, which runs that job on its sample with no options.
import { analyse } from './analysis';
import { marked, Stage } from './drawing/stage';
import { currentEngine } from './engine';
import type { Motion } from './inputs/motion';
import { highlighted } from './page/code';
import { byId, element } from './page/dom';
import { acceptDrops } from './page/files';
import { showProblem } from './page/messages';
import { hashOf } from './page/navigation';
import { closeSample, openPictures, prefersStillness } from './pictures';
import { JOBS, PRIMITIVES } from './views/all';
import type { Job } from './views/view';
import { useFiles } from './workbench';

interface Card {
  job: Job;
  link: HTMLElement;
  stage: Stage;
  finding: HTMLElement;
  isInSight: boolean;
  motion?: Motion;
}

const cards = JOBS.map(cardOf);
let running = new AbortController();
let isPaused = prefersStillness();

function cardOf(job: Job): Card {
  const canvas = element('canvas', { ariaHidden: 'true' });
  // It changes several times a second, which is no name for a link.
  const finding = element('span', { className: 'finding', ariaHidden: 'true' });
  const link = element(
    'a',
    { className: 'card', href: hashOf(job) },
    element('div', { className: 'stage' }, canvas, finding),
    element('h3', {}, job.title),
    element('p', {}, job.card.uses),
    element('code', {}, ...highlighted(job.card.call).flatMap((token) => [token, element('wbr')])),
  );
  acceptDrops(link, (files) => {
    location.hash = hashOf(job);
    useFiles(job, files);
  });
  return { job, link, stage: new Stage(canvas), finding, isInSight: true };
}

/** Only the cards that can be seen are worth the battery. */
function playOrPause(): void {
  for (const { job, motion, isInSight } of cards)
    motion?.setPaused(isPaused || !isInSight || !!job.card.isStill);
  byId('pause-all').textContent = isPaused ? 'Play' : 'Pause';
}

async function run(card: Card, signal: AbortSignal): Promise<void> {
  const { job, stage, finding } = card;
  const pictures = await openPictures(job);
  if (signal.aborted) return closeSample(pictures);
  signal.addEventListener('abort', () => closeSample(pictures));
  card.motion = pictures.input.motion;
  playOrPause();
  stage.show(marked(pictures.input.picture));
  const { vision } = await currentEngine();
  await analyse(
    job,
    { ...pictures, vision, signal, usesDefaults: true },
    {
      stage,
      onOutcome: ({ summary }) => (finding.textContent = summary),
      onFailure: showProblem,
      onBreak: showProblem,
    },
  );
}

export function showOverview(isShown: boolean): void {
  byId('home').hidden = !isShown;
  running.abort();
  running = new AbortController();
  if (isShown) for (const card of cards) run(card, running.signal).catch(showProblem);
}

const visibility = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    for (const card of cards) if (card.link === target) card.isInSight = isIntersecting;
  }
  playOrPause();
});
for (const { link } of cards) visibility.observe(link);

byId('cards').append(...cards.map(({ link }) => link));
byId('primitives').append(...PRIMITIVES.map((view) => element('a', { href: hashOf(view) }, view.title)));
byId('pause-all').addEventListener('click', () => {
  isPaused = !isPaused;
  playOrPause();
});
