import { getAttribute, parse, serialize } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { EditError, edit } from '../src/index.js';
import { finder, output, run } from './support.js';

const LAZY = ['setAttribute', 'img', 'loading', 'lazy'];

function asTemplate(html: string, ...calls): string {
  return run(edit(html, { template: true }), ...calls).toString();
}

describe('in template mode', () => {
  test.each([
    '<img src="a.png" <?= $pic->attrs() ?>|>',
    '<img {% if n > 1 %}class="many"{% endif %}|>',
    '<img{% if a %} alt=""{% endif %}| />',
    '<img alt="{{ t("a > b") }}"|>',
    `<img alt="<?php echo "?>" /* ?> */ ?>"|>`,
    "<img src=<%= a > b ? 'c' : 'd' %>|>",
    '<img data-{{ key }}="1" {# a > b #}|>',
    '<img {{#if a}}alt{{/if}} {{{ raw }}} {{!-- }}> --}}|>',
    '<img {{ f({a: {b: 1}}) > 2 }} {!! $a->b !!}|>',
    "<?php $a = <<<X\n?><img>\nX;\n// don't ?><img|>",
    '<img|><?php echo "<img>";',
    '{# <img> #}{{ "<img>" }}<%-- <img> --%><img|>',
    '<style>@media x{#a{b:c}}</style><img|>{# c #}',
    '<script>if (a) {{ b() } }</script><img|><script>}}</script>',
    "{{ a's }}<img|>{{ b's }}",
    '<{{ tag }} class="a"><img|></{{ tag }}>',
    '<template><Card @click="n > 1"/><textarea v-model="a"/><img :src="b"|></template>',
    '{% for r in rows %}<tr><td><img|></td></tr>{% endfor %}',
  ])('a new attribute goes to the bar in %j', (marked) => {
    expect(asTemplate(marked.replace('|', ''), LAZY)).toBe(marked.replace('|', ' loading="lazy"'));
  });

  test.each([
    [
      '<a {% if a %}id="x"{% endif %}>',
      ['removeAttribute', 'a', 'id'],
      '<a {% if a %}{% endif %}>',
    ],
    ['<a id="x" {{ a }} b>', ['removeAttribute', 'a', 'id'], '<a {{ a }} b>'],
    ['<a {{ a }} id="{{ b }}">', ['removeAttribute', 'a', 'id'], '<a {{ a }}>'],
    [
      '<a id="a{{ "&" }}b">',
      ['setAttribute', 'a', 'id', '&{{ "&" }}"'],
      '<a id="&amp;{{ "&" }}&quot;">',
    ],
    ['<a class={{ a }}>', ['addToken', 'a', 'class', 'b'], '<a class="{{ a }} b">'],
    ['<a class="{{ a b c }} b">', ['removeToken', 'a', 'class', 'b'], '<a class="{{ a b c }}">'],
    [
      '<a class="a {% if a %}b{% endif %}">',
      ['removeToken', 'a', 'class', 'b'],
      '<a class="a {% if a %}{% endif %}">',
    ],
    [
      '<a class="{% if a %}b{% endif %}">',
      ['addToken', 'a', 'class', 'b'],
      '<a class="{% if a %}b{% endif %} b">',
    ],
    [
      '<title><?= $a->b ?> | A</title>',
      ['setText', 'title', '& <?= $a->b ?>'],
      '<title>&amp; <?= $a->b ?></title>',
    ],
    ['<p>a</p>', ['setText', 'p', '{{ b }} <?= c ?>'], '<p>&#123;{ b }} &lt;?= c ?&gt;</p>'],
    ['<p>a</p>', ['appendHtml', 'p', '<i <?= $a->b ?>></i>'], '<p>a<i <?= $a->b ?>></i></p>'],
    ['<p>{% if a %}{{ b }}{% endif %}</p>c', ['remove', 'p'], 'c'],
    ['<p><?php if ($a): ?>b<?php endif ?></p>c', ['remove', 'p'], 'c'],
    ['<hr>{{ a }}<script></script>', ['remove', 'hr'], '{{ a }}<script></script>'],
    ['<b>{{ a }}</b>', ['unwrap', 'b'], '{{ a }}'],
    ['<Card a/>', ['appendText', 'card', 'b'], '<Card a>b</Card>'],
    ['<script>//<![CDATA[\na//]]></script>', ['setText', 'script', 'b'], '<script>b</script>'],
    [
      '<table>{% for r in s %}<tr><td>{{ r }}</td></tr>{% endfor %}</table>',
      ['wrapWithHtml', 'table', '<div>'],
      '<div><table>{% for r in s %}<tr><td>{{ r }}</td></tr>{% endfor %}</table></div>',
    ],
    [
      '<table>{% for r in s %}<tr><td>a</td></tr>{% endfor %}</table>',
      ['insertHtmlAfter', 'tr', '<tr></tr>'],
      '<table>{% for r in s %}<tr><td>a</td></tr><tr></tr>{% endfor %}</table>',
    ],
    [
      '<?php a() ?>\n<html>',
      ['setAttribute', 'html', 'lang', 'en'],
      '<?php a() ?>\n<html lang="en">',
    ],
  ])('%j with %j', (html, call, expected) => {
    expect(asTemplate(html, call)).toBe(expected);
  });

  test.each([
    ['<a href="{{ a }}">', ['setAttribute', 'a', 'href', 'b'], 'overwrite template code'],
    ['<a href="{{ a }}">', ['setAttribute', 'a', 'href', '{{ b }}'], 'overwrite template code'],
    ['<p>a {{ b }}</p>', ['setText', 'p', 'c'], 'overwrite template code'],
    ['<a href>', ['setAttribute', 'a', 'href', '{{ a }}'], 'set options.allowCode'],
    ['<style></style>', ['setText', 'style', '<?php a() ?>'], 'set options.allowCode'],
    ['<p>{<b></b>{ a }}</p>', ['remove', 'b'], 'read'],
    ['<p>a</p>', ['appendHtml', 'p', '<?php a()'], 'the new markup ends inside'],
    [
      '<a {% if a %}id=1 {% else %}id=2 {% endif %}>',
      ['setAttribute', 'a', 'id', '3'],
      'more than once',
    ],
    ['<a {% if a %}id=1 {% endif %}>', ['setAttribute', 'a', 'id', '1'], 'under a condition'],
    ['<a {% if a %}hidden{% endif %}>', ['setAttribute', 'a', 'hidden', ''], 'under a condition'],
    [
      '<a {% if a %}class=""{% else %}class="b"{% endif %}>',
      ['removeToken', 'a', 'class', 'b'],
      'more than once',
    ],
    ['<a id="a{% if a %}" {% endif %}>', ['removeAttribute', 'a', 'id'], 'one end of a block'],
    ['<ul>{% for a in b %}<li>a{% endfor %}</ul>', ['remove', 'li'], 'unclear where <li> ends'],
    ['<?php if ($a) { ?><p>a<?php } ?></p>', ['remove', 'p'], 'unclear'],
    ['<% a.each do |b| %><p>a<% end %></p>', ['remove', 'p'], 'unclear'],
    ['<% a.forEach((b) => { %><p>a<% }) %></p>', ['remove', 'p'], 'unclear'],
    ['{{#if a}}<p>a{{else}}b</p>{{/if}}', ['remove', 'p'], 'unclear'],
    ['{{ if .A }}<p>a{{ end }}</p>', ['remove', 'p'], 'unclear'],
    [
      '<div><div>{% if a %}<div a>{% else %}<div b>{% endif %}</div></div></div>',
      ['wrapWithHtml', 'div 1', '<main>'],
      'unclear',
    ],
    ['<div id="page"><h1>A</h1>', ['appendHtml', 'div', '<hr>'], 'no end tag in this template'],
    ['<p>a</p>', ['setAttribute', 'body', 'id', 'a'], 'no <body> of its own'],
    ['<p>a</p>', ['appendHtml', 'head', '<meta>'], 'no <head> of its own'],
    ['<img {if $a > 1}alt{/if}>', LAZY, 'not followed'],
  ])('%j refuses %j', (html, call, cause) => {
    expect(() => asTemplate(html, call)).toThrow(EditError);
    expect(() => asTemplate(html, call)).toThrow(cause);
  });

  test('the tree shows code as it is written', () => {
    const html =
      '<a href="&lt;{{ "&lt;" }}"><% a > b %><!-- {{ c }} --></a><title>{{ d }}&lt;</title>';
    const page = edit(html, { template: true });
    const [a, title] = ['a', 'title'].map(finder(page));
    expect(page.document.source).toBe(html);
    expect(getAttribute(a, 'href')).toBe('<{{ "&lt;" }}');
    expect(a.children).toMatchObject([
      { type: 'processingInstruction', target: 'template', data: '<% a > b %>' },
      { type: 'comment', text: ' {{ c }} ' },
    ]);
    expect(title.children[0].text).toBe('{{ d }}<');
  });
});

