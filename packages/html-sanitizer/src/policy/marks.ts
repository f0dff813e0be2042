// The ways of setting text off that change what it says, and the tags and properties for each.

export const enum Mark {
  None = 0,
  Bold = 1 << 0,
  Italic = 1 << 1,
  Struck = 1 << 2,
  Super = 1 << 3,
  Sub = 1 << 4,

  /** A style can switch these off again inside the element that switched them on. */
  Inherited = Bold | Italic,
}

interface Spelling {
  mark: Mark;
  property: string;
  /** They do nothing else. The first that a policy keeps is written in place of the property. */
  tags: string[];
  /** They show it too. */
  others: string[];
}

export const SPELLINGS: readonly Spelling[] = [
  {
    mark: Mark.Bold,
    property: 'font-weight',
    tags: ['strong', 'b'],
    others: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'th'],
  },
  {
    mark: Mark.Italic,
    property: 'font-style',
    tags: ['em', 'i'],
    others: ['address', 'cite', 'dfn', 'var'],
  },
  { mark: Mark.Struck, property: 'text-decoration', tags: ['s', 'del', 'strike'], others: [] },
  { mark: Mark.Super, property: 'vertical-align', tags: ['sup'], others: [] },
  { mark: Mark.Sub, property: 'vertical-align', tags: ['sub'], others: [] },
];

/** The mark that an element shows, and the same again if it does nothing else. */
export function marksOf(key: string): { shows: Mark; isOnly: Mark } {
  const isOnly = SPELLINGS.find(({ tags }) => tags.includes(key))?.mark ?? Mark.None;
  return { shows: SPELLINGS.find(({ others }) => others.includes(key))?.mark ?? isOnly, isOnly };
}
