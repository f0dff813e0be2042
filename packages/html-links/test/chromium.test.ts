import { once } from 'node:events';
import { createServer } from 'node:http';
import { getAttribute, parse, walk } from '@x/html-ast';
import { edit } from '@x/html-edit';
import { decodeHtml, getCharset } from '@x/html-encoding';
import { withChromium } from '@x/test-support/chromium';
import { needsChromium, needsShared } from '@x/test-support/needs';
import { loadPages } from '@x/test-support/shared';
import { expect, test } from 'vitest';
import { findLinks, relink } from '../src/index.js';

const PATH = '/dir/page.html?from=test';

/** Opens the page from a server on loopback, the only place that the tab may reach. */
async function visit(page: string | Uint8Array, use) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    if (request.url === PATH) {
      response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    } else {
      requests.push(`http://${request.headers.host}${request.url}`);
      // With no content, a navigation leaves the tab on the page.
      response.writeHead(204).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  try {
    await withChromium(async (tab) => {
      await tab.route(`${origin}/**`, (route) => route.continue());
      await tab.goto(origin + PATH, { waitUntil: 'commit' });
      await use({ tab, url: origin + PATH, requests });
    });
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** Chromium escapes `|` in a path and `'` in more places than the standard; Node 20 misses `^`. */
function withoutKnownDifferences(url: string | null) {
  if (url === null) return null;
  const [, path, rest] = /^([^?#]*)(.*)$/s.exec(url);
  const query = /^(?:https?|ftp|file|wss?):/.test(url) ? rest : rest.replaceAll("'", '%27');
  return path.replaceAll('|', '%7C').replaceAll('^', '%5E') + query;
}

test('every a[href] of the saved pages resolves as in Chromium', async (context) => {
  needsShared(context);
  needsChromium(context);
  await visit('<meta charset=utf-8>', async ({ tab, url }) => {
    let count = 0;
    for (const { name, html } of loadPages()) {
      const theirs = await tab.evaluate((html) => {
        const page = new DOMParser().parseFromString(html, 'text/html');
        const anchors = [...page.querySelectorAll('a[href]')];
        // An anchor whose URL is invalid has the protocol ":".
        return anchors
          .filter((a) => a instanceof HTMLAnchorElement)
          .map((a) => (a.protocol === ':' ? null : a.href));
      }, html);

      const document = parse(html);
      // By tag, since the parser's clones of an anchor share one link.
      const byTag = new Map(
        findLinks(document, { url })
          .filter((link) => link.attribute === 'href' && link.frame === null)
          .map((link) => [link.element.start, link.url]),
      );
      const ours = [...walk(document)]
        .filter((node) => node.tagName === 'a' && node.namespace === 'html')
        .filter((a) => getAttribute(a, 'href') !== null)
        .map((a) => byTag.get(a.start));
      // Placeholders that the site forgot to fill in, which we do not resolve.
      const isPlaceholder = (url) => /\/dir\/(%%\w+%%|\$\w+\$)/.test(url);
      const expected = theirs.map((url) => (isPlaceholder(url) ? null : url));
      expect
        .soft(ours.map(withoutKnownDifferences), name)
        .toEqual(expected.map(withoutKnownDifferences));
      count += ours.length;
    }
    expect(count).toBeGreaterThan(10_000);
  });
});

// Chromium requests each URL with "yes" in its name, and may request the others.
const EVERY_KIND = String.raw`<!doctype html>
<meta charset=shift_jis>
<base target=_self><base href="/assets/"><base href="/wrong/">
<link rel=stylesheet href="yes-sheet.css?q=ポ">
<link rel=preload as=image imagesrcset="yes-preload,1.png 1x, preload-2.png 2x">
<link rel=preload as=font crossorigin href=yes-preload.woff2>
<link rel=modulepreload href=yes-module.js>
<link rel=prefetch href=prefetch.html>
<link rel=icon href=icon.png>
<link rel=manifest href=app.webmanifest>
<meta property=og:image content=preview.png>
<script src=" ../yes-script.js "></script>
<style>
  @import "yes-import.css";
  @import url(yes-import-url.css?q=ポ) screen;
  @font-face { font-family: f; src: url("yes-font.woff2") format("woff2") }
  .a { font-family: f; background: URL( yes-\(escaped\).png?q=ポ ) }
  .b { background: image-set("yes-set.png" 1x type("image/png"), url(set-2.png) 2x) }
  .c::before { content: u\72l(yes-content.png) }
</style>
<p class=a>a<p class=b>b<p class=c>c
<body background=yes-body.png>
<p style="background: url(&quot;yes-attribute.png?a=1&amp;q=ポ&quot;)">d
<table background=yes-table.png><tr><td background=yes-cell.png>e</table>
<img src="yes-image.png?q=ポ&#x1F600;#part">
<img src="yes-two
lines.png">
<img srcset="yes-w_80,h_60.png 1x,big.png 2x,">
<picture><source srcset=yes-source.png><img src=fallback.png></picture>
<input type=image src=yes-input.png>
<video src=yes-video.mp4 poster=yes-poster.png><track default src=yes-track.vtt></video>
<audio preload=auto><source src=yes-audio.mp3></audio>
<iframe src=yes-frame.html></iframe>
<iframe srcdoc="<img src='yes-srcdoc.png?q=ポ'>
  <iframe srcdoc='<img src=yes-nested.png?a&amp;amp;amp;b>'></iframe>"></iframe>
<object data=yes-object.html></object>
<embed src=yes-embed.svg type=image/svg+xml>
<div><template shadowrootmode=open><img src=yes-shadow.png></template></div>
<noscript><img src=noscript.png></noscript>
<svg>
  <style><![CDATA[ rect { mask-image: url(yes-svg-style.png?a&b) } ]]></style>
  <image href=yes-svg.png width=9 height=9 /><image xlink:href=yes-xlink.png width=9 height=9 />
  <use href="yes-sprite.svg#icon" />
  <filter id=f><feImage href=yes-filter.png /></filter>
  <rect width=9 height=9 filter="url(#f)" fill="url(paint.svg#p)" />
  <script href=yes-svg.js></script>
</svg>
<a href="yes-next.html?q=ポ" ping="yes-ping-1 yes-ping-2">next</a>
<form method=post action=yes-action><button>1</button><button formaction=yes-button>2</button></form>
`;

function inShiftJis(text: string) {
  return Buffer.concat(getCharset('shift_jis').encode(text));
}

/** What a server would be asked for. */
function targetsOf(bytes: Uint8Array, url: string) {
  const { text, encoding } = decodeHtml(bytes);
  return findLinks(parse(text), { url, encoding }).map((link) => link.url.split('#')[0]);
}

test('all that Chromium requests for a page with every kind of link is among ours', async (context) => {
  needsChromium(context);
  const bytes = inShiftJis(EVERY_KIND);
  await visit(bytes, async ({ tab, url, requests }) => {
    const requested = () => new Set(requests.filter((request) => request.includes('yes-')));
    const waitFor = (name: string) =>
      expect.poll(() => requests.join(' '), { timeout: 30_000 }).toContain(name);
    await tab.waitForLoadState('load');
    for (const [selector, name] of [
      ['a', 'yes-next'],
      ['button', 'yes-action'],
      ['[formaction]', 'yes-button'],
    ]) {
      await tab.evaluate((selector) => document.querySelector(selector).click(), selector);
      await waitFor(name);
    }
    await expect
      .poll(() => requested().size, { timeout: 30_000 })
      .toBeGreaterThanOrEqual(EVERY_KIND.match(/yes-/g).length);

    const ours = targetsOf(bytes, url);
    expect(requests.filter((request) => !ours.includes(request))).toEqual([]);
  });
});

test.for([`0; URL = 'next page?q=ポ'ignored`, '0,next;page', '.0 url=../up'])(
  'a refresh of "%s" leads where it does in Chromium',
  async (content, context) => {
    needsChromium(context);
    const head = '<meta charset=shift_jis><link rel=icon href=data:,>';
    const bytes = inShiftJis(`${head}<meta http-equiv=refresh content="${content}">`);
    await visit(bytes, async ({ url, requests }) => {
      await expect.poll(() => requests, { timeout: 30_000 }).not.toEqual([]);
      expect(targetsOf(bytes, url)).toEqual(['data:,', requests[0]]);
    });
  },
);

test('relinking the saved pages there and back changes only their URLs', (context) => {
  needsShared(context);
  const prefix = 'https://mirror.test/copy/';
  const relinked = (html: string, rewrite) => {
    const page = edit(html);
    relink(page, rewrite);
    return page.toString();
  };
  const raws = (html: string) => findLinks(parse(html)).map((link) => link.raw);
  /** What lies between the links. */
  const rest = (html: string) => {
    const links = findLinks(parse(html)).sort((a, b) => a.start - b.start);
    return [...links, {}].map(({ start }, i) => html.slice(links[i - 1]?.end, start));
  };
  for (const { name, html } of loadPages()) {
    const there = relinked(html, ({ raw }) => (raw === '' ? null : prefix + raw));
    expect(raws(there), name).toEqual(raws(html).map((raw) => raw && prefix + raw));
    expect(rest(there), name).toEqual(rest(html));
    expect(relinked(there, ({ raw }) => raw.slice(prefix.length)) === html, name).toBe(true);
  }
});