describe('with no option', () => {
  test.each([
    '<img src="a.png" <?= $pic->attrs() ?>|>',
    '<img <?php a() ?> alt|>',
    '<img <% a > b %> alt|>',
    '<img {% if n > 1 %}alt{% endif %}|>',
    '<img alt="{{ t("a > b") }}"|>',
    '<img {{ f({a: 1}) > 2 }}|>',
    '<?php if ($a > 1) echo "<img src=a>" ?><img|>',
    '{# <img src=a> #}<img|>',
    '<img a={x > 1}|>',
    '<img on:click={() => a()}|>',
    '<img @if ($a->b) alt @endif|>',
    '<!doctype html><body><img @custom($a->b)|>',
    '@model List<Img>\n<img alt="@T("a > b")"|>',
    '---\nimport Image from "a";\n---\n<Image a={b > 1}/><img|>',
  ])('code is stepped over in %j', (marked) => {
    expect(output(marked.replace('|', ''), LAZY)).toBe(marked.replace('|', ' loading="lazy"'));
  });

  test.each([
    ['<img alt="{{ t("a") }}">', ['setAttribute', 'img', 'alt', 'b']],
    ['<img {{ a }}>', ['removeAttribute', 'img', 'a']],
    ['<a href="<?= $a ?>">', ['setAttribute', 'a', 'href', 'b']],
    ['<p><?= $a ?></p>', ['setText', 'p', 'b']],
    ['<p>{{ a }}</p>', ['setText', 'p', 'b']],
    ['<!doctype html><body><p>{{ a }}</p>', ['setText', 'p', 'b']],
    ['<script>a = <?= $b ?></script>', ['setText', 'script', 'b']],
    ['<img {if $a > 1}alt{/if}>', LAZY],
    ['<img <c:if test="a">alt</c:if>>', LAZY],
  ])('%j refuses %j', (html, call) => {
    expect(() => output(html, call)).toThrow(/template code|not followed/);
  });

  test.each([
    '<script>a = "{{"</script><img|><script>b = "}}<?php"</script>',
    '<script type="application/json">{"a":{"b":"{%"}}</script><img|>%}',
    '<img alt="{{ a }}" data-a=\'{"b":{"c":1}}\' b={c}|>',
    '<p>{{ a }}</p><img|><p>{% b %}</p>',
    '<code>{{</code><img|><code>}}</code>',
    '<img alt="<?php"|><!-- <% --><p>100%>',
    '<img {{ attributes }}|>',
    '<?xml version="1.0"?><?start name="a"><img|><?end?>',
    '<noscript>{# <img src=a|> #}</noscript>',
  ])('%j is an ordinary page', (marked) => {
    expect(output(marked.replace('|', ''), LAZY)).toBe(marked.replace('|', ' loading="lazy"'));
  });

  test.each([
    '<p><code>{{ a }}</code> and <code>{% b %}</code></p>',
    '<p>x^{{n}}, {a}, {"b": {"c": 1}}, @d, e@f.example, 5 <% 7</p>',
    '<p onclick="a={b: 1}" title="@c (d)">e</p><style>@media x{#a{b:c}}</style>',
  ])('%j has no code', (html) => {
    expect(output(html, ['setText', 'p', '{{ z }}'])).toMatch(/^<p[^>]*>\{\{ z \}\}<\/p>/);
  });

  test('a finished page with code in its values and texts is read as a browser reads it', () => {
    const html =
      '<!doctype html><body><i/><p class="a {{ b > 1 }}">{{ c }}</p><template><hr></template>';
    const page = edit(html);
    expect(serialize(page.document)).toBe(serialize(parse(html)));
    expect(
      run(
        page,
        ['replaceToken', 'p', 'class', 'a', 'z'],
        ['addToken', 'p', 'class', 'y'],
      ).toString(),
    ).toBe(html.replace('a {{ b > 1 }}', 'z {{ b > 1 }} y'));
  });

  test('the dialect html takes nothing for code', () => {
    const page = edit('<a title="{{ a }}">{{ b }}</a>', { dialect: 'html' });
    run(page, ['setAttribute', 'a', 'title', '{{ c }}'], ['setText', 'a', 'd']);
    expect(page.toString()).toBe('<a title="{{ c }}">d</a>');
  });
});

// Work that grew with the square of this size would not end within the time limit.
test.each(['{{ ', '{% "', '{# ', '<% ', '<?a ', '{{"\\"', '<a b={ ', '<a @b( ', '{{a}}'])(
  '30,000 times %j',
  (piece) => {
    const html = `<img>${piece.repeat(30_000)}`;
    expect(asTemplate(html, LAZY).length).toBe(html.length + 15);
    expect(output(html, LAZY).length).toBe(html.length + 15);
  },
);
