// The view is named by the address's hash.
import { alignment } from '../views/alignment';
import { corners } from '../views/corners';
import { faces } from '../views/faces';
import { hog } from '../views/hog';
import { people } from '../views/people';
import { pyramid } from '../views/pyramid';
import { tracking } from '../views/tracking';
import type { View } from '../views/view';
import { byId, element } from './dom';

const VIEWS: View[] = [corners, pyramid, hog, faces, people, alignment, tracking];

const links = VIEWS.map(({ name, icon }) => {
  const link = element('a', { href: `#${name.toLowerCase()}` }, name);
  link.insertAdjacentHTML(
    'afterbegin',
    `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${icon}"/></svg>`,
  );
  return link;
});
byId('views').append(...links);

/** Puts the words and controls of the address's view on the page. */
export function enterView(): View {
  const named = links.findIndex((link) => link.hash === location.hash);
  const view = VIEWS[named] ?? VIEWS[0];
  links.forEach((link, i) => (link.ariaCurrent = VIEWS[i] === view ? 'page' : null));
  document.title = `${view.name} · Ocellus`;
  byId('title').textContent = view.title;
  byId('about').textContent = view.about;
  byId('options').replaceChildren(...view.controls);
  return view;
}
