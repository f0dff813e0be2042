import { readFileSync } from 'node:fs';
import { NAMESPACES } from '@x/html-core/namespaces';
import { expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { PRESETS } from '../src/policy/presets.js';
import { math, svg } from './configs.js';

// Users store policies in files, so the sample and its result must stay as they are.
test('a stored policy with every key keeps its meaning', () => {
  const stored = readFileSync(new URL('fixtures/policy.json', import.meta.url), 'utf8');
  const pairs = [
    [
      '<p class="note x align-left" dir=rtl role=note data-a=1></p>',
      '<p class="note align-left" role="note" data-a="1"></p>',
    ],
    [
      '<a href=#a title=b download id=c></a>',
      '<a href="#post-a" download="" id="post-c" rel="noopener"></a>',
    ],
    [
      '<img src=cid:a><img src=http://h/><img src="data:image/gif,a">',
      '<img src="cid:a"><img><img src="data:image/gif,a">',
    ],
    ['<aside>a</aside><span>b</span><x-y>c</x-y><video>d</video>', 'b<video>d</video>'],
    ['<svg viewbox=1 xml:lang=en><g/></svg>', '<svg viewBox="1" xml:lang="en"></svg>'],
    ['<!--a--><?page 1><?cut><?php a><?other>', '<!--a--><?page 1?><?cut ?>'],
  ];
  const policy = createPolicy(JSON.parse(stored));
  expect(pairs.map(([input]) => [input, sanitize(input, policy)])).toEqual(pairs);
});

test.each([
  [{}, '<p id="a" data-b="c"><b id="a">d</b></p>'],
  [{ elements: ['p'] }, '<p id="a" data-b="c"></p>'],
  [{ elements: ['P'] }, ''],
  [{ elements: [{ name: 'p', namespace: null }] }, ''],
  [{ removeElements: ['b'], removeAttributes: ['id'] }, '<p data-b="c"></p>'],
  [{ replaceWithChildrenElements: ['p'], attributes: [] }, '<b>d</b>'],
  [{ attributes: [], dataAttributes: true }, '<p data-b="c"><b>d</b></p>'],
  [{ elements: [{ name: 'p', attributes: ['id'] }, 'b'] }, '<p id="a"><b id="a">d</b></p>'],
  [
    { elements: [{ name: 'p', removeAttributes: ['id'] }, 'b'], attributes: ['id'] },
    '<p><b id="a">d</b></p>',
  ],
  [{ elements: [], comments: true, processingInstructions: ['f'] }, '<!--e--><?f ?>'],
  [{ elements: [], removeProcessingInstructions: ['f'], comments: undefined }, '<?g ?>'],
])('%j means what the standard says', (config, output) => {
  expect(sanitize('<p id=a data-b=c><b id=a>d</b></p><!--e--><?f><?g>', createPolicy(config))).toBe(
    output,
  );
});

test.each([
  [null, 'the configuration must be an object, such as { "extends": "basic" }, but is null'],
  ['basic', 'but is "basic"'],
  [[], 'but is a list'],
  [new Map(), 'but is an instance of Map'],
  [policies.basic, 'the configuration must be an object'],
  [
    { allowedTags: [] },
    'the configuration has the unknown key "allowedTags". Its keys are elements,',
  ],
  [JSON.parse('{"__proto__":{}}'), 'unknown key "__proto__"'],
  [{ elements: 'p' }, 'elements must be a list, but is "p"'],
  [{ elements: null }, 'elements must be a list, but is null'],
  [{ elements: ['p', 1] }, 'elements[1] must be a string, or an object with a name, but is 1'],
  [{ elements: [{}] }, 'elements[0].name must be a string, but is missing'],
  [{ elements: [{ name: 'a', attrs: [] }] }, 'elements[0] has the unknown key "attrs"'],
  [
    { removeElements: [{ name: 'a', attributes: [] }] },
    'removeElements[0] has the unknown key "attributes"',
  ],
  [{ comments: 'false' }, 'comments must be true or false, but is "false"'],
  [{ extends: 'toString' }, 'extends must be one of "standard", "content", "basic", "text"'],
  [{ elements: [], unknownElements: 'keep' }, 'unknownElements must be one of "remove", "unwrap"'],
  [{ idPrefix: 'a b' }, 'idPrefix must be letters'],
  [{ schemes: ['https:'] }, 'schemes[0] must be a scheme, such as "https", but is "https:"'],
  [{ classes: { p: ['a b'] } }, 'classes.p[0] must be one class'],
  [{ forcedAttributes: { a: { 'b c': '' } } }, 'each key of forcedAttributes.a must be a name'],
  [{ forcedAttributes: { '*': {} } }, 'each key of forcedAttributes must be a name, but is "*"'],
  [{ forcedAttributes: { a: { rel: 1 } } }, 'forcedAttributes.a.rel must be a string'],

  [{ elements: ['p', { name: 'p' }] }, '"p" is in elements twice'],
  [{ elements: [], removeElements: [] }, 'elements and removeElements cannot both be given'],
  [{ attributes: [], removeAttributes: [] }, 'attributes and removeAttributes cannot both'],
  [{ processingInstructions: [], removeProcessingInstructions: [] }, 'cannot both be given'],
  [
    { extends: 'basic', elements: ['p'], removeElements: ['p'] },
    '"p" is in both elements and removeElements',
  ],
  [
    { elements: ['p'], replaceWithChildrenElements: ['p'] },
    '"p" is in both elements and replaceWith',
  ],
  [
    { removeElements: ['p'], replaceWithChildrenElements: ['p'] },
    '"p" is in both removeElements and',
  ],
  [{ replaceWithChildrenElements: ['html'] }, '"html" cannot be in replaceWithChildrenElements'],
  [{ replaceWithChildrenElements: [svg('svg')] }, '"svg svg" cannot be in'],
  [{ replaceWithChildrenElements: [math('math')] }, '"math math" cannot be in'],
  [
    { elements: [{ name: 'p', attributes: ['id'] }], attributes: ['id'] },
    '"id" is in both the attributes of "p" and attributes',
  ],
  [
    { elements: [{ name: 'p', attributes: ['id'] }], removeAttributes: ['id'] },
    'and removeAttributes',
  ],
  [
    { elements: [{ name: 'p', removeAttributes: ['id'] }], removeAttributes: ['id'] },
    '"id" is in both',
  ],
  [
    { elements: [{ name: 'p', removeAttributes: ['id'] }], attributes: [] },
    'but not in attributes',
  ],
  [{ elements: [{ name: 'p', attributes: [], removeAttributes: [] }] }, 'cannot both be given'],
  [{ dataAttributes: false }, 'dataAttributes needs an attributes list'],
  [
    { attributes: ['data-a'], dataAttributes: true },
    '"data-a" is in attributes, but dataAttributes is true',
  ],
  [
    { elements: [{ name: 'p', attributes: ['data-a'] }], attributes: [], dataAttributes: true },
    '"data-a" is in the attributes of "p"',
  ],

  [{ javascriptURLs: true }, 'javascriptURLs cannot be true, since a javascript: URL runs script'],
  [{ frames: ['https://h.example'] }, 'frames[0] must be a whole host'],
  [{ frames: ['*.h.example'] }, 'frames[0] must be a whole host'],
  [{ frames: ['h.example:a'] }, 'frames[0] must be a whole host'],
  [{ frames: ['h.example'], removeElements: ['iframe'] }, 'contradicts frames'],
  [{ frames: ['h.example'], schemes: ['http'] }, 'frames needs "https" in schemes'],
  [{ frames: ['h.example'], forcedAttributes: { iframe: { srcdoc: '' } } }, 'contradicts frames'],
  [{ styles: ['border-*'] }, 'styles[0] must be the whole name of a standard property'],
  [{ styles: ['--a'] }, 'styles[0] must be the whole name of a standard property'],
  [{ styles: [], removeAttributes: ['style'] }, 'contradicts styles'],
  [{ unknownElements: 'remove' }, 'unknownElements needs elements or extends'],
  [{ schemes: ['JavaScript'] }, '"javascript" cannot be in schemes'],
  [{ schemes: ['data'], dataImages: false }, '"data" is in schemes, but dataImages is false'],
  [
    { extends: 'basic', classes: { span: ['a'] } },
    '"span" is in classes, but the policy does not keep it',
  ],
  [
    { removeAttributes: ['class'], classes: { '*': ['a'] } },
    '"class" is in removeAttributes, which contradicts classes.*',
  ],
  [{ forcedAttributes: { iframe: { sandbox: '' } } }, '"iframe" is in forcedAttributes, but'],
  [{ forcedAttributes: { a: { onClick: 'a' } } }, 'forcedAttributes.a.onclick could run script'],
  [
    { forcedAttributes: { a: { href: ' javascript:a' } } },
    'forcedAttributes.a.href could run script',
  ],
  [
    { forcedAttributes: { set: { attributeName: 'href' } } },
    'forcedAttributes.set.attributeName could run script',
  ],
  [
    { extends: 'basic', forcedAttributes: { a: { href: 'ftp://h/' } } },
    'has a scheme that is not allowed',
  ],
])('%j is refused: %s', (config, message) => {
  expect(() => createPolicy(config)).toThrow(TypeError);
  expect(() => createPolicy(config)).toThrow(message);
});

function warningsOf(config) {
  const warnings = [];
  createPolicy(config, { onWarning: (message) => warnings.push(message) });
  return warnings;
}

test.each([
  [{ removeElements: ['STYLE'] }, '"STYLE" in removeElements matches nothing: write "style".'],
  [{ removeElements: ['svg'] }, `write { "name": "svg", "namespace": "${NAMESPACES.svg}" }`],
  [{ extends: 'basic', elements: ['mfrac'] }, '"mfrac" in elements does not match that of MathML'],
  [{ elements: ['linearGradient'] }, 'write { "name": "linearGradient", "namespace":'],
  [{ elements: [svg('clippath')] }, '"clippath" in elements matches nothing: write "clipPath"'],
  [{ elements: [{ name: 'g', namespace: 'svg' }] }, 'its namespace must be a whole URL'],
  [{ replaceWithChildrenElements: ['b i'] }, '"b i" in replaceWithChildrenElements is no name'],
  [{ elements: ['#text'] }, '"#text" in elements is no name'],
  [{ removeAttributes: ['data-*'] }, '"data-*" in removeAttributes is no name'],
  [{ attributes: [''] }, '"" in attributes is no name'],
  [{ elements: [{ name: 'td', attributes: ['colSpan'] }] }, 'in the attributes of "td" matches'],
  [{ attributes: ['viewbox'] }, 'write "viewBox"'],
  [{ removeAttributes: ['xlink:href'] }, `{ "name": "href", "namespace": "${NAMESPACES.xlink}" }`],
  [{ elements: ['iframe'] }, '"iframe" in elements has no effect: no policy keeps it'],
  [{ attributes: ['onclick'] }, '"onclick" in attributes has no effect'],
  [{ elements: ['table', 'tr', 'td'] }, 'add "tbody"'],
])('%j gets a warning: %s', (config, message) => {
  expect(warningsOf(config)).toEqual([expect.stringContaining(message)]);
});

test('sound configurations get no warning', () => {
  const configs = [
    ...Object.entries(PRESETS).flatMap(([name, parts]) =>
      parts().map((part) => ({ ...part, extends: name })),
    ),
    { removeElements: ['script', 'x-y', 'o:p'], removeAttributes: ['onclick', 'xml:lang', '@a'] },
    { elements: ['table', 'tr', 'td'], unknownElements: 'unwrap' },
    { extends: 'content', removeElements: ['table', 'tbody'] },
  ];
  expect(configs.flatMap(warningsOf)).toEqual([]);
  expect(() => createPolicy({}, { onWarning: true })).toThrow('Pass onWarning as a function.');
});

test('a policy cannot be changed, even through its configuration', () => {
  const config = { elements: ['p'], forcedAttributes: { p: { dir: 'auto' } } };
  const policy = createPolicy(config);
  config.elements.push('b');
  config.forcedAttributes.p.dir = 'rtl';
  expect(sanitize('<p><b>', policy)).toBe('<p dir="auto"></p>');
  expect([policy, policies, policies.content].map(Object.isFrozen)).toEqual([true, true, true]);
});
