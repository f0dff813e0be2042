import { expect, test } from 'vitest';
import { dialectOf, EditError, edit, readTemplate } from '../src/index.js';
import { run } from './support.js';

const edited = (filename: string, html: string, call, options = {}) =>
  run(edit(html, { filename, ...options }), call).toString();

test.each([
  [
    'a.blade.php',
    `@php $a = '<img>'; @endphp @include('<img>', ['a' => ')']) <img @class(['a' => $b > 1]) @click="a > (1"|>`,
  ],
  ['a.blade.php', '@verbatim {{ <img|> }} @endverbatim a@b.example @media (a) {}'],
  [
    'a.twig',
    `{{ '}}<img>' }}{% set a = {b: {c: "%}<img>"}} %}{% verbatim %}{{ <img|> }}{% endverbatim %}`,
  ],
  ['a.html', `{{ _("a\n<img></b>") }}{% comment %}<img>{% endcomment %}<img|>`],
  ['a.j2', '<style>@media a{#b{c:d}}</style><img|>{# e #}'],
  ['a.liquid', `{% schema %}"<img>"{% endschema %}{{ a's }}<img|>{{ b's }}`],
  ['a.hbs', '{{a "}}<img>"}}{{!-- }}<img> --}}<Img/><img {{on "a" (b)}}|>'],
  ['a.gohtml', '{{ `}}<img>` }}{{/* }}<img> */}}<img {{ if gt .A 1 }}alt{{ end }}|>'],
  ['a.erb', '<%# <img> %><img <%= a > 1 %>|>'],
  ['a.cshtml', '@{ var a = "<img>"; List<Img> b = new() { c }; // <img>\n <img|> }'],
  [
    'a.cshtml',
    `@if (a < b) { @:it's <b>\n } else if (c) { <text>}</text> } else { <img alt="@A["b"]"|> }`,
  ],
  ['a.cshtml', '@switch (a) { case "<img>": <p>a</p> break; default: <img|> break; }'],
  ['a.cshtml', '@* <img> *@ @section A { <style>a{}</style> a@b.example @@c <img|> }'],
  [
    'a.razor',
    '<Img @onclick="() => A("b>")"/><img @key=a|>@code { string A => $"{(b ? "<img>" : @"\\")}"; }',
  ],
  [
    'a.vue',
    '<docs><img></docs><template lang="pug">a <img></template>\n<template><Img/><img|></template>',
  ],
  ['a.svelte', "<script>a<Img>()</script>{'<img>'}<img // it's > 1\n {a} b={c}|/>"],
  ['a.astro', '{a.map((b: C<Img>) => b < 1 ? "<img>" : <p>\'{b && <img c=`>`|/>}</p>)}'],
  ['a.component.html', '{n, plural, =0 {none} other {<img (a)="b > 1"|>}} @if (a <img) {}'],
])('in %s, the first image of %j ends at the bar', (filename, marked) => {
  const call = ['setAttribute', 'img', 'id', 'z'];
  expect(edited(filename, marked.replace('|', ''), call)).toBe(marked.replace('|', ' id="z"'));
});

test.each([
  ['a.twig', 'old{% if a %} on{% endif %}', 'new{% if a %} on{% endif %}'],
  ['a.twig', '{% if old %}old{% else %}b{% endif %}', '{% if old %}new{% else %}b{% endif %}'],
  ['a.twig', "old{{ a ? ' on' : '' }}", "new{{ a ? ' on' : '' }}"],
  ['a.twig', 'a {{ b > 1 }} old c', 'a {{ b > 1 }} new c'],
  ['a.twig', 'new old {{ a }}', 'new {{ a }}'],
  ['a.twig', 'old {% if a %}new{% endif %}', 'new {% if a %}new{% endif %}'],
  ['a.php', "old<?= $a ? ' on' : '' ?>", "new<?= $a ? ' on' : '' ?>"],
  ['a.blade.php', '@if($a->b) old @endif', '@if($a->b) new @endif'],
  ['a.cshtml', '@(a ? "old" : "b") old', '@(a ? "old" : "b") new'],
  ['a.svelte', 'old {a ? " old " : b}', 'new {a ? " old " : b}'],
  ['a.twig', 'old{{ a }} {{ b }}old old{{ c ? " d" : e }}', null],
  ['a.twig', 'a-{% if b %}c{% else %}old{% endif %} old{% if d %}er{% endif %}', null],
])('in %s, renaming a whole token of %j', (filename, list, expected) => {
  const call = ['replaceToken', 'p', 'class', 'old', 'new'];
  expect(edited(filename, `<p class="${list}">`, call)).toBe(`<p class="${expected ?? list}">`);
});

