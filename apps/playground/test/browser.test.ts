// The browser tests are gathered in one file so that they share one Chromium.
import { needsChromium } from '@x/test-support/needs';
import { beforeEach } from 'vitest';
import './browser/views.js';
import './browser/lists.js';
import './browser/files.js';
import './browser/outputs.js';
import './browser/percent.js';

beforeEach(needsChromium);
