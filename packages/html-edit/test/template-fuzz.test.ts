import { walk } from '@x/html-ast';
import { Random } from '@x/test-support/random';
import { expect, test } from 'vitest';
import { dialects, EditError, edit } from '../src/index.js';
import { wellNestedPage } from './edit-pages.js';

/** Each gets its own number for N. */
const ANYWHERE = {
  generic: ['<?= $a->b("N") ?>', '<% a > "N" %>', "{{ a > 'N' }}", '{% a "<b>N" %}', '{# <i>"N #}'],
  php: ['<?= $a->b("N") ?>', '<?php a("<b>N"); ?>'],
  blade: ['{{ $a->b("N") }}', '{!! $a > N !!}', '{{-- <i>"N --}}', ' @include("<b>", [N => 1])'],
  twig: ["{{ a > 'N' }}", '{% a "<b>N" %}', '{# <i>"N #}'],
  liquid: ['{{ a | b: "N>" }}', '{% render "<b>N" %}'],
  handlebars: ['{{a "<b>N"}}', '{{!-- <i>"N --}}'],
  erb: ['<%= a > "N" %>', '<%# <i>N %>'],
  go: ['{{ a "<b>N" }}', '{{/* <i>"N */}}'],
  razor: [' @(a > "N")', ' @* <i>"N *@'],
};
const IN_TEXT = {
  vue: ["{{ a < 'N<b>' }}"],
  svelte: ['{a > "<b>N"}', '{@html `<i>N`}'],
  astro: ['{a > "<b>N"}', '{/* <i>N */}'],
  angular: ['{{ a > N }}', '@let aN = "<b>";'],
};
const EDITS = [
  ['setAttribute', 'id', 'a "b"'],
  ['setAttribute', 'new', '&'],
  ['renameAttribute', 'x', 'z'],
  ['addToken', 'href', 'a'],
  ['removeToken', 'y', 'a'],
  ['replaceToken', 'y', 'a', 'b'],
  ['setText', '{a} @b'],
  ['prependText', '{'],
  ['appendHtml', '<br>'],
  ['insertTextBefore', '<'],
  ['insertHtmlAfter', '<!---->'],
  ['wrapWithHtml', '<span>'],
  ['remove'],
];

test.each(Object.entries({ ...ANYWHERE, ...IN_TEXT }))(
  'in %s, most edits succeed, and code at random places comes out byte for byte and in order',
  (dialect, forms) => {
    const runs = 150;
    let succeeded = 0;
    for (let seed = 0; seed < runs; seed++) {
      const random = new Random(dialect, seed);
      // In a component's language, a tag in capitals is a component.
      const plain = wellNestedPage(random).replace(/<[A-Z]+/g, (tag) => tag.toLowerCase());
      const places = [
        ...plain.matchAll(
          dialect in IN_TEXT ? /(?<=<\/(?:p|div|b|i)>|<body>)/g : /(?<=<body>.*)(?=.*<\/body>)/gs,
        ),
      ];
      const cuts = Array.from({ length: random.between(1, 5) }, () => random.pick(places).index);
      const code = cuts.sort((a, b) => a - b).map((_, n) => random.pick(forms).replace('N', n));
      const html = cuts.reduceRight(
        (text, at, n) => text.slice(0, at) + code[n] + text.slice(at),
        plain,
      );

      const page = edit(html, { dialect });
      const written = [...walk(page.document)].filter(({ origin }) => origin === 'source');
      const inBody = written.filter(({ tagName }) => !/^(?:html|head|title)$/.test(tagName));
      const element = random.pick(inBody.length > 0 ? inBody : written);
      const [method, ...rest] = random.pick(EDITS);
      let result: string;
      try {
        page[method](element, ...rest);
        result = page.toString();
      } catch (error) {
        if (error instanceof EditError) continue;
        throw error;
      }
      succeeded++;
      let from = 0;
      for (const piece of code.map((each) => each.trim())) {
        const at = html.indexOf(piece);
        if (method === 'remove' && element.start < at && at < element.end) continue;
        from = result.indexOf(piece, from);
        expect(from, `${method} loses ${piece} in ${JSON.stringify(html)}`).toBeGreaterThan(-1);
      }
    }
    expect(succeeded).toBeGreaterThan(runs * 0.75);
  },
);

// Work that grew with the square of this size would not end within the time limit.
test.each(dialects)('%s reads openers that never end in linear time', (dialect) => {
  for (const piece of [
    '{a ',
    '{{ "',
    '{% raw %}',
    '@a( ',
    '@if (a) {<b>',
    '{a && <b>',
    '<% ',
    '<A><tr>',
  ]) {
    const html = `<img>${piece.repeat(4000)}`;
    const page = edit(html, { dialect });
    page.setAttribute(
      [...walk(page.document)].find(({ tagName }) => tagName === 'img'),
      'a',
      '',
    );
    expect(page.toString()).toBe(html.replace('<img>', '<img a="">'));
  }
});
