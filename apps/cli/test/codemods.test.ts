import { needsFolder } from '@x/test-support/needs';
import { listShared, readShared } from '@x/test-support/shared';
import { beforeEach, describe, expect, test } from 'vitest';
import { codemodsFor, modelled, outline, run } from './codemods/codemods.js';
import { COMPILERS } from './codemods/compilers.js';

const ENDINGS = { svelte: '.svelte', vue: '.vue', astro: '.astro', angular: '.html' };
const SOURCE = /\.(?:html|php|twig|vue|svelte|astro|cshtml|razor)$/;

/** Runs every codemod, has the compiler judge each result, and names those that are refused. */
async function judge(language: string, source: string, filename: string) {
  const compile = COMPILERS[language];
  const before = await compile(source);
  const results = { changed: 0, refused: [] };
  for (const [name, codemod] of Object.entries(codemodsFor(source))) {
    const output = run(codemod, source, filename);
    if (typeof output !== 'string') {
      results.refused.push(name);
      continue;
    }
    if (output !== source) results.changed++;
    const after = output === source ? before : await compile(output);
    expect.soft(outline(after), `${name} in ${filename}`).toBe(outline(modelled(codemod, before)));
  }
  return results;
}

test.for([
  [
    'a.svelte',
    `<script lang="ts">let rows: Array<Table> = []; const a = "</div>";</script>
<div class="old {a > 1 ? "b" : 'c'}" onclick={() => go(/[}'"]/, \`\${{ a }.a}}\`)}>
  <Button class="old"/><Input {...rest} bind:value={rows}/><Textarea/>
  <Table>{#each rows as { id } (id)}<tr><td>{id}</td><th>a</th></tr>{:else}<Row/>{/each}</Table>
  <table><tbody>{#if a}<tr><td>{a}</td></tr>{/if}<Row/></tbody></table>
  <p><Card><div>a</div></Card></p>
  <a href="/user/{name}?a={b > 1}" data-a={a}><img src={a}/></a><button>b</button>
</div>`,
    [],
  ],
  [
    'a.vue',
    `<script setup lang="ts">const a: Array<Img> = ['<a>']</script>
<template>
  <div class="old" :class="{ a: b > 1 }"><Button @click="a > 1"/><Link href="b"/>
    <Table><template #row="{ a }"><tr><td>{{ a < b ? '<i>' : 1 }}</td></tr></template></Table>
    <ul><li v-if="a">a</li><li v-else>b</li></ul><a href="c" :title="a"><img :src="a"></a>
    <button v-if="a">a</button><b v-else>b</b>
  </div>
</template>`,
    ['wrap inline'],
  ],
  [
    'a.astro',
    `---
const a: Array<Img> = [];
---
<div class="old" class:list={[a > 1]}><Image src={a} /><Button {...a} />
  <ul>{a.filter((b) => b.c < 2).map((b) => <li><a href={\`/\${b}\`}>it's {b}</a></li>)}</ul>
  {a ? <><span>a</span><hr /></> : (<h1>b</h1>)}<a href="c"><img src={a}/></a><button>d</button>
</div>`,
    ['remove block'],
  ],
  [
    'a.component.html',
    `@let b = a > 1;
<div class="old {{ a > 1 }}" [class.a]="b"><app-note [a]="a < b" /><p *ngIf="a; else c">a</p>
  <table><tbody>@for (r of rows; track r.id) {<tr><td>{{ r }}</td></tr>} @empty {<app-row />}</tbody></table>
  @if (a > 1) {<a href="/u/{{ a }}">a</a>} @else {<button (click)="go()">b</button>}
  <ng-template #c><img [src]="a"></ng-template>
</div>`,
    [],
  ],
])('the compiler agrees with each codemod of %s', async ([filename, source, refused]) => {
  const language = Object.keys(ENDINGS).find((name) => filename.endsWith(ENDINGS[name]));
  expect(await judge(language, source, filename)).toEqual({
    changed: 11 - refused.length,
    refused,
  });
});

describe('real projects', { timeout: 600_000 }, () => {
  beforeEach(needsFolder('templates'));

  test('no file is wrong, and at most one is refused for ten that change', async () => {
    const total = { changed: 0, refused: 0 };
    for (const language of [
      'svelte',
      'vue',
      'astro',
      'angular',
      'blade',
      'django',
      'razor',
      'twig',
    ]) {
      for (const name of listShared(`templates/${language}`, '').filter((each) =>
        SOURCE.test(each),
      )) {
        const source = readShared('templates', language, name);
        const { changed, refused } = await (language in COMPILERS
          ? judge(language, source, name)
          : count(source, name));
        total.changed += changed;
        total.refused += refused.length;
      }
    }
    expect(total.changed).toBeGreaterThan(1500);
    expect(total.refused).toBeLessThanOrEqual(total.changed / 10);
  });
});

function count(source: string, filename: string) {
  const outputs = Object.values(codemodsFor(source)).map((codemod) =>
    run(codemod, source, filename),
  );
  const done = outputs.filter((output) => typeof output === 'string');
  return {
    changed: done.filter((output) => output !== source).length,
    refused: outputs.filter((output) => !done.includes(output)),
  };
}
