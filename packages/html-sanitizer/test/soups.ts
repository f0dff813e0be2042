// The parser's tag soups, with what a sanitizer has to decide on stirred in.
import { splitOnWhitespace } from '@x/html-core/ascii';
import { Random } from '@x/test-support/random';
import { makeSoup } from '@x/test-support/soup';

/** With TAGSIFT_FULL_RUN set, every policy meets every saved page and 20,000 soups. */
export const IS_FULL_RUN = Boolean(process.env.TAGSIFT_FULL_RUN);
export const TIMEOUT = IS_FULL_RUN ? 1_800_000 : 120_000;

const ADDRESSES = [
  ...splitOnWhitespace(`/a #x #top #user-content-x ?q //h.example/ https://h.example/ ftp://h.example/
    mailto:a@h.example javascript:x() JavaScript:x() &#1;javascript:x() java&#9;script:x()
    javascript&colon;x() data:text/html,x data:image/png;base64,AA== data:image/svg+xml,x`),
  ' javascript:x()',
];

const ATTRIBUTES = [
  ...splitOnWhitespace(`onclick=x() ONERROR=x() onmade=x() id=x id=top name=x headers=x rel=me
    class=language-js class=a data-a=1 title=t lang=en fill=red encoding=text/html is=x-y`),
  'class="a b"',
  'title="</style></noscript><img src=x onerror=x()>"',
];

const WITH_ADDRESS = [
  ...['<a href="$">', '<a href="$">', '<img src="$">', '<area href="$">', '<blockquote cite="$">'],
  ...['<form action="$">', '<button formaction="$">', '<img srcset="/a 1x, $ 2x">'],
  ...['<svg><a href="$">', '<svg><a xlink:href="$">', '<math href="$">', '<mi xlink:href="$">'],
  ...['<svg><use href="$">', '<svg><a><set attributeName=href to="$">', '<p style="top:url($)">'],
  ...['<meta http-equiv=refresh content="9;$">', '<img data-src="$">', '<base href="$">'],
];

/** Where the parser changes how it reads, and markup that only some of those ways take for text. */
const SWITCHES = splitOnWhitespace(`<svg> <math> <svg><style> <svg><desc> <svg><title> <math><mtext>
  <math><mtext><table> <mglyph> <math><annotation-xml> <svg><foreignObject> </svg> </math> <style>
  <xmp> <noembed> <noframes> <noscript> </noscript> <textarea> <title> <template> </template> <form>
  </form> <table> <table><caption> <table><tr><td> </table> <select> <button> <object> <x-y> <font>
  <center> <a> <p> <li> <h1> <pre> <!-- --> </style> </xmp> <script>x()</script>`);
const HIDDEN = '<img src=x onerror=x()>';

export function makeSoups(
  count = IS_FULL_RUN ? 20_000 : 600,
): { input: string; context: string }[] {
  return Array.from({ length: count }, (_, seed) => {
    const random = new Random('sanitizer', seed);
    const soup = makeSoup(random);
    const pieces = soup.input.split(/(?=<)/).map((piece) => stir(random, piece));
    return { input: pieces.join(''), context: soup.context ?? 'div' };
  });
}

function stir(random: Random, piece: string): string {
  let stirred = piece;
  if (random.chance(0.25))
    stirred = stirred.replace(/^<[a-z][\w-]*/i, `$& ${random.pick(ATTRIBUTES)} `);
  while (random.chance(0.2)) stirred += random.pick(SWITCHES);
  if (random.chance(0.12))
    stirred += random.pick(WITH_ADDRESS).replace('$', random.pick(ADDRESSES));
  if (random.chance(0.06)) stirred += random.pick([HIDDEN, HIDDEN.replace('<', '&lt;')]);
  return stirred;
}
