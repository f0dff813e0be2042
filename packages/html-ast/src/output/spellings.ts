import { RAW_TEXT, VOID } from '@x/html-core/elements';

/** How the children of an HTML element are written. */
export const enum Kind {
  Normal,
  Void,
  RawText,
  /** Raw text if scripting is on. */
  Noscript,
}

/** The pieces of markup that one name makes, as an element or as an attribute. */
export interface Spelling {
  kind: Kind;
  /** `<name` */
  opening: string;
  /** `<name>` */
  startTag: string;
  /** `</name>` */
  endTag: string;
  /** ` name="` */
  attribute: string;
}

const MAX_NAMES = 2048;
/** A longer name may be a view into its page, which the table would then keep in memory. */
const MAX_NAME_LENGTH = 12;

const spellings = /* @__PURE__ */ new Map<string, Spelling>();

/** A page repeats few names, and looking their pieces up is faster than joining them each time. */
export function spellingOf(name: string): Spelling {
  return spellings.get(name) ?? spell(name);
}

function spell(name: string): Spelling {
  const spelling = {
    kind: kindOf(name),
    opening: `<${name}`,
    startTag: `<${name}>`,
    endTag: `</${name}>`,
    attribute: ` ${name}="`,
  };
  if (spellings.size === MAX_NAMES) spellings.clear();
  if (name.length <= MAX_NAME_LENGTH) spellings.set(name, spelling);
  return spelling;
}

function kindOf(name: string): Kind {
  if (VOID.has(name)) return Kind.Void;
  if (RAW_TEXT.has(name)) return Kind.RawText;
  return name === 'noscript' ? Kind.Noscript : Kind.Normal;
}
