import { describe, expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { rows } from './rows.js';

describe('standard', () => {
  rows(policies.standard, [
    ['drops images, classes and ids', '<p class=a id=b lang=en><img src=c>d', '<p lang="en">d</p>'],
    ['drops an unknown element with its text', 'a<x-y>b</x-y><font>c</font>d', 'ad'],
    [
      'keeps any scheme but javascript',
      '<a href=ftp://h/>a</a><a href=javascript:b>b</a>',
      '<a href="ftp://h/">a</a><a>b</a>',
    ],
    [
      'keeps drawings and formulas',
      '<svg viewBox="0 0 1 1"><path d="M0 0"></path></svg><math><mi>x</mi></math>',
    ],
    [
      'tells names apart by namespace',
      '<circle>a</circle><svg><abbr>b</abbr><use/></svg>',
      '<svg></svg>',
    ],
    ['drops comments and instructions', 'a<!--b--><?c d>e', 'ae'],
    [
      'drops the content of a template',
      '<p><?marker name="x"></p><template for=x>a</template>',
      '<p></p>',
    ],
  ]);
});

describe('content', () => {
  rows(undefined, [
    [
      'the words of an unknown element are kept',
      '<p onclick="go()"><font color=red>Ripe</font> <my-tag>figs</my-tag><script>go()</script></p>',
      '<p>Ripe figs</p>',
    ],
    [
      'a link still finds its heading',
      '<a href="#target">Jump</a><h2 id="target">Target</h2>',
      '<a href="#user-content-target">Jump</a><h2 id="user-content-target">Target</h2>',
    ],
    [
      'keeps a table',
      '<table><tbody><tr><th scope="row">a</th><td colspan="2">b</td></tr></tbody></table>',
    ],
    [
      'keeps images',
      '<picture><source srcset="a.avif 2x" type="image/avif"><img src="/a.png" alt="A"></picture>',
    ],
    [
      'keeps the language of code',
      '<pre><code class="wide language-js">a</code></pre>',
      '<pre><code class="language-js">a</code></pre>',
    ],
    [
      'keeps mail and telephone links',
      '<a href="mailto:a@h.example">a</a><a href="tel:1">b</a><a href="//h.example/">c</a>',
    ],
    [
      'drops other schemes',
      '<a href=ftp://h/>a</a><img src="data:image/png;base64,AA==">',
      '<a>a</a><img>',
    ],
    ['drops styles', '<style>p{}</style><p style="top:0">a', '<p>a</p>'],
    [
      'keeps the words of a form, but not of its controls',
      '<form>a<input value=b><select><option>c</select><textarea>d</textarea></form>',
      'a',
    ],
    [
      'drops frames and what stands in for them',
      '<iframe>a</iframe><object>b</object><noframes>c</noframes><noscript>d</noscript>',
      '',
    ],
    [
      'drops the head of a page',
      '<!doctype html><html><head><title>a</title></head><body><p>b',
      '<p>b</p>',
    ],
    ['keeps the words that a drawing shows', '<svg><title>a</title><text>b</text></svg>', 'b'],
    ['escapes the text of <xmp>', '<xmp><b></xmp>', '&lt;b&gt;'],
    [
      'keeps apart the words of blocks that go',
      'a<center>b</center><b>c</b><center><p>d</p></center>e',
      'a\nb\n<b>c</b><p>d</p>e',
    ],
    ['keeps an image apart from the next block', '<center><img></center>a', '<img>\na'],
  ]);
});

describe('basic', () => {
  rows(createPolicy({ extends: 'basic', elements: ['source'] }), [
    ['drops the sources of a video with it', '<video><source>a</video>', 'a'],
  ]);
  rows(policies.basic, [
    [
      'marks every link',
      '<a rel=me href=/a target=_top>a</a>',
      '<a href="/a" rel="nofollow ugc noopener">a</a>',
    ],
    [
      'keeps what a comment needs',
      '<blockquote><p><em>a</em><br><code>b</code></p></blockquote><ol start="2"><li>c</li></ol>',
    ],
    [
      'keeps the lines of code pasted from an editor',
      '<pre><div>if a: </div><div>  b</div></pre>',
      '<pre>if a: \n  b</pre>',
    ],
    [
      'keeps only the words of the rest',
      '<h1 id=a>a</h1><img src=b><table><td>c<td>d</table>',
      'a\nc d',
    ],
  ]);
});

describe('text', () => {
  rows(policies.text, [
    [
      'words stay apart when blocks go',
      '<div>Sow early.</div><div>Water <span>of</span>ten.</div>',
      'Sow early.\nWater often.',
    ],
    ['is still escaped', '<b>1 < 2 &amp; &lt;i></b>', '1 &lt; 2 &amp; &lt;i&gt;'],
    [
      'parts lines, rows and cells',
      'a<br>b<table><tr><td>c<td>d<tr><td>e</table><ul><li>f<li>g</ul>',
      'a\nb\nc d\ne\nf\ng',
    ],
    ['adds no newline where there is one', '<p>a</p>\n  <p>b\n</p><p>c</p>', 'a\n  b\nc'],
    ['adds no space where there is some', '<table><td>a <td>b<td>\nc</table>', 'a b\nc'],
    ['leaves out code', 'a<script>b</script><style>c</style><template>d</template>', 'a'],
  ]);
});

describe('idPrefix', () => {
  rows(createPolicy({ idPrefix: 'u-' }), [
    [
      'goes before ids and names, once',
      '<img id=a name=b><p id=u-c><i id>',
      '<img id="u-a" name="u-b"><p id="u-c"><i id=""></i></p>',
    ],
    [
      'goes before references',
      '<label for=a aria-describedby="b c"></label><img usemap=#d>',
      '<label for="u-a" aria-describedby="u-b u-c"></label><img usemap="#u-d">',
    ],
    [
      'goes before references in SVG',
      '<svg><a xlink:href=" #a" fill="url(#b) #fff"/></svg>',
      '<svg><a xlink:href=" #u-a" fill="url(#u-b) #fff"></a></svg>',
    ],
    [
      'leaves links that name nothing here',
      '<a href="#"></a><a href="#top"></a><a href="/a#b"></a><a href="#:~:text=a"></a>',
    ],
    [
      'follows a link to an element named top',
      '<a name=top></a><a href=#top></a>',
      '<a name="u-top"></a><a href="#u-top"></a>',
    ],
    ["leaves MathML's form", '<math><mo form="prefix" mathcolor="#fff"></mo></math>'],
  ]);
});

describe('classes', () => {
  rows(createPolicy({ attributes: [], classes: { '*': ['a'], P: ['b', 'c-*'], i: [] } }), [
    [
      'keeps those listed for the element or for all',
      '<p class="c-1 x  b a c"><b class="b a">',
      '<p class="c-1 b a"><b class="a"></b></p>',
    ],
    ['drops the attribute when none is left', '<i class=b></i>', '<i></i>'],
  ]);
  rows(createPolicy({ classes: { p: [] } }), [
    ['leaves the classes of other elements', '<p class=a><b class=a>', '<p><b class="a"></b></p>'],
  ]);
});

describe('forcedAttributes', () => {
  rows(
    createPolicy({
      forcedAttributes: { a: { target: '_blank', title: '"<' }, svg: { viewBox: '0' } },
    }),
    [
      [
        "replaces the element's own, and is escaped",
        '<a target=x id=a>',
        '<a id="a" target="_blank" title="&quot;&lt;"></a>',
      ],
      [
        'applies in SVG too',
        '<svg viewBox=1><a/></svg>',
        '<svg viewbox="0"><a target="_blank" title="&quot;&lt;"></a></svg>',
      ],
    ],
  );
  rows(createPolicy({ forcedAttributes: { meta: { 'http-equiv': 'refresh' } } }), [
    [
      'cannot turn a value into a script',
      '<meta content="0;javascript:a">',
      '<meta http-equiv="refresh">',
    ],
  ]);
});

describe('dataImages', () => {
  rows(createPolicy({ extends: 'content', dataImages: true }), [
    ['a pasted picture', '<p><img alt="dot" src="data:image/png;base64,iVBORw0KGgo="></p>'],
    ['in a srcset', '<img srcset="DATA:image/JPEG;base64,AA== 2x">'],
    [
      'no SVG, and no other type',
      '<img src="data:image/svg+xml,a"><img src="data:image/png+xml,a"><img src="data:,a">',
      '<img><img><img>',
    ],
    ['not as a link', '<a href="data:image/png;base64,AA==">a</a>', '<a>a</a>'],
  ]);
  rows(createPolicy({ dataImages: false }), [
    [
      'false refuses data: where all else is allowed',
      '<img src="data:image/png,a"><img src="cid:a">',
      '<img><img src="cid:a">',
    ],
  ]);
});

describe('extends', () => {
  const extended = (config, html) => sanitize(html, createPolicy({ extends: 'basic', ...config }));

  test('adds elements, and attributes to an element that is there', () => {
    const elements = ['h1', { name: 'a', attributes: ['target'] }];
    expect(
      extended({ elements, attributes: ['lang'] }, '<h1 lang=en><a href=a target=b id=c>'),
    ).toBe('<h1 lang="en"><a href="a" target="b" rel="nofollow ugc noopener"></a></h1>');
  });

  test('takes elements away, with or without their content', () => {
    const config = { removeElements: ['b', 'h1'], replaceWithChildrenElements: ['i'] };
    expect(extended(config, '<b>a</b><i>b</i><h1>c</h1>d')).toBe('b\nd');
  });

  test('takes attributes away, forced ones too', () => {
    expect(extended({ removeAttributes: ['title', 'rel'] }, '<a href=a title=b rel=c>')).toBe(
      '<a href="a"></a>',
    );
  });

  test('replaces the schemes, and joins forced attributes', () => {
    const config = { schemes: ['FTP'], forcedAttributes: { a: { target: '_blank' } } };
    const forced = 'rel="nofollow ugc noopener" target="_blank"';
    expect(extended(config, '<a href=https://h/><a href=ftp://h/>')).toBe(
      `<a ${forced}></a><a href="ftp://h/" ${forced}></a>`,
    );
  });

  test('can allow every class on one element', () => {
    const elements = [{ name: 'code', attributes: ['class'] }];
    expect(
      sanitize('<pre class=a><code class=a>', createPolicy({ extends: 'content', elements })),
    ).toBe('<pre><code class="a"></code></pre>');
  });

  test('can allow every class and data attribute, and turn the prefix off', () => {
    const policy = createPolicy({
      extends: 'content',
      attributes: ['class'],
      dataAttributes: true,
      idPrefix: '',
    });
    const html = '<code class="a" id="b" data-c="d"></code>';
    expect(sanitize(html, policy)).toBe(html);
  });
});