test.each([
  ['a.cshtml', '@if (a) { b(); <p>c</p> d(); }', ['remove', 'p'], '@if (a) { b();  d(); }'],
  ['a.cshtml', '<p>@if (a) { <i>b</i> }</p>c', ['remove', 'p'], 'c'],
  ['a.cshtml', '<p>a</p>', ['setText', 'p', '@b c@d.example'], '<p>&#64;b c@d.example</p>'],
  ['a.cshtml', '<img src="~/a">', ['setAttribute', 'img', 'src', '~/b'], '<img src="~/b">'],
  ['a.svelte', '<p><Card><div>a</div></Card></p>b', ['remove', 'p'], 'b'],
  ['a.svelte', '<Table><tr><td>a</td></tr></Table>', ['remove', 'td'], '<Table><tr></tr></Table>'],
  [
    'a.svelte',
    '<img>',
    ['wrapWithHtml', 'img', '<Link a={b > 1}>'],
    '<Link a={b > 1}><img></Link>',
  ],
  ['a.svelte', '<Input/>', ['appendText', 'Input', 'a'], '<Input>a</Input>'],
  ['a.svelte', '<svg><image/></svg><image/>', ['remove', 'image 1'], '<svg><image/></svg>'],
  ['a.astro', '<img>', ['setAttribute', 'img', 'a', '{"b":1}'], '<img a="{&quot;b&quot;:1}">'],
  [
    'a.astro',
    '<html><head><Seo/></head><body></body></html>',
    ['appendHtml', 'head', '<meta>'],
    '<html><head><Seo/><meta></head><body></body></html>',
  ],
  [
    'a.component.html',
    '<table><ng-container><td>a</td></ng-container></table>',
    ['setText', 'td', 'b'],
    '<table><ng-container><td>b</td></ng-container></table>',
  ],
  [
    'a.component.html',
    '<table><ng-container><col><td>a</td></ng-container></table>',
    ['remove', 'col'],
    '<table><ng-container><td>a</td></ng-container></table>',
  ],
  ['a.vue', '<p :class="a">', ['addToken', 'p', 'class', 'b'], '<p :class="a" class="b">'],
  ['a.vue', '<p v-if="a"></p><i v-else></i>', ['remove', 'i'], '<p v-if="a"></p>'],
  [
    'a.twig',
    '<p>{% block a "b" %}</p>{% block c %}{% endblock %}',
    ['remove', 'p'],
    '{% block c %}{% endblock %}',
  ],
  [
    'a.blade.php',
    "<p>@section('a', 'b') @forelse($a as $b) @empty @endforelse</p>",
    ['remove', 'p'],
    '',
  ],
  [
    'a.twig',
    '<table>{% for a in b %}<tr></tr>{% endfor %}<tr></tr></table>',
    ['remove', 'tr'],
    '<table>{% for a in b %}{% endfor %}<tr></tr></table>',
  ],
  [
    'a.tpl',
    '{if $a}<img src="{$b}">{/if}',
    ['setAttribute', 'img', 'id', 'c'],
    '{if $a}<img src="{$b}" id="c">{/if}',
  ],
])('in %s, %j with %j', (filename, html, call, expected) => {
  expect(edited(filename, html, call)).toBe(expected);
});

