import { parse } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { createPolicy, policies, sanitize } from '../src/index.js';
import { rows } from './rows.js';

describe('what can redirect, restyle or post', () => {
  rows(createPolicy({ removeElements: ['b'], javascriptURLs: false }), [
    [
      'a refresh and a style sheet',
      '<meta http-equiv=refresh content=0><link rel=stylesheet href=a>',
      '',
    ],
    [
      'styles',
      '<style>a{}</style><p style=top:0><svg><style>a{}</style></svg>',
      '<p><svg></svg></p>',
    ],
    [
      'a form, whose words stay',
      'a<form>b <input name=c><button>d</button><select><option>e</select><textarea>f</textarea></form>g',
      'a\nb d\ng',
    ],
    [
      'attributes that post',
      '<a ping=a>b</a><output form=c></output>',
      '<a>b</a><output></output>',
    ],
    [
      'a link to data:, but not a picture',
      '<a href="data:text/html,a"><img src="data:image/png,a"></a>',
      '<a><img src="data:image/png,a"></a>',
    ],
    ['a script in MathML', '<math><script>a</script></math>', '<math></math>'],
  ]);
  rows(
    createPolicy({
      elements: ['form', 'button', 'a'],
      attributes: ['href', 'style'],
      schemes: ['data'],
    }),
    [
      [
        'stays where it is named',
        '<form style="top:0"><button></button></form><a href="data:,a"></a>',
      ],
    ],
  );
  rows(policies.standard, [['standard keeps what setHTML does', '<a href="data:,a"></a>']]);
});

describe('frames', () => {
  const SANDBOX = 'sandbox="allow-scripts allow-same-origin allow-popups allow-presentation"';
  const policy = createPolicy({ extends: 'content', frames: ['Video.Example', 'é.example:8443'] });
  rows(policy, [
    [
      'a player',
      '<iframe src="https://video.example/1" width=1 srcdoc=a name=b allow=camera allowfullscreen><b></iframe>',
      `<iframe src="https://video.example/1" width="1" allowfullscreen="" ${SANDBOX}></iframe>`,
    ],
    [
      'a URL that the page could take for its own',
      '<iframe src="https:VIDEO.example:443\\1">',
      `<iframe src="https://video.example/1" ${SANDBOX}></iframe>`,
    ],
    [
      'its own sandbox can only take rights away',
      '<iframe src="https://é.example:8443" sandbox="allow-top-navigation ALLOW-SCRIPTS">',
      '<iframe src="https://xn--9ca.example:8443/" sandbox="allow-scripts"></iframe>',
    ],
  ]);

  test.each([
    ...['http://video.example/', '//video.example/', '/video.example', '', 'javascript:a'],
    ...['https://video.example.other.example/', 'https://a.video.example/', 'https://é.example/'],
    ...[
      'https://video.example@other.example/',
      'https://a@video.example/',
      'https://video.example:1/',
    ],
    ...['https://other.example\\@video.example/', 'blob:https://video.example/a'],
  ])('%j is not shown', (url) => {
    expect(sanitize(`<iframe src="${url}">a</iframe>`, policy)).toBe('');
  });

  rows(
    createPolicy({
      frames: ['video.example'],
      attributes: ['srcdoc', 'allow'],
      forcedAttributes: { iframe: { sandbox: '' } },
    }),
    [
      [
        'a policy can set the sandbox and add attributes, but never srcdoc',
        '<iframe src="https://video.example/" srcdoc=a allow=fullscreen>',
        '<iframe src="https://video.example/" allow="fullscreen" sandbox=""></iframe>',
      ],
    ],
  );
});

describe('styles', () => {
  const styles = ['Color', 'font', 'background', 'margin', 'list-style'];
  const policy = createPolicy({ extends: 'content', styles });

  test.each([
    ['position:fixed; COLOR : Red !IMPORTANT ;top:0', 'color:Red !important'],
    ['c\\6f lor:r\\65 d/* ; */', 'color:red'],
    ["font:12px/1.5 &quot;A'b;&quot;,serif", "font:12px / 1.5 'A\\27 b;', serif"],
    ['margin:calc( 1px + (2%*3)) -1em', 'margin:calc(1px + (2% * 3)) -1em'],
    ['color:rgb(0 0 0', 'color:rgb(0 0 0)'],
    ['color:red/**/blue', 'color:red blue'],
    ['background:URL( https://h/a\\).png )', "background:url('https://h/a).png')"],
    ['background:url(#a)', "background:url('#user-content-a')"],
    ['background:#000 url(ftp://h/)', 'background:#000 none'],
    ['background:\\75rl(ftp://h/);list-style:url(javascript:a)', ''],
    ["background:image-set('ftp://h/' 1x)", ''],
    ['background:var(--a);color:expression(a);margin:attr(a px)', ''],
    ['color:{a;position:fixed};color:red);color:a:b;color:;color:@a', ''],
    ["font:'a\n;position:fixed", ''],
  ])('%j becomes %j', (style, kept) => {
    const result = kept === '' ? '<p></p>' : `<p style="${kept}"></p>`;
    expect(sanitize(`<p style="${style}">`, policy)).toBe(result);
    expect(sanitize(result, policy)).toBe(result);
  });

  test('each declaration that goes is reported', () => {
    const removals = [];
    const onRemove = ({ type, name, reason }) => removals.push(`${type} ${name} ${reason}`);
    sanitize('<p style="top:0;color:red;background:url(ftp:a)">', policy, { onRemove });
    expect(removals).toEqual(['style top policy', 'style background address']);
  });
});

