import { byId } from './dom.js';
import { startHtmlView } from './html/view.js';
import { startPercentView } from './percent/view.js';

function showView(): void {
  const chosen = location.hash === '#percent' ? 'percent' : 'html';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
    const name = link.hash.slice(1);
    link.ariaCurrent = name === chosen ? 'page' : null;
    byId(`${name}-view`).hidden = name !== chosen;
  }
}

addEventListener('hashchange', showView);
showView();
startHtmlView();
startPercentView();
