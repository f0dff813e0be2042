import { NAMESPACES } from '@x/html-core/namespaces';

export const svg = (name) => ({ name, namespace: NAMESPACES.svg });
export const math = (name) => ({ name, namespace: NAMESPACES.math });

const POWERFUL = ['button', 'form', 'input', 'link', 'meta', 'select', 'style', 'textarea'];

/** Names the elements that a policy has to name, and does nothing else. */
export const NAMING = { forcedAttributes: Object.fromEntries(POWERFUL.map((name) => [name, {}])) };

/** Configurations that a browser takes too. Between them they use every key of the standard. */
export const browserConfigs = {
  empty: {},
  'remove lists': {
    removeElements: ['xmp', 'fieldset', 'b', svg('desc')],
    removeAttributes: ['id', 'style', { name: 'href', namespace: NAMESPACES.xlink }],
    removeProcessingInstructions: ['a'],
    comments: true,
  },
  'allow lists': {
    elements: [
      ...['div', 'p', 'b', 'i', 'ul', 'li', 'table', 'tbody', 'tr', 'td', 'script', 'template'],
      ...['style', 'xmp', 'noscript', svg('svg'), svg('style'), math('math'), math('mtext')],
      { name: 'a', attributes: ['href'], removeAttributes: ['title'] },
      { name: 'img', attributes: ['src', 'onerror'] },
    ],
    attributes: ['class', 'title'],
    dataAttributes: true,
    processingInstructions: [{ target: 'a' }],
  },
  'local lists': {
    elements: [
      ...['div', 'span', 'form', 'input', 'select', 'option', 'textarea', 'h1', 'pre'],
      { name: 'a', attributes: ['href'] },
      { name: 'p', removeAttributes: ['id'] },
    ],
    removeAttributes: ['class'],
  },
  unwrapping: {
    replaceWithChildrenElements: [
      'span',
      'font',
      'marquee',
      'center',
      'x-y',
      'tbody',
      'xmp',
      svg('foreignObject'),
      math('mtext'),
    ],
  },
};

/** Configurations with the keys that browsers lack. */
export const ownConfigs = {
  extended: {
    extends: 'content',
    elements: [
      'noscript',
      'style',
      'form',
      svg('svg'),
      svg('style'),
      svg('a'),
      math('math'),
      math('mglyph'),
    ],
    removeElements: ['h2'],
    attributes: ['style', 'href'],
    dataImages: true,
    classes: { '*': ['a'] },
    forcedAttributes: { a: { target: '_blank' }, p: { dir: 'auto' } },
  },
  unwrapped: { extends: 'standard', unknownElements: 'unwrap', schemes: ['https'], idPrefix: 'u-' },
  everything: { ...NAMING, comments: true },
  embeds: {
    extends: 'content',
    frames: ['video.example'],
    styles: ['color', 'background', 'list-style', 'cursor', 'content'],
    schemes: ['https'],
    removeElements: ['video', 'audio'],
  },
  'mail, offline': { extends: 'mail', remoteImages: false },
  'https alone': { schemes: ['https'], comments: true, idPrefix: 'u-' },
};

export const allConfigs = {
  standard: { extends: 'standard' },
  content: { extends: 'content' },
  mail: { extends: 'mail' },
  basic: { extends: 'basic' },
  text: { extends: 'text' },
  ...browserConfigs,
  ...ownConfigs,
};

/** A random configuration over so few names that it often contradicts itself. */
export function makeConfig(random) {
  const some = (items) => Array.from({ length: random.below(3) }, () => random.pick(items));
  const maybe = (chances) =>
    Object.fromEntries(
      Object.entries(chances).flatMap(([key, [chance, value]]) =>
        random.chance(chance) ? [[key, value]] : [],
      ),
    );
  const elements = [
    'p',
    { name: 'p' },
    'b',
    'B',
    'a',
    'script',
    svg('svg'),
    { name: 'b', namespace: '' },
  ];
  const attributes = [
    'id',
    { name: 'id', namespace: '' },
    'title',
    'href',
    'data-a',
    { name: 'href', namespace: NAMESPACES.xlink },
  ];
  const withLists = (item) => ({
    ...(typeof item === 'string' ? { name: item } : item),
    ...maybe({ attributes: [0.3, some(attributes)], removeAttributes: [0.2, some(attributes)] }),
  });
  return maybe({
    elements: [0.5, ['p', ...some([...elements, svg('a')])].map(withLists)],
    removeElements: [0.2, some(elements)],
    replaceWithChildrenElements: [0.2, some(elements)],
    attributes: [0.5, some(attributes)],
    removeAttributes: [0.2, some(attributes)],
    processingInstructions: [0.2, some(['a', { target: 'a' }, 'b'])],
    removeProcessingInstructions: [0.2, some(['a', 'b'])],
    comments: [0.3, random.chance(0.5)],
    dataAttributes: [0.3, random.chance(0.7)],
  });
}
