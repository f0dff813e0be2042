import { parse, serialize } from '@x/html-ast';
import { edit } from '@x/html-edit';
import { describe, expect, test } from 'vitest';
import { findLinks, makeAbsolute, relink, resolveLinks } from '../src/index.js';

const url = 'https://e.example/d/';

function found(html: string, { xhtml, ...options } = {}) {
  return findLinks(parse(html, { xhtml }), options).map(({ kind, raw, start, end }) => {
    expect(html.slice(start, end).replaceAll('&amp;', '&').replaceAll('\\/', '/')).toBe(raw);
    return `${kind} ${raw}`;
  });
}

function rewritten(html: string, rewrite, options = {}) {
  const page = edit(html, options);
  relink(page, rewrite, { url });
  return page.toString();
}

test('lazy attributes count only on request', () => {
  const html = `<img data-src=a data-srcset="b 1x, c 2x" data-original=d><iframe data-src=e></iframe>
    <div data-bg="url(f)" data-original=Text></div><p data-bg=dark><p data-bg=g.png>`;
  expect(found(html)).toEqual([]);
  expect(found(html, { lazy: true }).join()).toBe(
    'image a,image b,image c,image d,frame e,image f,image g.png',
  );
});

describe('conditional comments', () => {
  const html = `<!-- <img src=no> --><!--[if mso]>\r\n</td><td background="a?b&amp;c">
    <v:roundrect href="d"><v:fill src=e /><![endif]--><!--[if !mso]><!--><img src=f><!--<![endif]-->`;

  test('their links are found', () => {
    expect(found(html)).toEqual(['image a?b&c', 'navigation d', 'image e', 'image f']);
  });

  test('they are rewritten, in a page and in a tree', () => {
    const expected = html.replace(/(?<=d="|f="|src=)[adef]\b/g, `${url}$&`);
    expect(rewritten(html, makeAbsolute)).toBe(expected);
    const document = parse(html);
    resolveLinks(document, { url });
    expect(serialize(document)).toContain(`<v:roundrect href="${url}d">`);
  });

  test('no URL can end the comment', () => {
    const comment = '<!--[if mso]><img src=a><![endif]-->';
    expect(() => rewritten(comment, () => 'a--')).toThrow('comment');
    expect(rewritten(comment, () => '-->')).toContain('"--&gt;"');
  });
});

describe('import maps', () => {
  const map = (json: string) => `<script type=ImportMap>${json}</script>`;

  test('addresses are links, and names are not', () => {
    const json = `{"imports":{"a":"\\/a.js","b":"bare","c":["/no"]},"x":{"y":"/no"},
      "scopes":{"/s/":{"a":"../b.js"}},"integrity":{"/a.js":"sha384-x"}}`;
    expect(found(map(json))).toEqual(['script /a.js', 'script ../b.js', 'script /a.js']);
    expect(found(map('{"imports":{"a":"/a.js",}}'))).toEqual([]);
  });

  test('a new address stays an address and a string', () => {
    expect(rewritten(map('{"imports":{"a":"/a"}}'), () => 'é"</script>')).toBe(
      map('{"imports":{"a":"./\\u00e9\\"\\u003c/script>"}}'),
    );
  });
});

test('an animation holds links where the attribute that it sets does', () => {
  const html = `<svg><a><set attributeName=href to=a /></a><set attributeName=x to=no />
    <image><animate attributeName=xlink:href values="b; c" from=d /></image>
    <animate attributeName=fill to="url(e#f)" />`;
  expect(found(html)).toEqual(['navigation a', 'image b', 'image c', 'image d', 'image e#f']);
});

test('a style sheet in a CDATA section of XHTML has its links in place', () => {
  const html = '<style>/*<![CDATA[*/a{b:url(c)}/*]]>*/d{e:url(f)}</style>';
  expect(found(html, { xhtml: true })).toEqual(['image c', 'image f']);
  expect(rewritten(html, ({ raw }) => `/${raw}`, { xhtml: true })).toBe(html.replaceAll('(', '(/'));
});

describe('placeholders', () => {
  test.each([
    '{{ url }}',
    '{% url a %}/b',
    '<?= $a ?>',
    '<%= a %>',
    '*|UNSUB|*',
    '%%view_url%%',
    '%recipient.url%',
    '%date%',
    '[unsubscribe]',
    '[[url]]',
    '{url}',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the placeholder
    '${url}',
    '//{{ host }}/a',
    'http{{ s }}://a/b',
    'ws<?= $s ?>://a/b',
  ])('%s is not resolved', (raw) => {
    const html = `<a href="${raw}"></a>`;
    expect(findLinks(parse(html), { url })).toMatchObject([{ raw, url: null }]);
    expect(rewritten(html, (link) => link.url)).toBe(html);
  });

  test.each(['%C3%A9', '%20a%20', '[1].png', '[a]b', 'a{b}', '$a'])('%s is an address', (raw) => {
    expect(findLinks(parse(`<a href="${raw}">`), { url })[0].url).toBe(new URL(raw, url).href);
  });

  test.each([
    '<a href="@a/{{ b | c }}?d=*|E|*">',
    '<a href="@a?b=<?= $c ?>">',
    '<img srcset="{{ a | b: 1, 2 }} 1x, @c/{{ d }} 2x">',
    `<p style="a: url({{ b('c') }}); d: url(@e/{{ f('g') }})">`,
    '<a href="https://{{ host }}/a"><a href="mailto:{{ a }}">',
  ])('only what comes before code is resolved in %s', (marked) => {
    for (const template of [false, true]) {
      const html = marked.replaceAll('@', '');
      expect(rewritten(html, makeAbsolute, { template })).toBe(marked.replaceAll('@', url));
    }
  });

  test('in a template, links are found past code with quotes and ">"', () => {
    const marked = `<a <?= $a->b ?> href="@c/{{ d("e") }}"></a><style>f{g:url("@h/<?= $i["j"] ?>")}</style>
      <!--[if mso]><img {% if a > b %} src="@k"><![endif]-->`;
    const result = rewritten(marked.replaceAll('@', ''), makeAbsolute, { template: true });
    expect(result).toBe(marked.replaceAll('@', url));
  });

  test('nothing is resolved against a base that is one', () => {
    const links = findLinks(parse('<base href="{{ a }}"><a href=b>'), { url });
    expect(links).toMatchObject([{ url: null }]);
  });
});

test('a page with too many links, or a base that they would repeat too often, is refused', () => {
  const srcset = parse(`<img srcset="${'a 1x,'.repeat(4)}">`);
  expect(findLinks(srcset, { limits: { maxLinks: 4 } })).toHaveLength(4);
  expect(() => findLinks(srcset, { limits: { maxLinks: 3 } })).toThrow('maxLinks');
  const based = parse(`<base href="${url}${'a'.repeat(2 ** 20)}/">${'<img src=b>'.repeat(20)}`);
  expect(() => findLinks(based, { limits: { maxResolvedLength: 2 ** 23 } })).toThrow(
    'maxResolvedLength',
  );
});
