// Generated pages to edit.
import type { Random } from '@x/test-support/random';

const TEXT = ['a', 'b c', ' ', '\n', '\r\n', '\r', '&', '&am', 'p;', '&amp;', '&not', 'in;', '&#3'];
TEXT.push('&#10;', '< ', '&lt;', '&#x1F600;', '😀', '&fjlig;', '&copy=', ';', 'é', '>');
const VALUE = ['a', '&amp;', '&copy=', '&amp', '&', '/', '=', '&#x1F600;', 'x', '&lt', '?b'];
const SOUP = `a b i p p div div li ul table tr td tbody caption colgroup col form select option
  optgroup selectedcontent pre textarea title style script svg path math mi foreignObject template
  body html head br hr input h1 h2 button nobr dd dt frameset noscript span object ruby rt`.split(
  /\s+/,
);

function repeat(random: Random, most: number, make: () => string): string {
  return Array.from({ length: random.between(0, most) }, make).join('');
}

function attributes(random: Random): string {
  return repeat(random, 3, () => {
    const name = random.pick([' ', ' ', '\r\n  ']) + random.pick(['id', 'HREF', 'x', 'y', 'x']);
    const value = repeat(random, 3, () => random.pick(VALUE));
    const equals = random.pick(['=', '=', ' = ']);
    const forms = [`"${value}'\r\n"`, `'${value} "'`, `"${value}"`, `v${value}`];
    return random.chance(0.15) ? name : name + equals + random.pick(forms);
  });
}

/** A page whose elements nest properly, in many spellings, with optional end tags left out at random. */
export function wellNestedPage(random: Random): string {
  const text = () => repeat(random, 3, () => random.pick(TEXT));
  const open = (name: string) =>
    `<${random.chance(0.2) ? name.toUpperCase() : name}${attributes(random)}>`;
  const closed = (name: string, content: string) => `${open(name)}${content}</${name}>`;
  const optional = (name: string, content: string) =>
    random.chance(0.6) ? open(name) + content : closed(name, content);

  const inline = (depth: number): string =>
    repeat(random, 3, () =>
      random.pick([
        text,
        text,
        () => open('br'),
        () => '<!--c-->',
        () => closed(random.pick(['textarea', 'script', 'style']), text()),
        () => `<svg><g${attributes(random)} /><text>${text()}<![CDATA[]a&]]></text></svg>`,
        () => (depth > 0 ? closed(random.pick(['span', 'b', 'i']), inline(depth - 1)) : ''),
      ])(),
    );
  const items = (names: string[], depth: number) =>
    repeat(random, 3, () => optional(random.pick(names), flow(depth - 1)));
  const rows = (depth: number) =>
    repeat(random, 2, () => optional('tr', items(['td', 'th'], depth)));
  const flow = (depth: number): string =>
    depth <= 0
      ? inline(1)
      : repeat(random, 3, () =>
          random.pick([
            () => inline(2),
            () => closed('pre', inline(1)),
            () => optional('p', inline(2)) + random.pick([open('hr'), closed('p', text())]),
            () => closed(random.pick(['div', 'section']), flow(depth - 1)),
            () => closed('template', closed('div', flow(depth - 1))),
            () => closed('ul', items(['li'], depth)),
            () => closed('dl', items(['dt', 'dd'], depth)),
            () => closed('table', optional('tbody', rows(depth))),
          ])(),
        );
  return `<!doctype html><html><head>${closed('title', text())}</head><body>${flow(2)}</body></html>`;
}

/** Tags and text in any order. */
export function tagSoup(random: Random): string {
  return repeat(random, 12, () =>
    random.pick([
      () => `<${random.pick(SOUP)}>`,
      () => `<${random.pick(SOUP)}>`,
      () =>
        `<${random.pick(SOUP)}${attributes(random)}${random.pick(['', '/', ' /', ' z=', '/z', ' =z'])}>`,
      () => `</${random.pick(SOUP)}>`,
      () => random.pick(TEXT),
      () => random.pick([...TEXT, '<', '\0', '</>', '<!--c-->', '<![CDATA[a]]>', '<?a b>', '<!--']),
    ])(),
  );
}
