// The one short cut past the insertion modes. In the body of a page, the rules for nearly every
// token come down to adding a node to the current one, or popping that. Each function here does
// so if that is all there is to do, and otherwise changes nothing and returns false. It finds no
// errors, so it is not taken when they are wanted.
//
// V8 compiles these few functions early and once, and the many rules only if a page leans on them.

import { words } from '@x/html-core/ascii';
import { HEADINGS } from '@x/html-core/elements';
import type { EndTagToken, StartTagToken, TextToken } from '@x/html-tokenizer';
import type { Builder } from './builder.js';
import { elementFor, insertNode, insertText } from './insertion.js';
import { Mode } from './mode.js';
import { flagsOf, Is, knownTag, Tag } from './tags.js';

/** Which rule of "in body" a start tag has. */
const enum Rule {
  Other,
  Block,
  Heading,
  ListItem,
  Ordinary,
  Formatting,
  Void,
}

/** Only the frequent tags. Any that is left out gets the same tree from the modes. */
const RULES = /* @__PURE__ */ ruleTable([
  [Rule.Block, words('article aside center div figure footer header nav ol p section ul')],
  [Rule.Heading, HEADINGS],
  [Rule.ListItem, words('li')],
  [Rule.Ordinary, words('span sub sup')],
  [Rule.Formatting, words('a b code em font i small strong u')],
  [Rule.Void, words('br img')],
]);

function ruleTable(rules: [Rule, Iterable<string>][]): Uint8Array {
  const table = new Uint8Array(Tag.Count);
  for (const [rule, names] of rules) for (const name of names) table[knownTag(name)] = rule;
  return table;
}

export function shortCutStartTag(b: Builder, token: StartTagToken, tag: Tag): boolean {
  const rule = tag < Tag.Count ? (RULES[tag] as Rule) : Rule.Ordinary;
  if (rule === Rule.Other || !isInPlainBody(b) || !onlyInserts(b, rule, tag)) return false;
  const element = elementFor(b, token, 'html');
  insertNode(b, element, b.open.current);
  if (rule === Rule.Void) return true;
  const open = b.open.push(element, tag, flagsOf(tag));
  if (rule === Rule.Formatting) b.formatting.push(open);
  return true;
}

export function shortCutEndTag(b: Builder, token: EndTagToken): boolean {
  const { element, flags, entry } = b.open.current;
  if (!isInPlainBody(b) || element.tagName !== token.tagName) return false;
  if (entry === b.formatting.last) b.formatting.remove(entry);
  else if (flags & Is.ComplexEnd) return false;
  b.open.popWith(token);
  return true;
}

export function shortCutText(b: Builder, token: TextToken): boolean {
  if (!isInPlainBody(b) || b.mayHaveNull || !b.formatting.last.open.isOpen) return false;
  insertText(b, token);
  return true;
}

/** A cell has the rules of the body for all but the tags of tables. */
function isInPlainBody({ mode, open, framesetOk, errors }: Builder): boolean {
  const hasBodyRules = mode === Mode.InBody || mode === Mode.InCell;
  const isOrdinary = !(open.current.flags & (Is.Foreign | Is.Watched));
  return hasBodyRules && isOrdinary && !framesetOk && errors === null;
}

/** Whether the rule would find nothing to close or to reopen first. */
function onlyInserts({ open, formatting }: Builder, rule: Rule, tag: Tag): boolean {
  if (rule >= Rule.Ordinary) {
    if (!formatting.last.open.isOpen) return false;
    return rule !== Rule.Formatting || formatting.find(tag) === undefined;
  }
  const { current } = open;
  if (open.topmost(Tag.P) !== undefined) return false;
  if (rule === Rule.ListItem) return current.tag === Tag.Ul || current.tag === Tag.Ol;
  return rule === Rule.Block || !(current.flags & Is.Heading);
}
