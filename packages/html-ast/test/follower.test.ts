import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Random } from '@x/test-support/random';
import { makeSoup } from '@x/test-support/soup';
import { expect, test } from 'vitest';
import { LimitError, parse, TreeFollower, walk } from '../src/index.js';

/** Every call that a listener gets, with the pieces of a text joined. */
function follow(chunks, options?) {
  const events = [];
  const name = (state) => state?.tagName ?? '#document';
  const follower = new TreeFollower(
    {
      onOpen(element, parent) {
        events.push({ ...element, type: 'open', parent: name(parent), children: [] });
        return events.at(-1);
      },
      onClose: (open, span) => events.push({ type: 'close', open, ...span }),
      onEarlyEndTag: (open, span) => events.push({ type: 'early', open, ...span }),
      onMove: (open, parent) => events.push({ type: 'move', open, parent: name(parent) }),
      onComment: (token, parent) => events.push({ ...token, parent: name(parent) }),
      onText(token, parent) {
        const last = events.at(-1);
        if (last?.type === 'text' && last.parent === name(parent)) last.text += token.text;
        else events.push({ type: 'text', text: token.text, parent: name(parent) });
      },
    },
    options,
  );
  for (const chunk of chunks) follower.write(chunk);
  follower.end();
  return events;
}

/** The events in a line: `+a` opens, `-a` closes, and `-a!` closes with an end tag. */
function story(html, options?) {
  const words = follow([html], options).map((event) => {
    if (event.type === 'text' || event.type === 'comment') return `${event.parent}:${event.text}`;
    if (event.type === 'move') return `${event.parent}>${event.open.tagName}`;
    if (event.open === undefined) return `+${event.tagName}`;
    const sign = event.type === 'close' ? '-' : '~';
    return `${sign}${event.open.tagName}${event.start < event.end ? '!' : ''}`;
  });
  return words
    .join(' ')
    .replace('+html +head -head +body ', '')
    .replace(/ -body -html$/, '');
}

test.each([
  ['<ul><li>a<li>b</ul>c', '+ul +li li:a -li +li li:b -li -ul! body:c'],
  ['<table><td>a</table>', '+table +tbody +tr +td td:a -td -tr -tbody -table!'],
  ['<br><svg><g/></svg></p>', '+br -br +svg +g -g -svg! +p -p!'],
  ['<p><b>a<p>b', '+p +b b:a -b -p +p +b b:b -b -p'],
  ['<b>1<p>2</b>3</p>', '+b b:1 +p p:2 -b! body>p p:3 -p!'],
  ['<b><i><p></b>x', '+b +i +p -i -b! +i i>p p:x -p -i'],
  ['<table>a<i>b</table>', '+table body:a +i i:b -i -table!'],
  ['<form><div></form>a</div>b', '+form +div div:a -div! -form body:b'],
  ['<p></body><!--a--></html><!--b-->c', '+p ~body! html:a ~html! #document:b p:c -p'],
  ['<head> a', '+html +head head:  -head +body body:a'],
  ['<head></head><title>a</title>', '+html +head -head! +title title:a -title! +body'],
])('follows %s', (html, expected) => {
  expect(story(html)).toBe(expected);
});

test('reads noscript as text with scripting', () => {
  expect(story('a<noscript><b>', { scripting: true })).toBe(
    'body:a +noscript noscript:<b> -noscript',
  );
});

test('elements open and close as in the tree, wherever the chunks are cut', () => {
  let compared = 0;
  for (let seed = 0; seed < 3000; seed++) {
    const random = new Random('follower', seed);
    const { input } = makeSoup(random);
    const events = follow([input]);
    expect(JSON.stringify(follow(random.chunks(input, 4))), input).toBe(JSON.stringify(events));

    const closes = events.filter(({ type }) => type === 'close');
    expect(new Set(closes.map(({ open }) => open)).size, input).toBe(closes.length);
    expect(events.filter(({ type }) => type === 'open').length, input).toBe(closes.length);

    const isRearranged = events.some(({ type }) => type === 'move');
    if (isRearranged || /<frameset|<selectedcontent/i.test(input)) continue;
    const endOf = ({ tagName }, { end }) => (/^(html|body|form|a)$/.test(tagName) ? '' : end);
    const followed = closes.map((close) => {
      const { tagName, start, parent } = close.open;
      return `${parent} > ${tagName} ${start} ${endOf(close.open, close)}`;
    });
    const built = [...walk(parse(input, { templateFor: false }), { templates: true })]
      .filter(({ type }) => type === 'element')
      .map((element) => {
        const { type, tagName = type === 'fragment' ? 'template' : '#document' } = element.parent;
        return `${tagName} > ${element.tagName} ${element.start} ${endOf(element, element)}`;
      });
    expect(followed.sort(), input).toEqual(built.sort());
    compared++;
  }
  expect(compared).toBeGreaterThan(2000);
});

test('text is reported as it arrives, and offset says how far', () => {
  const texts = [];
  const follower = new TreeFollower({ onOpen() {}, onText: ({ text }) => texts.push(text) });
  follower.write('<!doctype html><script>a</scr');
  expect([texts, follower.offset, follower.mode]).toEqual([['a'], 24, 'no-quirks']);
});

test.each([
  ['siblings', () => '<p class=a>text<br><!--c-->'],
  ['one text', () => 'text &amp; more text '],
  ['new names', (n) => `<x${n}></x${n}>`],
  ['templates and selects', () => '<template>a</template><select><option>a</select>'],
  ['piled-up formatting', (n) => (n < 3 ? '<b>' : `<b id=${n}></b>`)],
  ['misnested formatting', () => '<i><div>a</i></div>'],
  ['repeated bodies', (n) => `<body a${n}>`],
])('memory does not grow with %s', (_, piece) => {
  setFlagsFromString('--expose-gc');
  const heap = () => runInNewContext('gc')() ?? process.memoryUsage().heapUsed;
  const follower = new TreeFollower({ onOpen() {} });
  const feed = (from) => {
    for (let n = from; n < from + 50_000; n += 100) {
      const pieces = Array.from({ length: 100 }, (_, i) => piece(n + i));
      follower.write(pieces.join(''));
    }
    return heap();
  };
  const before = feed(0);
  expect(feed(50_000) - before).toBeLessThan(500_000);
  follower.end();
});

test('limits and wrong arguments are refused', () => {
  expect(() => follow(['<div>'.repeat(9)], { limits: { maxDepth: 9 } })).toThrow(LimitError);
  expect(() => follow(['<a b="', 'c'.repeat(9)], { limits: { maxTokenLength: 9 } })).toThrow(
    LimitError,
  );
  const markers = `<table>${'<td><object>'.repeat(20)}`;
  expect(() => follow([markers], { limits: { maxDepth: 9 } })).toThrow(LimitError);
  expect(() => new TreeFollower({})).toThrow(/onOpen/);
});