describe('mail', () => {
  const boxed = (html) => `<div style="contain:paint;overflow:auto;max-height:100%">${html}</div>`;
  const layout = `<center><table width="600" cellpadding="0" bgcolor="#fff" role="presentation"><tbody><tr><td valign="top" style="padding:8px 0;color:#333;font-family:'Open Sans', serif"><font face="Arial" color="red">a</font><img src="cid:logo" border="0"></td></tr></tbody></table></center>`;
  rows(policies.mail, [
    ['keeps the look of a newsletter', layout, boxed(layout)],
    ['keeps a preview text hidden', boxed('<div style="display:none;max-height:0">a</div>')],
    [
      'keeps nothing that reaches the page around it',
      '<style>*{}</style><p class=modal id=a style="position:fixed;transform:scale(9);margin:0 -9em;margin-top:calc(0px - 9em)"><a href=/b target=_top>',
      boxed('<p id="user-content-a"><a href="/b" rel="noopener noreferrer"></a></p>'),
    ],
    ['gives nothing for nothing', '<script></script>', ''],
  ]);
  rows(createPolicy({ extends: 'mail', contain: false, styles: ['cursor'] }), [
    ['can do without its box, and take more styles', '<p style="color:red;cursor:help"></p>'],
  ]);

  test('keeps the colours and fonts of the body', () => {
    const html =
      '<title><body text=red></title><body bgcolor=000000 text=white style="font:9px a;top:0">a';
    const result = boxed('<div style="background-color:#000000;color:white;font:9px a">a</div>');
    expect(sanitize(html, policies.mail)).toBe(result);
    expect(sanitize(parse(html), policies.mail)).toBe(result);
  });

  test.each([
    '<html dir=rtl lang=he>a',
    '<html dir=ltr lang=he><body dir=rtl>a',
    '<BODY LANG=he DIR=rtl onload=go()>a',
  ])('keeps the direction and language of %s', (html) => {
    const result = boxed('<div dir="rtl" lang="he">a</div>');
    expect(sanitize(html, policies.mail)).toBe(result);
    expect(sanitize(parse(html), policies.mail)).toBe(result);
  });
});

describe('remote images', () => {
  const html = `<table background="//h/a"><td style="background:red url(https://h/b)"><a href="https://h/"><img src="cid:c" srcset="https://h/d 2x">`;
  const mail = { extends: 'mail', contain: false };
  const table = (background, picture, image) =>
    `<table${background}><tbody><tr><td style="background:red ${picture}"><a href="https://h/" rel="noopener noreferrer"><img${image}></a></td></tr></tbody></table>`;

  test('can be blocked by the policy', () => {
    const policy = createPolicy({ ...mail, remoteImages: false });
    expect(sanitize(html, policy)).toBe(table('', 'none', ' src="cid:c"'));
  });

  test('can be blocked by imageUrl', () => {
    expect(sanitize(html, createPolicy(mail), { imageUrl: () => null })).toBe(
      table('', "url('')", ''),
    );
  });

  test('go through imageUrl once, also where the result is parsed again', () => {
    const imageUrl = (url) => `/p?${url}`;
    const image = ' src="/p?cid:c" srcset="/p?https://h/d 2x"';
    expect(sanitize(parse(html), createPolicy(mail), { imageUrl })).toBe(
      table(' background="/p?//h/a"', "url('/p?https://h/b')", image),
    );
  });

  test('get no new meaning from what imageUrl returns', () => {
    const policy = createPolicy({
      elements: ['img', 'style'],
      attributes: ['style', 'src', 'srcset'],
    });
    const run = (input, url) => sanitize(input, policy, { imageUrl: () => url });
    expect(run('<img style="top:url(a)" srcset=a>', 'b) c,')).toBe(
      '<img style="top:url(b\\29 \\20 c,)" srcset="b)%20c%2C">',
    );
    expect(run('<img src=a><style>@import "a"</style>', ' javascript:a')).toBe('<img>');
    expect(() => run('<img src=a>', undefined)).toThrow('imageUrl must return');
  });
});
