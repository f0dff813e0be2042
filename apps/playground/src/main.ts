import { startHtmlView } from './html/view.js';
import { startPercentView } from './percent/view.js';
import { startHistory } from './state/history.js';

startHistory({ html: startHtmlView(), percent: startPercentView() });
