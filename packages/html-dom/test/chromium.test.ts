// Each test runs one function on our DOMParser and on Chromium's.
import { withChromium } from '@x/test-support/chromium';
import { needsChromium } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { beforeEach, expect, test } from 'vitest';
import { INTERFACES, PLAIN_ELEMENTS } from '../src/html/reflections.js';
import { DOMParser, interfaces, parseDocument } from '../src/index.js';
import { play } from './play.js';

beforeEach(needsChromium);

const SEQUENCES = Number(process.env.TAGSIFT_DOM_SEQUENCES ?? 60);

/** `run` returns lines, and uses nothing from outside. */
function compare(run, inputs) {
  return withChromium(async (tab) => {
    for (const input of inputs) {
      const call = `JSON.stringify((${run})(DOMParser, ${JSON.stringify(input)}))`;
      const theirs = JSON.parse(await tab.evaluate(call));
      const ours = run(DOMParser, input);
      const wrong = ours.flatMap((line, i) => (line === theirs[i] ? [] : `${line} ≠ ${theirs[i]}`));
      expect.soft(wrong.slice(0, run === play ? 1 : 400), `seed ${input.seed}`).toEqual([]);
      expect(ours.length).toBeGreaterThan(0);
    }
  });
}

test('random calls give the same results, trees and exceptions', () => {
  const pages = [
    '<!DOCTYPE html><title>T</title><div id=a class="a b">one<b>two</b><!--c--><a href=x name=a>3</a></div><p>',
    '<table><thead><tr><th>a<tbody><tr><td class=A>b<td></table><template><p>t</template><svg viewBox=1><a xlink:href=y>',
  ];
  const seeds = Array.from({ length: SEQUENCES }, (_, i) => new Random('dom', i).below(2 ** 32));
  return compare(
    play,
    seeds.map((seed) => ({ pages, seed, steps: 80 })),
  );
});

function reflectAll(Parser, rows) {
  const document = new Parser().parseFromString(
    '<base href="https://example.com/a/b">',
    'text/html',
  );
  const texts = [
    '',
    'x y',
    '0',
    '12px',
    '-3',
    '70000',
    'POST',
    'lazy',
    'rtl',
    'Reset',
    'row',
    '../c?d#e',
    'http://a:b/',
  ];
  const lines = [];
  for (const [tag, properties] of rows) {
    lines.push(`${tag} is ${document.createElement(tag)[Symbol.toStringTag]}`);
    for (const property of properties) {
      const element = document.createElement(tag);
      const read = () => `${typeof element[property]} ${element[property]}`;
      const results = [read()];
      for (const value of [null, -1, 0, 5, true]) {
        try {
          element[property] = value;
          results.push(Array.from(element.attributes, (each) => `${each.name}=${each.value}`));
        } catch (error) {
          results.push(error.name);
        }
      }
      for (const text of element.hasAttributes() ? texts : []) {
        element.attributes[0].value = text;
        results.push(read());
      }
      lines.push(...results.map((result, step) => `${tag}.${property} ${step}: ${result}`));
    }
  }
  return lines;
}

/** The README names these. */
const DIFFERING = /^script\.(async|referrerPolicy)$|^(input|select|textarea)\.autocomplete$/;

test('every element has the same interface, and reflects its attributes in the same way', () => {
  const settable = (...prototypes) =>
    prototypes
      .flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
      .filter(([name, { set }]) => set && !/^(style|(inner|outer)(HTML|Text))$/.test(name))
      .map(([name]) => name);
  const document = parseDocument('');
  const own = (tag) => settable(Object.getPrototypeOf(document.createElement(tag)));
  const tags = Object.values(INTERFACES).flatMap(([elements]) => elements.split(' '));
  const { Element, HTMLElement, HTMLMediaElement } = interfaces;
  return compare(reflectAll, [
    [
      ...tags.map((tag) => [tag, own(tag).filter((name) => !DIFFERING.test(`${tag}.${name}`))]),
      ...`${PLAIN_ELEMENTS} x-y blink`.split(/\s+/).map((tag) => [tag, []]),
      ['b', settable(Element.prototype, HTMLElement.prototype)],
      ['audio', settable(HTMLMediaElement.prototype)],
    ],
  ]);
});

/** Runs each statement on a new copy of a page, and shows what it gives. */
function runAll(Parser, { page, statements }) {
  const show = (value) => {
    if (value?.nodeType) return value.cloneNode().outerHTML;
    return typeof value === 'object' && value?.length >= 0 ? Array.from(value, show) : value;
  };
  return statements.map((statement) => {
    const document = new Parser().parseFromString(page, 'text/html');
    const run = new Function('document', '$', `return (${statement})`);
    return `${statement}: ${JSON.stringify(show(run(document, (id) => document.getElementById(id))))}`;
  });
}

