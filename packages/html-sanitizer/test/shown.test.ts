// Results in a live page: what runs, what is requested, and what is painted where.
import { withChromium } from '@x/test-support/chromium';
import { needsChromium } from '@x/test-support/needs';
import { beforeEach, expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { ownConfigs } from './configs.js';
import { makeLooks, TIMEOUT } from './soups.js';

beforeEach(needsChromium);

const APP = 'http://app.test/';
const inputs = makeLooks().map(({ input }) => input);

/** Serves each result in a box of its own, as a server would. Every other request is noted and aborted. */
async function show(tab, results) {
  const requests = [];
  const page = `<!doctype html><meta charset=utf-8><link rel=icon href="data:,">
    <script>ran = 0; x = () => ran++</script>
    <style>
      body > div, body > hr { position: absolute; width: 60px; height: 30px; margin: 0; border: 0 }
      body > hr { background: black; z-index: 2147483647 }
    </style>
    ${results
      .map((html, at) => {
        const place = `style="left:${20 + (at % 15) * 80}px;top:${20 + Math.floor(at / 15) * 50}px"`;
        return `<div ${place}>${html}</div><hr ${place}>`;
      })
      .join('')}`;
  await tab.unrouteAll();
  await tab.route('**/*', (route) => {
    const request = route.request();
    if (request.url() === APP && !request.frame().parentFrame()) {
      return route.fulfill({ contentType: 'text/html', body: page });
    }
    requests.push(`${request.resourceType()} ${new URL(request.url()).origin}`);
    return route.abort();
  });
  await tab.goto(APP);
  const picture = await tab.screenshot({ fullPage: true });
  return { picture, ran: await tab.evaluate('ran'), requests: [...new Set(requests)].sort() };
}

const all = (policy, options?) => inputs.map((input) => sanitize(input, policy, options));

test('nothing runs, and only what a policy allows is requested', { timeout: TIMEOUT }, async () => {
  const imageUrl = (url) => `https://proxy.test/?${encodeURIComponent(url)}`;
  const allowedInEmbeds = [
    'document https://video.example',
    ...['h', 'video', 'video.example.h'].map((host) => `image https://${host}.example`),
    // Relative URLs always pass, and take the scheme of the page.
    ...['image http://app.test', 'image http://video.example'],
  ];
  const cases = [
    [all(createPolicy(ownConfigs.embeds)), allowedInEmbeds.sort()],
    [all(createPolicy(ownConfigs['mail, offline'])), []],
    [all(policies.mail, { imageUrl }), ['image https://proxy.test']],
  ];
  await withChromium(async (tab) => {
    for (const [results, allowed] of cases) {
      const { ran, requests } = await show(tab, results);
      expect({ ran, requests }).toEqual({ ran: 0, requests: allowed });
    }
  });
});

test('nothing in a mail is painted outside its container', { timeout: TIMEOUT }, async () => {
  await withChromium(async (tab) => {
    const { picture: blank } = await show(
      tab,
      inputs.map(() => ''),
    );
    const isBlank = async (policy) => (await show(tab, all(policy))).picture.equals(blank);
    expect(await isBlank(policies.mail)).toBe(true);
    // The same mails do show there without the box, so the picture can tell.
    expect(await isBlank(createPolicy({ extends: 'mail', contain: false }))).toBe(false);
  });
});
