// No test measures time. These count the reads of a parent's `children`, which any slow way needs.
import { serialize } from '@x/html-ast';
import { selectAll } from '@x/html-query';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { fromDom, NodeFilter, parseDocument } from '../src/index.js';

const WIDTH = 20_000;

/** Counts the reads of a property that every pass over an element's siblings makes. */
function countReads(node, property) {
  const [value, counter] = [node[property], { reads: 0 }];
  Object.defineProperty(node, property, { get: () => ++counter.reads && value });
  return counter;
}

const isHeldApart = (parent) =>
  'get' in Object.getOwnPropertyDescriptor(fromDom(parent), 'children');

test.each([
  (list) => list.removeChild(list.firstChild),
  (list) => list.lastChild.remove(),
  (list) => list.childNodes[0].remove(),
  (list) => list.firstElementChild.remove(),
  (list) => list.children[0].remove(),
  (list) => list.children[list.children.length - 1].remove(),
  (list, i) => (i % 2 ? list.firstChild : list.lastChild).remove(),
  (list) => list.prepend(list.ownerDocument.createElement('li')),
  (list) => list.insertBefore(list.ownerDocument.createElement('li'), list.firstChild),
  (list) => list.insertAdjacentHTML('afterbegin', '<li>'),
  (list) => list.appendChild(list.firstChild),
])('a wide parent gets no new array in a loop of %s', (step) => {
  const list = parseDocument(`<ul>${'<li></li> '.repeat(WIDTH)}`).querySelector('ul');
  let stepsWithArray = 0;
  for (let i = 0; i < WIDTH / 4; i++) {
    step(list, i);
    if (!isHeldApart(list)) stepsWithArray++;
  }
  expect(stepsWithArray).toBeLessThan(100);
  expect(selectAll(fromDom(list), 'li').length).toBe(list.childElementCount);
  expect(isHeldApart(list)).toBe(false);
});

test('random changes to a wide parent leave what they leave in an array', () => {
  const random = new Random('wide parent');
  const document = parseDocument(`<div>${'<i></i>t'.repeat(600)}`);
  const parent = document.querySelector('div');
  const expected = [...parent.childNodes];
  const isElement = (node) => node.nodeType === 1;
  for (let i = 0; i < 6000; i++) {
    const { length } = expected;
    const index = random.pick([0, 1, length - 1, length - 2, random.below(length)]);
    if (random.chance(0.4)) expected.splice(index, 1)[0].remove();
    else {
      const node = random.chance(0.3)
        ? document.createElement(`x-${i}`)
        : document.createTextNode(i);
      const place = index + random.below(2);
      parent.insertBefore(node, expected[place] ?? null);
      expected.splice(place, 0, node);
    }
    expect(parent.firstElementChild).toBe(expected.find(isElement));
    expect(parent.lastElementChild).toBe(expected.findLast(isElement));
    expect(parent.childNodes[index]).toBe(expected[index]);
    if (i % 2000 !== 1999) continue;
    expect(isHeldApart(parent)).toBe(true);
    expect(parent.children.length).toBe(expected.filter(isElement).length);
    const html = expected.map((node) => node.outerHTML ?? node.data).join('');
    expect(serialize(fromDom(parent), { inner: true })).toBe(html);
  }
});

test.each([
  (document) => document.getElementsByTagName('a'),
  (document) => document.getElementsByClassName('a'),
  (document) => document.links,
  (document) => document.querySelector('p').children,
])('a loop that changes the members of %s searches for them only a few times', (listOf) => {
  const document = parseDocument(
    `<div></div><p>${'<a class=a href=x></a>'.repeat(300)}<a id=last></a>`,
  );
  const [elsewhere, last] = [document.querySelector('div'), document.getElementById('last')];
  const counter = countReads(fromDom(last), 'type');
  for (let i = 0; i < Math.min(listOf(document).length, 300); i++) {
    const link = listOf(document)[i];
    link.href = `${link.href}/`;
    link.classList.add('seen');
    link.textContent = 'text';
    elsewhere.append(document.createElement('hr'));
  }
  expect(document.querySelectorAll('.seen[href="x/"]').length).toBe(300);
  expect(counter.reads).toBeLessThan(30);
});

