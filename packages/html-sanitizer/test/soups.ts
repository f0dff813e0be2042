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

const DECLARATIONS = [
  ...splitOnWhitespace(`position:fixed;inset:0 margin:-99px margin-left:999px text-indent:-99px
    width:999px;height:999px float:right;width:200px font-size:200px;line-height:0 padding:99px
    transform:scale(9) white-space:nowrap display:none display:contents visibility:hidden
    visibility:visible font-weight:700 font-weight:400 font-style:italic vertical-align:super
    background:red color:r\\65d color:rgb(1 /* ' } { background:url($) background:\\75rl('$')
    background:image-set('$'1x) --a:'$';background:image-set(var(--a)1x) list-style:url($)
    --b:0;background:var(--b,@a)url($) cursor:url($),auto content:url($)`),
  'box-shadow:0 0 0 99px red',
  'border:99px solid red',
  'background:red url($) !important',
];

const LOOK_URLS =
  splitOnWhitespace(`https://h.example/a http://h.example/a ftp://h.example/a /a cid:a
  javascript:x() https://video.example/a https://video.example/a http://video.example/a
  https:video.example //video.example/a https://video.example.h.example/ data:text/html,a`);

const LOOKS = [
  ...['<div style="%">words', '<span style="%">words', '<b style="%">words', '<li style="%">words'],
  ...['<table width=999 bgcolor=red background="$"><td style="%" nowrap>words', '<body style="%">'],
  ...['<img src="$" width=999 height=99 align=left>', '<font size=7>words', '<p hidden style="%">'],
  ...['<iframe src="$" srcdoc="<script>parent.x()</script>" onload=x()></iframe>', '</div>'],
  ...['<iframe src="$" sandbox=allow-top-navigation><img src=x onerror=x()></iframe>'],
  ...['<math style="%"><mpadded voffset=99px><mi href="$">x', '<math><mspace width=999px><mn>1'],
  ...[
    '<math><semantics><annotation>',
    '<math><mtext><img src="$" onerror=x()>',
    '<dialog open>words',
  ],
  ...['<input type=checkbox checked onfocus=x() autofocus>', '<link rel=stylesheet href="$">'],
];

/** The same soups, with styles, frames and formulas between their pieces. */
export function makeLooks(count = IS_FULL_RUN ? 3000 : 200): { input: string; context: string }[] {
  return makeSoups(count).map(({ input, context }, seed) => {
    const random = new Random('looks', seed);
    const style = () => Array.from({ length: 3 }, () => random.pick(DECLARATIONS)).join(';');
    const look = () =>
      random
        .pick(LOOKS)
        .replace('%', style)
        .replaceAll('$', () => random.pick(LOOK_URLS));
    const pieces = input.split(/(?=<)/).map((piece) => (random.chance(0.2) ? look() : '') + piece);
    return { input: look() + look() + pieces.join(''), context };
  });
}