test.each([
  ['a.vue', '<p v-if="a"></p><i v-else></i>', ['wrapWithHtml', 'i', '<b>'], 'lose its v-if'],
  ['a.vue', '<b v-if="a"></b><p v-if="b"></p><i v-else></i>', ['remove', 'p'], 'lose its v-if'],
  ['a.vue', '<p v-if="a"></p><i v-else></i>', ['removeAttribute', 'p', 'v-if'], 'lose its v-if'],
  [
    'a.vue',
    '<A><template #b></template></A>',
    ['wrapWithHtml', 'template', '<b>'],
    'directly inside',
  ],
  ['a.vue', '<p v-html="a"></p>', ['setText', 'p', 'b'], 'v-html gives <p> its content'],
  ['a.vue', '<p></p>', ['setAttribute', 'p', ':a', 'b'], 'options.allowCode'],
  ['a.svelte', '<script>let a</script>', ['remove', 'script'], 'part of the component'],
  ['a.svelte', '<A><p slot="b"></p></A>', ['wrapWithHtml', 'p', '<div>'], 'directly inside'],
  ['a.svelte', '<A><tr></tr></A>', ['wrapWithHtml', 'tr', '<div>'], 'directly inside'],
  ['a.svelte', '<p><img></p>', ['wrapWithHtml', 'img', '<div>'], 'cannot stand there'],
  ['a.svelte', '<a {href}>', ['setAttribute', 'a', 'href', 'b'], 'may write href'],
  ['a.svelte', '<a {...b}>', ['addToken', 'a', 'class', 'c'], 'passes attributes on'],
  ['a.svelte', '<a class={b}>', ['addToken', 'a', 'class', 'c'], 'is an expression'],
  ['a.svelte', '<a>', ['setAttribute', 'a', 'title', '{b}'], 'options.allowCode'],
  ['a.svelte', '{a(<img>', ['remove', 'img'], 'has no end'],
  ['a.astro', '{a && <img/>}', ['remove', 'img'], 'would read differently'],
  ['a.astro', '{a && <img/>}', ['insertTextAfter', 'img', 'b'], 'read'],
  [
    'a.component.html',
    '<a [attr.href]="b"></a>',
    ['setAttribute', 'a', 'href', 'c'],
    '[attr.href] gives',
  ],
  [
    'a.component.html',
    '<p *ngIf="a; else b"></p><ng-template #b/>',
    ['remove', 'ng-template'],
    'still uses #b',
  ],
  ['a.component.html', '<p></p>', ['setText', 'p', '{{ a }}'], 'options.allowCode'],
  ['a.component.html', '@if (a) {<li>b} @else {<li>c}', ['remove', 'li'], 'unclear'],
  ['a.cshtml', '@a<br>b', ['remove', 'br'], 'read'],
  ['a.cshtml', '@if (a) { <b>c</b> }', ['unwrap', 'b'], 'read'],
  ['a.cshtml', '<a asp-action="b"></a>', ['setAttribute', 'a', 'href', 'c'], 'asp-action gives'],
  ['a.razor', '<Card class="@a"/>', ['addToken', 'Card', 'class', 'b'], 'is an expression'],
  ['a.blade.php', "<a @class(['b'])>", ['addToken', 'a', 'class', 'c'], 'may write class'],
  ['a.blade.php', '<x-a :class="$b"/>', ['addToken', 'x-a', 'class', 'c'], ':class gives'],
  ['a.blade.php', '@auth <li>a @else <li>b @endauth', ['remove', 'li'], 'unclear'],
  [
    'a.twig',
    '<a {% if b %}id="c"{% endif %}>',
    ['setAttribute', 'a', 'id', 'd'],
    'under a condition',
  ],
  [
    'a.twig',
    '<table>{% for a in b %}<tr></tr>{% endfor %}</table>',
    ['setAttribute', 'tbody', 'id', 'c'],
    'no <tbody> of its own',
  ],
  ['a.ftl', '<p><#if a>b</#if></p>', ['remove', 'p'], 'not followed'],
  ['a.mako', '<li>a\n% else:\n<li>b', ['remove', 'li'], 'not followed'],
  ['a.heex', '<a class={@b}>', ['addToken', 'a', 'class', 'c'], 'not followed'],
])('in %s, %j refuses %j', (filename, html, call, cause) => {
  expect(() => edited(filename, html, call)).toThrow(EditError);
  expect(() => edited(filename, html, call)).toThrow(cause);
});

test.each([
  [
    'a.html',
    '<p>',
    ['setAttribute', 'p', 'a', '<{{ b("c") > 1 }}'],
    '<p a="&lt;{{ b("c") > 1 }}">',
  ],
  ['a.php', '<p>a</p>', ['setText', 'p', '& <?= $b->c ?>'], '<p>&amp; <?= $b->c ?></p>'],
  ['a.cshtml', '<p>a</p>', ['setText', 'p', '@b'], '<p>@b</p>'],
  ['a.astro', '<p a="b">', ['setAttribute', 'p', 'a', '{c > 1}'], '<p a={c > 1}>'],
  ['a.vue', '<p>', ['setAttribute', 'p', ':a', 'b > 1'], '<p :a="b &gt; 1">'],
])('with allowCode, in %s, %j with %j', (filename, html, call, expected) => {
  expect(edited(filename, html, call, { allowCode: true })).toBe(expected);
});

test('the option comes before the name of the file, and that before the code', () => {
  const html = '{#if a}b{/if}';
  expect(dialectOf(html, { dialect: 'go', filename: 'a.vue' })).toBe('go');
  expect(dialectOf(html, { filename: 'views/A.BLADE.PHP' })).toBe('blade');
  expect(dialectOf(html, { filename: 'a.php.html' })).toBe('svelte');
  expect(dialectOf('<script lang="ts">import A from "a"</script><A/>')).toBe('svelte');
  expect(dialectOf('<p>', { template: true })).toBe('generic');
  expect(dialectOf('<p>')).toBeNull();
  expect(() => edit('', { dialect: 'pug' })).toThrow('The dialects are: html, angular');
});

test.each([
  ['<p {% if a %}id="b"{% else %}id="c"{% endif %}></p>', []],
  ['<ul>{% if a %}<div>{% else %}<div id=b>{% endif %}</div></ul>', []],
  ['{{ a }}<div></span></div>', ['stray-end-tag']],
])('the errors of %j', (html, expected) => {
  const codes = [];
  readTemplate(html, { onError: ({ code }) => codes.push(code) });
  expect(codes).toEqual(expected);
});
