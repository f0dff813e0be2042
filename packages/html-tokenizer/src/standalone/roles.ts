import { ESCAPABLE_RAW_TEXT, RAW_TEXT, VOID } from '@x/html-core/elements';
import { interned } from '@x/html-core/engine';
import {
  FOREIGN_BREAKOUTS,
  FORMATTING,
  SCOPE_BOUNDARIES,
  SPECIAL,
  TABLE_PARTS,
} from '@x/html-core/parsing';

/** What an element does to the elements around it and the text inside it. */
export const enum Role {
  None = 0,
  /** Void, or not closed together with what is inside it. */
  NeverOpen = 1 << 0,
  HoldsText = 1 << 1,
  Breakout = 1 << 2,
  Special = 1 << 3,
  Formatting = 1 << 4,
  ScopeBoundary = 1 << 5,
  TablePart = 1 << 6,
  TableBoundary = 1 << 7,
  Svg = 1 << 8,
  Math = 1 << 9,
  /** A foreign element in which start tags are HTML. */
  HoldsHtml = 1 << 10,
  Foreign = Svg | Math,
}

let roles: Map<string, Role> | undefined;

/** The role of a start tag that is read as HTML. */
export function roleOf(tagName: string): Role {
  roles ??= roleTable([
    [Role.NeverOpen, [...VOID, 'body', 'form', 'head', 'html']],
    [Role.HoldsText, [...RAW_TEXT, ...ESCAPABLE_RAW_TEXT]],
    [Role.Breakout, FOREIGN_BREAKOUTS],
    [Role.Special, SPECIAL],
    [Role.Formatting, FORMATTING],
    [Role.ScopeBoundary, SCOPE_BOUNDARIES],
    [Role.TablePart, [...TABLE_PARTS, 'table']],
    [Role.TableBoundary, ['table', 'template']],
    [Role.Svg, ['svg']],
    [Role.Math, ['math']],
  ]);
  return roles.get(tagName) ?? Role.None;
}

function roleTable(members: [Role, Iterable<string>][]): Map<string, Role> {
  const table = new Map<string, Role>();
  for (const [role, names] of members) {
    for (const name of names) table.set(interned(name), (table.get(name) ?? Role.None) | role);
  }
  return table;
}