test('forms have the same fields and values', () => {
  const page = `<form id=f name=login><label id=l>Q <input id=q name=q value="a&#10;b"></label>
    <input type=radio name=r id=r1 value=1 checked><input type=radio name=r id=r2 checked>
    <input type=checkbox id=c><input type=image><fieldset id=set><textarea id=t>\na\r\nb</textarea></fieldset>
    <select id=s><option disabled>x<optgroup><option id=o> a  b <option value=v label=L>c</optgroup></select>
    <select id=m multiple><option selected>1<option>2<option selected>3</select><button>Go</button></form>
    <input id=far form=f><label for=far></label><output id=out>7</output>`;
  const checked = "document.querySelectorAll(':checked')";
  const statements = [
    "[$('f').elements, $('f').length, $('f')[1], $('f').q, $('f').r, $('f').r.value, $('f').none]",
    "[document.forms.login, document.forms[0].elements.namedItem('far'), $('set').elements]",
    "[$('far').form, $('out').form, $('o').form, $('l').control, $('l').form, $('far').labels]",
    "[...$('f').elements].map((each) => [each.type, each.value, each.checked])",
    "[$('s').options, $('s')[2], $('s').selectedIndex, $('m').selectedOptions, $('out').value]",
    "[...$('s')].map((each) => [each.text, each.label, each.value, each.index, each.selected])",
    `$('r1').checked = true, $('c').checked = true, [$('r2').checked, ${checked}]`,
    `$('r2').checked = false, [$('r1').checked, $('f').r.value, ${checked}]`,
    `$('f').r.value = '1', ${checked}`,
    `$('s').value = 'v', $('m').selectedIndex = 1, [$('s').selectedIndex, ${checked}]`,
    `$('s').value = 'none', [$('s').value, $('s').selectedIndex, ${checked}]`,
    `$('s')[2].selected = true, $('s')[2].selected = false, $('m')[0].selected = false, ${checked}`,
    "$('q').value = 'new', [$('q'), $('q').value, $('q').cloneNode().value, $('q').defaultValue]",
    "$('t').value = 'x\\r\\ny', [$('t').value, $('t').textLength, $('t').defaultValue]",
    "((list) => ($('f').append(document.createElement('input')), $('far').remove(), list))($('f').elements)",
  ];
  const values = [
    ' a@b , c ',
    '1e3',
    '12.34',
    '.',
    '#AbC',
    '#A0B1C2',
    '2024-02-29',
    '2023-02-29',
    '2020-W53',
    '2021-W53',
    '2024-13',
    '10:00:00',
    '2024-01-01 10:00:00.50',
  ];
  for (const type of 'text url email number range color date month week time datetime-local'.split(
    ' ',
  )) {
    const each = `$('q').value = value, $('q').value`;
    statements.push(`$('q').type = '${type}', ${JSON.stringify(values)}.map((value) => (${each}))`);
  }
  return compare(runAll, [{ page, statements }]);
});

test('a form that the parser closes early has no fields', () => {
  const page = `<table><form id=a><input type=hidden><tr><td><input id=i type=radio name=r checked></form>
    <tr><form id=b><td><input type=radio name=r checked><select></select></form></table><input id=after>
    <div><form id=c></div><textarea></textarea><template><input></template>`;
  const statements = [
    '[...document.forms].map((form) => form.elements)',
    "[$('i').form, $('after').form, document.querySelectorAll(':checked')]",
    "((input) => (input.remove(), [input.form, $('a').elements]))($('i'))",
  ];
  return compare(runAll, [{ page, statements }]);
});

test('links, styles, data and lists behave the same', () => {
  const page = `<base href="https://u:p@example.com:81/a/b"><a id=a href="c?d#e" rel="x y x">t</a><a id=none></a>
    <p id=p data-a-b=1 data-c style="DISPLAY: None; color: red !important; color: blue; mso-x: 1; --My: A b">
    <svg id=svg class=k style="opacity:1"></svg>`;
  const parts =
    "'href origin protocol username password host hostname port pathname search hash'.split(' ')";
  const statements = [
    `${parts}.map((part) => [$('a')[part], $('none')[part]])`,
    "$('a').search = 'q=1 2', $('a').hash = '', $('none').host = 'x', [$('a'), $('none'), String($('a'))]",
    "document.querySelector('base').href = 'https://example.org/', [$('a').href, $('p').baseURI]",
    "document.querySelector('base').remove(), [$('a').href, $('p').baseURI, document.URL]",
    "[$('a').relList, $('a').relList.value, [...$('a').relList.entries()], $('a').text]",
    "[$('p').style, $('p').style.display, $('p').style.top, $('p').style.nothing, $('svg').style.opacity]",
    "[$('p').style.getPropertyPriority('color'), $('p').style.getPropertyValue('--My')]",
    "$('a').style.backgroundColor = 'red', $('a').style.cssFloat = 'left', $('a').style['z-index'] = 2, $('a')",
    "$('a').style.top = '1px; left: 0', $('a').style.setProperty('top', '1px', 'x'), $('a')",
    "$('a').style = 'top:1px;left:2px', $('a').style.top = '', [$('a').style.removeProperty('left'), $('a')]",
    "$('p').dataset.fooBar = 2, delete $('p').dataset.c, [{ ...$('p').dataset }, 'aB' in $('p').dataset]",
    "[$('svg').className.baseVal, String($('svg').className), $('svg').classList]",
    '[Object.keys(document.body.children), 0 in document.links, 9 in document.links, document.links.a]',
    "[$('a').attributes.href.value, Object.keys($('a').attributes), [].map.call(document.links, String)]",
    "document.implementation.createHTMLDocument('a  b').documentElement.outerHTML",
    "document.implementation.createDocumentType('html', 'p', 's').publicId",
    "document.body = document.createElement('body'), document.dir = 'RTL', [document.dir, document.links]",
  ];
  return compare(runAll, [{ page, statements }]);
});

