import { expect, test } from 'vitest';
import { dialectOf, edit } from '../src/index.js';
import { run } from './support.js';

const ADD = ['addToken', 'p', 'class', 'z'];
const REMOVE = ['remove', 'p'];
const UNWRAP = ['unwrap', 'p'];
const RENAME = ['replaceToken', 'p', 'class', 'old', 'new'];

test.each([
  [
    'a.liquid',
    '<p class="a{% if b %} c{% endif -%}">',
    ADD,
    '<p class="z a{% if b %} c{% endif -%}">',
  ],
  ['a.hbs', '<p class="{{a~}} ">', ADD, '<p class="z {{a~}} ">'],
  ['a.php', '<p class="<?= $a ?>\n">', ADD, '<p class="<?= $a ?>\n z">'],
  ['a.twig', '<p {% if a %}b{% endif -%}>', ADD, '<p class="z" {% if a %}b{% endif -%}>'],
  ['a.gohtml', '<p class="old {{- .A }} old">', RENAME, '<p class="old {{- .A }} new">'],
  ['a.erb', '<p><%= "a" if b %><%= c "d",\n  for: e # if\n %></p>', REMOVE, ''],
  ['a.php', "<p><?php $a = <<<X\nit's {\nX; ?></p>", REMOVE, ''],
  ['a.twig', '<p>{{ a }}</p>{% endif %}', REMOVE, '{% endif %}'],
  ['a.html', '{{ a }}<p>b</p>', ['setText', 'p', '{c} @d'], '{{ a }}<p>&#123;c&#125; &#64;d</p>'],
  ['a.hbs', '<p {{on "a" b}}>', ADD, '<p {{on "a" b}} class="z">'],
])('in %s, %j with %j', (filename, html, call, expected) => {
  expect(run(edit(html, { filename }), call).toString()).toBe(expected);
});

test.each([
  ['a.liquid', '<p class="{%- if a -%}b{%- endif -%}">', ADD, 'drops the spaces'],
  [
    'a.liquid',
    '<p id="a" {%- if b -%} c{% endif %}>',
    ['removeAttribute', 'p', 'id'],
    'would join',
  ],
  ['a.twig', '<p class="a{% if b %} c"{% else %}"{% endif %}>', ADD, 'under a condition'],
  ['a.php', '<p <?php post_class(); ?>>', ADD, 'may write class'],
  ['a.php', '<p <?php language_attributes() ?>>', ['setAttribute', 'p', 'lang', 'a'], 'may write'],
  ['a.php', '<p <?= $extra ?>>', ADD, 'passes attributes on'],
  ['a.php', '<p <?php $this->attrs() ?>>', ['setAttribute', 'p', 'class', 'a'], 'passes'],
  ['a.blade.php', '<x-a :$b />', ['setAttribute', 'x-a', 'b', 'c'], 'gives this tag its b'],
  ['a.php', "<p><?php # it's\n if ($a) { ?></p><?php } ?>", REMOVE, 'unclear where'],
  ['a.mustache', '<p>{{$a}}</p>{{/a}}', REMOVE, 'do not pair up'],
  ['a.html', '<p>{% #a %}</p>{% /a %}{{ b }}', REMOVE, 'do not pair up'],
  ['a.html', '<html><body><p class={a}>', ADD, 'not followed'],
  ['a.mustache', '{{=[ ]=}}<p>[a]</p>', ADD, 'may be code too'],
  ['a.vue', '<template><p v-for="a in b">{{ a }}</p></template>', UNWRAP, 'its v-for'],
  ['a.component.html', '<p *ngIf="a">b</p>', UNWRAP, 'its *ngif'],
  ['a.vue', '<template><Transition><p><a/><b/></p></Transition></template>', UNWRAP, 'directly'],
  ['a.svelte', '<table><tbody><tr></tr></tbody></table>', ['unwrap', 'tbody'], 'directly'],
  ['a.blade.php', '<x-a><x-slot:b>c</x-slot:b></x-a>', ['unwrap', 'x-a'], 'directly'],
  ['a.razor', '<Grid><Columns></Columns></Grid>', ['wrapWithHtml', 'Columns', '<b>'], 'directly'],
  ['a.svelte', '<p class="{[a, b]}"></p>', ADD, 'is an expression'],
  [
    'a.svelte',
    '<svelte:head><title>a</title></svelte:head>',
    ['addToken', 'title', 'a', 'b'],
    'takes no',
  ],
  ['a.jsx', 'function A() { return <p>a</p>; }', ADD, 'not followed'],
])('in %s, %j with %j is refused', (filename, html, call, cause) => {
  expect(() => run(edit(html, { filename }), call).toString()).toThrow(cause);
});

test.each([
  ['<script>let a = 1;</script><p>{a}</p>', 'svelte'],
  ['<script lang="ts">let { a } = $props();</script><p>', 'svelte'],
  ['<img {src}>', 'svelte'],
  ['---\nexport const a = 1;\n---\n<Image />', 'astro'],
  ['<ul>{a.map((b) => <li id={b}></li>)}</ul>', 'astro'],
  ['<template><img v-if="a" src="~/b.png"></template>', 'vue'],
  ['<template><p>a</p></template>\n<style></style>', 'vue'],
  ['<a routerLink="/a">b</a>', 'angular'],
  ['<html><body><p class="@(a ? "b" : "c")">', 'razor'],
  ['<html><body><tr>{#if a}b{/if}', 'svelte'],
  ['<input @checked(a() > 1)>', 'blade'],
  ['<p>@item.Name</p>', 'razor'],
  ['<form>\n  @csrf\n</form>', 'blade'],
  ['<Input @value={{a}} />', 'handlebars'],
  ['<pre><code class="{{ a }}"></code></pre>', 'generic'],
  [`<!doctype html>${'<p>a</p>'.repeat(999)}<tr>{% if a %}${'<p>a</p>'.repeat(999)}`, 'generic'],
  ['<p>{a}, @b and c@D.Example</p>', null],
  ['<a onclick="if (a) {b()}">\\frac{a}{b}</a>', null],
  ['<pre>&lt;a href="{{ b }}"&gt; <span class="c">{{ d }}</span></pre>', null],
])('with no name, the language of page %# is told by its code', (html, dialect) => {
  expect(dialectOf(html)).toBe(dialect);
});

test('a lone placeholder is protected, though the page keeps the tree of a browser', () => {
  const html = '<A href="/user/{name}">b</A>';
  expect(dialectOf(html)).toBeNull();
  expect(() => run(edit(html), ['setAttribute', 'a', 'href', '/c'])).toThrow('template code');
});
