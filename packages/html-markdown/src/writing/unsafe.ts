// Which characters of text would be taken for markup, and where.
// https://spec.commonmark.org/0.31.2/ and https://github.github.com/gfm/

/** Where text is. These are bits, since it is in several places at once. */
export const enum Place {
  Paragraph = 1,
  Heading = 2,
  Cell = 4,
  /** Given to a user's rule, which may put anything around it. */
  Part = 8,
  /** Between the brackets of a link or an image. */
  Label = 16,
  /** Outside those. */
  Unlinked = 32,
  /** After the box of a task that is not done. */
  OpenTask = 64,
  Anywhere = Label | Unlinked,
  /** Where the start of a line can open a block. */
  Lines = Paragraph | Part,
}

export interface Unsafe {
  characters: string;
  /** Tried at the character, in the whole of its block. All that it matches gets backslashes. */
  pattern: RegExp;
  where: Place;
  /** It takes two to make markup, so the only one in a block is safe. */
  inPairs?: boolean;
}

export const UNSAFE: readonly Unsafe[] = [
  // Escapes and character references.
  { characters: '\\', pattern: /\\(?=[!-/:-@[-`{-~])/y, where: Place.Anywhere },
  { characters: '&', pattern: /&(?=#?[a-z\d]+;)/iy, where: Place.Anywhere },

  // Emphasis and strikethrough, but not `2 * 3` or `snake_case`.
  { characters: '*~', pattern: /(?<! ).|.(?! )/y, where: Place.Anywhere, inPairs: true },
  {
    characters: '_',
    pattern: /(?<!_)(?!(?<=[\p{L}\p{N}])_+[\p{L}\p{N}]|(?<= )_+ )_+/uy,
    where: Place.Anywhere,
    inPairs: true,
  },

  // Code and formulas.
  { characters: '`$', pattern: /./y, where: Place.Anywhere, inPairs: true },

  // HTML, and autolinks between angle brackets.
  { characters: '<', pattern: /<(?=[a-z/!?]|[^\s<>@]+@)/iy, where: Place.Anywhere },

  // Links, images and footnotes. No link is ever defined, so `[1]` is text.
  { characters: '(', pattern: /(?<=\])\(/y, where: Place.Anywhere },
  { characters: '!', pattern: /!(?=\[)/y, where: Place.Anywhere },
  { characters: '[', pattern: /\[(?=\^)/y, where: Place.Anywhere },
  { characters: '^', pattern: /(?<=\[)\^/y, where: Place.Label },
  { characters: ':', pattern: /(?<=^\[\^[a-z\d-]{1,40}\]):/my, where: Place.Lines },
  { characters: '[]', pattern: /./y, where: Place.Label | Place.Part },

  // GFM's links without brackets: `https://a.example`, `www.a.example` and `me@a.example`.
  { characters: ':', pattern: /(?<=https?|ftp):(?=\/\/)/iy, where: Place.Unlinked },
  { characters: '.', pattern: /(?<=(?<![a-z\d])www)\./iy, where: Place.Unlinked },
  { characters: '@', pattern: /(?<=[\w.+-])@(?=[\w-]*\.\w)/y, where: Place.Unlinked },

  // Headings, quotes and list items.
  { characters: '#', pattern: /^#(?=#{0,5}(?: |$))/my, where: Place.Lines },
  { characters: '#', pattern: /(?<=^| )#(?=#*$)/y, where: Place.Heading },
  { characters: '>', pattern: /^>/my, where: Place.Lines },
  { characters: '-+*', pattern: /^.(?= |$)/my, where: Place.Lines },
  { characters: '.)', pattern: /(?<=^\d{1,9}).(?= |$)/my, where: Place.Lines },

  // Thematic breaks, the underlines of headings, and the row under a table's header.
  { characters: '-:|', pattern: /^(?=[:| ]*-).(?=[-:| ]*$)/my, where: Place.Lines },
  { characters: '=', pattern: /^=(?==*$)/my, where: Place.Lines },

  // Definitions, the boxes of tasks, and GitHub's alerts.
  { characters: '[', pattern: /^\[(?=[ x]\]|!|.*?\]:)/isy, where: Place.Lines },
  { characters: ']', pattern: /(?<=\[x)\]/iy, where: Place.OpenTask },

  // Whatever the text after it could complete.
  { characters: '\\!<&', pattern: /\\$|!$|<|&/y, where: Place.Part },
];

/**
 * The one fast path past that table. Most texts have nothing that an entry could match, whatever is
 * beside them, and one search finds that out. An entry that is added there has to be found here.
 */
const PAST_START = /[\n\r$&*<@[-`~\u2028\u2029]|:\/|[!#:]$|[Ww]{3}\./;
const AT_START = /^(?:[-+:|=#>(]|\d*[.)]|[Ww]{1,2}\.)/;

export function mayBeUnsafe(text: string): boolean {
  return PAST_START.test(text) || AT_START.test(text);
}