const ROWS = `<table>${'<tr><td><a class=a id=a%% href=x><b></b></a>'.repeat(300)}</table>`;
const make = (document, name) => document.createElement(name);

test.each([
  ({ links }) => links[0].remove(),
  ({ links }, i) => links[299 - i].remove(),
  ({ links }) => links[0].closest('tr').remove(),
  ({ links }) => links[0].replaceWith(...links[0].childNodes),
  ({ links }) => links[0].removeAttribute('href'),
  ({ links }, i) =>
    links[i].parentNode.appendChild(make(links[i].ownerDocument, 'p')).append(links[i]),
  (document) => document.getElementsByTagName('a')[0].remove(),
  (document) => document.getElementsByClassName('a')[0].classList.remove('a'),
  (document, i) => document.getElementById(`a${i}`).remove(),
  (document, i) => document.getElementById(`a${i}`).setAttribute('id', `b${i}`),
  (_, __, table) => table.deleteRow(0),
  (_, __, table) => table.insertRow().insertCell(),
  (_, __, table) => table.insertRow(0),
])('a loop of %s searches only a few times', (step) => {
  let id = 0;
  const document = parseDocument(ROWS.replaceAll('%%', () => id++));
  const table = document.querySelector('table');
  const counter = countReads(fromDom(table.createTFoot().insertRow()), 'type');
  const last = table.createTFoot().insertRow();
  for (let i = 0; i < 300; i++) step(document, i, table);
  expect(counter.reads).toBeLessThan(30);
  expect(last.isConnected).toBe(true);
});

test('live collections hold what a new search finds, through random changes', () => {
  const random = new Random('live collections');
  const document = parseDocument(
    `<table><tfoot><tr><thead><tr><tbody>${'<tr><td><p class=a><b id=x></b></p><td>'.repeat(30)}`,
  );
  const [table, body] = [document.querySelector('table'), document.querySelector('tbody')];
  const elements = [...table.querySelectorAll('*')];
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const rows = (parts) => all(table, parts.map((part) => `:scope > ${part} tr`).join());
  const lists = [
    [document.getElementsByTagName('*'), () => all(document, '*')],
    [body.getElementsByClassName('a'), () => all(body, '.a')],
    [document.getElementsByTagName('b'), () => all(document, 'b')],
    [body.children, () => all(body, ':scope > *')],
    [body.rows, () => all(body, ':scope > tr')],
    [table.rows, () => [['thead >'], ['tbody >', ''], ['tfoot >']].flatMap(rows)],
  ];
  const changes = [
    (element) => element !== body && element.remove(),
    (element) => element.classList.toggle('a'),
    (element) => element.setAttribute('id', random.pick(['', 'x', 'y', 'z'])),
    (element, other) => element.contains(other) || other.prepend(element),
    (element, other) => element.contains(other) || other.after(element),
    (element) => element.contains(body) || random.pick([body, table]).append(element),
    (element) => element.contains(body) || random.pick([...body.children, body]).before(element),
  ];
  for (let i = 0; i < 1500; i++) {
    const [element, other] = [random.pick(elements), random.pick(elements)];
    if (element !== body) random.pick(changes)(element, other);
    if (random.chance(0.3)) continue;
    for (const [list, search] of lists) {
      const indexes = new Map(search().map((each, index) => [each, index]));
      expect(Array.from(list, (each) => indexes.get(each))).toEqual([...indexes.values()]);
    }
    for (const id of 'xyz') {
      expect(document.getElementById(id)).toBe(document.querySelector(`#${id}`));
    }
  }
});

test('nothing recurses on depth', () => {
  const document = parseDocument('');
  let inner = document.body;
  for (let i = 0; i < 50_000; i++) inner = inner.appendChild(document.createElement('b'));
  inner.append('a', 'b');
  document.normalize();
  const copy = parseDocument('').adoptNode(document.body.cloneNode(true));
  expect(copy.isEqualNode(document.body)).toBe(true);
  expect(document.createTreeWalker(copy, NodeFilter.SHOW_TEXT).nextNode().data).toBe('ab');
  expect(document.compareDocumentPosition(inner)).toBe(20);
  expect(copy.getElementsByTagName('b').length).toBe(50_000);
  expect(copy.innerHTML.length).toBe(350_002);
});
