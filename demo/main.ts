// Starts the library, and shows the overview or the view that the address names.
import { switchEngine } from './engine';
import { showOverview } from './overview';
import { byId } from './page/dom';
import { acceptDrops } from './page/files';
import { clearNotice, showNotice } from './page/messages';
import { followAddress } from './page/navigation';
import { showFacts } from './page/readout';
import { enterWorkbench, useFiles } from './workbench';

function show(): void {
  const view = followAddress();
  showOverview(!view);
  enterWorkbench(view);
  if (location.hash !== '#get') return;
  // The browser cannot scroll to a section that was hidden when its link was followed.
  byId('get').scrollIntoView();
  byId('get-title').focus({ preventScroll: true });
}

addEventListener('hashchange', () => {
  clearNotice();
  const wasOnOverview = byId('home').contains(document.activeElement);
  scrollTo(0, 0);
  show();
  // The link that was followed has gone, and the focus with it.
  if (wasOnOverview) byId('title').focus({ preventScroll: true });
});
acceptDrops(document.documentElement, (files) => {
  const view = followAddress();
  if (view) useFiles(view, files);
  else showNotice('Drop your file on one of the cards, or open a view first.');
});
byId('dismiss').addEventListener('click', clearNotice);
// The probe starts a graphics context on the page's thread, so it waits until it is asked for.
byId('device').addEventListener('toggle', () => void Ocellus.probe().then(showFacts), { once: true });

switchEngine();
show();
