import { missingChromium } from './chromium.js';
import { missingShared } from './shared.js';

console.log(missingShared() ?? missingChromium() ?? 'The shared folder and Chromium are here.');
