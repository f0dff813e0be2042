import { createElement, createText, parseFragment } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';
import { describe, expect, test, vi } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { math, NAMING, svg } from './configs.js';

const everything = createPolicy({ ...NAMING, comments: true, removeProcessingInstructions: [] });
const attributes = [
  ...splitOnWhitespace(`href ping srcset data-src action formaction poster cite background http-equiv
    content fill attributeName values style src`),
  { name: 'href', namespace: NAMESPACES.xlink },
];
const anyScheme = createPolicy({ ...NAMING, attributes });
const httpsAlone = createPolicy({ ...NAMING, attributes, schemes: ['https'] });

describe('whatever the policy', () => {
  test('what the standard calls unsafe goes', () => {
    const html =
      '<base><embed><iframe></iframe><object>a</object><script>b</script><svg><script/><use/></svg>';
    const elements = [
      'base',
      'embed',
      'iframe',
      'object',
      'script',
      svg('svg'),
      svg('script'),
      svg('use'),
    ];
    expect(sanitize(html, createPolicy({ elements }))).toBe('<svg></svg>');
    expect(
      sanitize('<script>a</script>', createPolicy({ replaceWithChildrenElements: ['script'] })),
    ).toBe('');
    expect(sanitize('<frame>', everything, { context: 'frameset' })).toBe('');
  });

  test('every attribute that starts with "on" goes', () => {
    const policy = createPolicy({ attributes: ['onclick', 'onmade', 'open'] });
    expect(sanitize('<p ONCLICK=a onmade=b open>', policy)).toBe('<p open=""></p>');
  });

  test.each(['href', 'xlink:href', 'x:href', 'onclick'])('%s cannot be animated', (name) => {
    expect(
      sanitize(`<svg><set attributeName=${name} /><animate attributeName=x />`, everything),
    ).toBe('<svg><set></set><animate attributeName="x"></animate></svg>');
  });

  test('the content of a template is sanitized too', () => {
    expect(sanitize('<template><img onerror=a><script></script></template>', everything)).toBe(
      '<template><img></template>',
    );
  });
});

