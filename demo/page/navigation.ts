// The view is named by the address's hash. Any other hash is the overview.
import { JOBS, PRIMITIVES, TRAINER } from '../views/all';
import type { View } from '../views/view';
import { byId, element, icon } from './dom';

const OVERVIEW = {
  name: 'Overview',
  icon: 'M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z',
};
const VIEWS = [...JOBS, TRAINER, ...PRIMITIVES];

export function hashOf({ name }: { name: string }): string {
  return `#${name.toLowerCase()}`;
}

const links = [OVERVIEW, ...VIEWS].map((tab) => {
  const className = tab === JOBS[0] || tab === PRIMITIVES[0] ? 'first-of-group' : '';
  return element('a', { href: hashOf(tab), className }, icon(tab.icon), tab.name);
});
byId('views').append(...links);

/** Marks the address's tab, and gives its view. The overview has none. */
export function followAddress(): View | undefined {
  const view = VIEWS.find((candidate) => hashOf(candidate) === location.hash);
  for (const link of links) link.ariaCurrent = link.hash === hashOf(view ?? OVERVIEW) ? 'page' : null;
  document.title = `${(view ?? OVERVIEW).name} · Ocellus`;
  return view;
}