test('snippets from a console give the same', () => {
  const page = `<base href="https://example.com/a/"><title> Tea  shop </title><meta name=description content=Green>
    <link rel="icon canonical" href=/c><meta property=og:image content=i.png><h1 id=h>Tea</h1><h2>Green</h2>
    <div id=d class="Card on" data-id=7 style="background:#fff url(a.png) no-repeat;margin-top:9px;margin:1px 2px">
    <a href="b?x=1#y" download>B</a> <a href=mailto:a@b.c>M</a><img src=i.png srcset="j.png 2x" alt=I width=20></div>
    <p id=p style="background-image:url('b c.png');padding:1px calc(1em + 2px) 3px;padding-left:4px">a<br>b<!--c--></p>
    <table id=t><tr><th>N<th>P<tr><td>b<td>2<tr><td>a<td>1</table><ul id=u><li>3<li>1<li>2</ul>
    <form id=f><input name=q value=1><select id=s name=s><option>x<option selected>y<optgroup><option>z</select></form>
    <script type=application/ld+json>{"name":"Tea"}</script><noscript><img src=n.png></noscript>
    <svg><a href=s><use xlink:href=#i /></a></svg><video><source src=v.mp4></video><time datetime=2020>T</time>`;
  const $$ = (selector) => `[...document.querySelectorAll('${selector}')]`;
  const statements = [
    `${$$('div a')}.map((a) => [a.href, a.hostname, new URL(a.href).searchParams.get('x'), a.download])`,
    '[...document.images].map((img) => [img.src, img.srcset, img.alt, img.width, img.loading])',
    `[document.title, document.querySelector('meta[name=description]').content, ${$$('link[rel~=canonical]')}[0].href]`,
    `JSON.parse(${$$('script[type="application/ld+json"]')}[0].text).name`,
    `${$$('h1,h2')}.map((h) => '#'.repeat(h.tagName[1]) + h.textContent + h.nextElementSibling.localName)`,
    "Array.from($('t').rows, (row) => Array.from(row.cells, (cell) => cell.innerText).join())",
    "[].slice.call($('t').rows, 1).reverse().forEach((row) => $('t').tBodies[0].appendChild(row)), $('t').innerHTML",
    "$('u').append(...[...$('u').children].sort((a, b) => a.textContent - b.textContent)), $('u').outerHTML",
    "Object.fromEntries([...$('d').attributes].map(({ name, value }) => [name, value]))",
    "Object.fromEntries([...$('f').elements].map((field) => [field.name, field.value]))",
    "[JSON.stringify($('d').dataset), JSON.stringify($('h')), String($('h')), String($('d').classList)]",
    "[$('d').style.backgroundImage.slice(5, -2), $('p').style.backgroundImage, $('d').style.marginTop, $('d').style.marginLeft]",
    "['Top', 'Right', 'Bottom', 'Left'].map((side) => $('p').style['padding' + side])",
    "$('d').style.marginTop = '5px', $('p').style.padding = '6px', [$('d').style.marginTop, $('p').style.paddingLeft]",
    "$('s').remove(0), $('s').remove(7), $('f').innerHTML",
    "$('s').remove(), $('f').innerHTML",
    "[null, 0, 3, 9, $('s')[1]].map((at) => $('s').add(document.createElement('option'), at)), $('s').innerHTML",
    "((card) => [card.matches('.card'), card.closest('#D'), card.querySelector('.ON a')])($('d').cloneNode(true))",
    "((walker) => [walker.nextNode().data, walker.nextNode()])(document.createTreeWalker($('p'), 128))",
    `${$$('script,noscript,svg,table,form')}.forEach((each) => each.remove()), document.body.textContent`,
    `${$$('br')}.forEach((br) => br.replaceWith('\\n')), $('p').normalize(), [...$('p').childNodes].map((node) => node.data)`,
    `[${$$('source')}[0].src, ${$$('time')}[0].dateTime, ${$$('use')}[0].getAttribute('xlink:href')]`,
    `${$$('[*|href]:not(link, base)')}.map((each) => each.href.baseVal ?? each.href)`,
    `${$$('li:nth-child(odd), div:has(> img), :is(td, th):last-child')}.map((each) => each.nodeName)`,
    '[document.doctype, document.compatMode, document.documentElement.lang, document.scripts.length]',
  ];
  return compare(runAll, [{ page, statements }]);
});