describe('an address', () => {
  test.each([
    ...['<a href="$">', '<area ping="/a $">', '<img srcset="/a 1x,$ 2x">', '<img data-src="$">'],
    ...['<form action="$">', '<input formaction="$">', '<video poster="$">', '<q cite="$">'],
    ...[
      '<link href="$">',
      '<table background="$">',
      `<meta http-equiv=Refresh content="0; URL='$'">`,
    ],
    ...['<svg><a xlink:href="$">', '<svg><image href="$">', '<svg><g fill="url($)">'],
    ...[
      '<svg><animate attributeName=fill values="url($)">',
      '<math href="$">',
      '<math xlink:href="$">',
    ],
    ...['<p style="background:URL( $)">', `<p style="background:image-set('/a' 1x, '$' 2x)">`],
    ...[
      '<style>@import "$";</style>',
      '<style>@import/**/"$";</style>',
      '<style>a{b:\\75rl($)}</style>',
    ],
    ...[`<p style="top:src('$')">`, `<p style="top:image('$')">`, '<p style="top:a(@b)url($)">'],
    ...[
      `<p style="top:image-set(url(a) calc({}),'$')">`,
      '<style>@function --a(--b:url($)){}</style>',
    ],
    ...['<svg><style>a{b:u<g/>rl($)}</style>', '<noscript><img src="$"></noscript>'],
  ])('is judged in %s', (place) => {
    const isKept = (address, policy) =>
      sanitize(place.replace('$', address), policy).includes(address);
    expect([
      isKept('https://h/', httpsAlone),
      isKept('/b', httpsAlone),
      isKept('ftp://h/', anyScheme),
    ]).toEqual([true, true, true]);
    expect([isKept('ftp://h/', httpsAlone), isKept('javascript:a', anyScheme)]).toEqual([
      false,
      false,
    ]);
  });

  test('has the scheme that the URL parser finds', () => {
    const marks = [
      '',
      ' ',
      '\t',
      '\n',
      '\r',
      '\f',
      '\x01',
      '\x7f',
      '\u00a0',
      '\u212a',
      '/',
      '\\',
      '#',
      '?',
      '%',
      '1',
      '+',
      ':',
    ];
    for (const mark of marks) {
      for (const href of [`${mark}JavaScript:a`, `java${mark}script:a`, `https${mark}:a`]) {
        const { protocol } = new URL(href, 'https://h/');
        const link = createElement('a', { href });
        expect(sanitize(link, everything).includes('href'), href).toBe(protocol !== 'javascript:');
        expect(sanitize(link, httpsAlone).includes('href'), href).toBe(protocol === 'https:');
      }
    }
  });

  test('cannot hide from the schemes in a comment that Outlook reads', () => {
    const html = '<!--[if mso]><a href="ftp://h/"><![endif]--><!--[a]-->';
    expect(sanitize(html, createPolicy({ comments: true, schemes: ['https'] }))).toBe('<!--[a]-->');
    expect(sanitize(html, everything)).toBe(html);
  });

  test.each(['var(--a)', "var(--a, 'b')", 'v\\61r(--a)', "if(else: 'a')", '--a()', 'env(a)'])(
    'that %s puts together could be any, and goes',
    (value) => {
      expect(sanitize(`<p style="top:image-set(${value} 1x)">`, httpsAlone)).toBe('<p></p>');
      const plain = `<p style="top:${value} url(a)"></p>`;
      expect(sanitize(plain, httpsAlone)).toBe(plain);
    },
  );

  test('goes with a url() that is malformed', () => {
    expect(sanitize('<p style="top:url(javascript:a())">', anyScheme)).toBe('<p></p>');
  });

  test('is found in CSS behind escapes, and not in selectors or other strings', () => {
    expect(sanitize('<p style="top:url(\'\\66 t\\\np:a\')">', httpsAlone)).toBe('<p></p>');
    const sheet = '<style>a[href^="javascript:"]::after{content:"Note: a"}</style>';
    expect(sanitize(sheet, httpsAlone)).toBe(sheet);
  });
});

