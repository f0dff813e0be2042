import { expect, test } from 'vitest';
import { folder, read, tagsift } from './run.js';

/** A value, and the two ends of a loop. */
const DIALECTS = {
  'a.php': ['<?= $a->b("c") ?>', '<?php foreach ($a as $b): ?>', '<?php endforeach ?>'],
  'a.blade.php': ['{{ $a->b("c") }}', '@foreach ($a->b as $c)', '@endforeach'],
  'a.twig': ['{{ a("b") > 1 }}', '{% for a in b if a > 1 %}', '{% endfor %}'],
  'django.html': ['{{ a|b:"c" }}', '{% for a in b %}', '{% endfor %}'],
  'a.liquid': ['{{ a | b: "c" }}', '{%- for a in b -%}', '{%- endfor -%}'],
  'a.hbs': ['{{a "b"}}', '{{#each a as |b|}}', '{{/each}}'],
  'a.erb': ['<%= a("b") %>', '<% a.each do |b| %>', '<% end %>'],
  'a.ejs': ['<%= a("b") %>', '<% a.forEach((b) => { %>', '<% }) %>'],
  'go.html': ['{{ a "b" }}', '{{ range .A }}', '{{ end }}'],
  'a.cshtml': ['@A.B("c")', '@foreach (var a in b) {', '}'],
  'a.svelte': ['{a("b")}', '{#each a as b}', '{/each}'],
  'a.component.html': ['{{ a > 1 }}', '@for (a of b; track a) {', '}'],
  // These two have no code in a quoted value.
  'a.astro': ['a', '{a.map((b) =>', ')}'],
  'a.vue': ['a', '<template v-for="a in b">', '</template>'],
};
const FILES = Object.fromEntries(
  Object.entries(DIALECTS).map(([name, [value, open, close]]) => {
    const page = `<h1>T</h1><table>${open}<tr><td><a href="/u/${value}">x</a></td></tr>${close}</table>`;
    return [name, name === 'a.vue' ? `<template>${page}</template>` : page];
  }),
);

async function changed(...args: string[]) {
  const cwd = folder(FILES);
  expect(await tagsift([...args, '--include', '*', '-i', '.'], { cwd })).toMatchObject({ exit: 0 });
  return Object.fromEntries(Object.keys(FILES).map((name) => [name, read(cwd, name)]));
}

test.for([
  [['edit', 'a', '--set', 'id=a&b'], '>x<', ' id="a&amp;b">x<'],
  [['edit', 'table', '--wrap-html', '<div>'], /<table.*table>/, '<div>$&</div>'],
  [['relink', '--base', 'https://e.example/'], '/u/', 'https://e.example/u/'],
  [['relink', '--from', '/u', '--to', '/user'], '/u/', '/user/'],
])('%j in every dialect', async ([args, before, after]) => {
  for (const [name, output] of Object.entries(await changed(...args))) {
    expect(output, name).toBe(FILES[name].replace(before, after));
  }
});

test('--text stays text in every dialect', async () => {
  const outputs = await changed('edit', 'h1', '--text', '{a} {% b %} @if <?= c');
  const texts = Object.entries(outputs).map(([name, output]) => [
    name,
    /<h1>(.*)<\/h1>/.exec(output)[1],
  ]);
  const usual = '{a} &#123;% b %} @if &lt;?= c';
  expect(Object.fromEntries(texts)).toEqual({
    ...Object.fromEntries(Object.keys(FILES).map((name) => [name, usual])),
    'a.blade.php': '{a} {% b %} &#64;if &lt;?= c',
    'a.cshtml': '&#123;a&#125; &#123;% b %&#125; &#64;if &lt;?= c',
    'a.component.html': '&#123;a&#125; &#123;% b %&#125; &#64;if &lt;?= c',
    'a.svelte': '&#123;a&#125; &#123;% b %&#125; @if &lt;?= c',
    'a.astro': '&#123;a&#125; &#123;% b %&#125; @if &lt;?= c',
  });
});

const COMPONENT =
  '<Button a={b > 1}>Hi {c}<i>!</i></Button><button class="{ old } a"/><a href="/{d}"></a><script/>';

test.for([
  [['select', 'Button'], '<Button a={b > 1}>Hi {c}<i>!</i></Button>\n'],
  [['select', 'Button', '--inner', '-r', 'i'], 'Hi {c}\n'],
  [['select', 'Button', '-t'], 'Hi {c}!\n'],
  [['select', 'button', '--count'], '1\n'],
  [['select', '.old', '--count'], '0\n'],
  [['select', 'a', '-b', 'https://e.example/'], '<a href="https://e.example/{d}"></a>\n'],
  [['links', '-b', 'https://e.example/'], 'https://e.example/{d}\n'],
  [['check', '--format', 'jsonl'], ''],
])('%j reads a template as edit does', async ([args, stdout]) => {
  const cwd = folder({ 'a.txt': COMPONENT });
  const result = await tagsift([...args, '--dialect', 'svelte', 'a.txt'], { cwd });
  expect(result).toMatchObject({ stdout, stderr: '', exit: 0 });
});

test.for([
  ['<a href="{% if a %}/de{% endif %}/img/a">', '1:10'],
  ['<a {% if a %}href="/a"{% else %}href="/img/b"{% endif %}>', '1:20'],
  ['<style>a{b:url({% if a %}/img/a{% endif %})}</style>', '1:16'],
  ['<a href="{% if a %}/de{% endif %}/a">', null],
  ['<a href="{{ root }}/img/a">', null],
  ['<a href="/a" href="/img/b">{% if a %}{% endif %}', null],
])('relink warns of a URL that it cannot reach in %s', async ([stdin, place]) => {
  const warning = `The URL at ${place} depends on a template block. Change it by hand.`;
  const args = ['relink', '--from', '/img/', '--to', '/cdn/', '--dialect', 'twig'];
  expect(await tagsift(args, { stdin })).toMatchObject({
    stdout: stdin,
    stderr: place ? `tagsift: warning: <stdin>: ${warning}\n` : '',
    exit: 0,
  });
});