describe('the result is read back as it was meant', () => {
  test.each([
    [
      'a link that unwrapping leaves in a link',
      '<a href=a>a<marquee><a href=b>b</a></marquee></a>',
      '<a href="a">a</a><a href="b">b</a>',
    ],
    [
      'a block left in a paragraph',
      '<p><button><div>a</div></button></p>',
      '<p></p><div>a</div><p></p>',
    ],
    ['an item left in an item', '<li>a<fieldset><li>b', '<li>a</li><li>b</li>'],
    ['a term left in a definition', '<dd>a<fieldset><dt>b', '<dd>a</dd><dt>b</dt>'],
    ['a heading left in a heading', '<h1><font><h2>a', '<h1></h1><h2>a</h2>'],
    ['a ruby text left in another', '<ruby><rt><font><rt>a', '<ruby><rt></rt><rt>a</rt></ruby>'],
    [
      'the first newline of a <pre>',
      '<pre>\n\na</pre><pre><font>\nb</pre>',
      '<pre>\n\na</pre><pre>\n\nb</pre>',
    ],
    ['a carriage return', '<p title="&#13;">&#13;', '<p title="&#13;">&#13;</p>'],
  ])('%s', (_, input, output) => {
    expect(sanitize(input)).toBe(output);
    expect(sanitize(output)).toBe(output);
  });

  test('text that unwrapping leaves in a row', () => {
    const policy = createPolicy({ replaceWithChildrenElements: ['td'] });
    expect(sanitize('<table><td>a', policy)).toBe('a<table><tbody><tr></tr></tbody></table>');
  });

  test('a table whose policy forgets <tbody>', () => {
    const policy = createPolicy({ elements: ['table', 'tr', 'td'], unknownElements: 'unwrap' });
    expect(sanitize('<table><td>a', policy)).toBe('<table><tr><td>a</td></tr></table>');
  });

  test('an element that unwrapping moves to another namespace', () => {
    const policy = createPolicy({
      elements: [svg('script'), svg('iframe'), math('a')],
      unknownElements: 'unwrap',
    });
    expect(sanitize('<svg><iframe src=a>a</iframe></svg><math><a>b</a></math>', policy)).toBe('b');
  });

  test('raw text that a change of namespace would turn into tags', () => {
    const html = '<math><mtext><table><mglyph><style><img src=a onerror=b></style>';
    expect(sanitize(html, everything)).toBe(
      '<math><mtext><mglyph></mglyph><table></table></mtext></math>',
    );
  });

  test('raw text that an older parser would take for tags', () => {
    expect(sanitize('<select><style><input></style><style>a</style>', everything)).toBe(
      '<select><style>a</style></select>',
    );
  });

  test.each([
    ['<select><math><script>a</script></math>b</select>', 'div', '<select><math></math>b</select>'],
    ['<svg><desc><select><textarea>', 'div', '<svg><desc><select></select></desc></svg>'],
    ['<svg><input/><g/></svg>a', 'option', '<svg><g></g></svg>a'],
    ['<select></select><svg></svg>', 'div', '<select></select><svg></svg>'],
  ])('%s in %s, by an older parser too', (input, context, output) => {
    expect(sanitize(input, everything, { context })).toBe(output);
  });

  test('<plaintext>, which nothing ends', () => {
    expect(sanitize('<plaintext><b>', everything)).toBe('&lt;b&gt;');
  });

  test.each([
    ['<noscript><img src=a onerror=b>&lt;</noscript>', '<noscript><img src="a">&lt;</noscript>'],
    ['<noscript><p title="</noscript><img onerror=b>">', '<noscript></noscript><img>"&gt;'],
    ['<noscript><noscript><!--a</noscript>-->', '<noscript><!--a--></noscript>--&gt;'],
  ])('%s, with scripting on or off', (input, output) => {
    expect(sanitize(input, everything)).toBe(output);
  });

  test('a tree that no parser would give', () => {
    const fragment = parseFragment('<!--a--><b>b</b>');
    fragment.children[0].text = '--><script>a</script>';
    fragment.children[1].attributes.push({ name: 'x onclick', value: 'a' });
    expect(sanitize(fragment, everything)).toBe('<!---->--&gt;<b x="">b</b>');
    const style = createElement('style', {}, [createText('</style><img onerror=a>')]);
    expect(sanitize(style, everything)).toBe('<style></style><img>');
  });
});

describe('where no stable markup is reached', () => {
  test('only the words are kept', () => {
    // Without scripting, the <div> closes the <p>, and <mglyph> becomes an element of MathML.
    const policy = createPolicy({
      elements: ['noscript', 'p', 'div', 'mglyph', math('math'), math('mi')],
    });
    const html = '<math><mi><p><noscript><div></div></noscript><mglyph>a</mglyph></p></mi></math>b';
    const onRemove = vi.fn();
    expect(sanitize(html, policy, { onRemove })).toBe('a\nb');
    expect(onRemove.mock.calls).toEqual([
      [{ type: 'tags', name: '', reason: 'unstable', start: 0, end: html.length }],
    ]);
  });

  test.each(['script', 'svg script', 'style', 'XMP', 'noscript'])(
    'nothing is kept in the context %s',
    (context) => {
      expect(sanitize('a</style></script>', policies.text, { context })).toBe('');
    },
  );

  test('no HTML element can end an SVG context', () => {
    expect(sanitize('<p>a</p><g></g>', everything, { context: 'svg' })).toBe('a<g></g>');
    expect(sanitize('<p>a</p>', everything, { context: 'svg foreignObject' })).toBe('<p>a</p>');
  });
});
