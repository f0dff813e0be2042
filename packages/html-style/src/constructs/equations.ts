// Papers line up their equations, and set a number beside each, with a table.
import { type Element, isHtml, parentElement } from '@x/html-core/nodes';
import { hidingOf } from '../screen/hiding.js';
import { type Formula, formulaOf } from './formula.js';
import { classOf, isAlone, isSolid, leadingElement, shortText } from './nearby.js';
import { rowsOf } from './table.js';

/** One row of such a table. */
export interface Equation {
  /** Its sides, from left to right. */
  parts: Formula[];
  /** The cell with its number, such as `(2.1)`. */
  number: Element | null;
}

const NAME = /equation|eqn/i;
const NUMBER = /^\([\p{L}\d.*′'-]{1,10}\)$/u;
const WRAPPERS_TO_TRY = 3;

/** The equations of a table that holds nothing else. There are none in any other table. */
export function equationsIn(table: Element): Equation[] {
  const equations: Equation[] = [];
  if (table.children.some((child) => isHtml(child, 'caption'))) return [];
  for (const cells of rowsOf(table)) {
    const equation: Equation = { parts: [], number: null };
    for (const cell of cells.filter(({ children }) => children.some(isSolid))) {
      if (isHtml(cell, 'th') || equation.number || mayBeUnseen(cell)) return [];
      const formula = loneFormulaIn(cell);
      if (formula) equation.parts.push(formula);
      else if (NUMBER.test(shortText(cell) ?? '')) equation.number = cell;
      else return [];
    }
    equations.push(equation);
  }
  // A table of values may be all formulas too.
  const isNumbered = equations.some(({ parts, number }) => number && parts.length > 0);
  return isNumbered || NAME.test(classOf(table)) ? equations : [];
}

function mayBeUnseen(cell: Element): boolean {
  const row = parentElement(cell);
  return [cell, row, row && parentElement(row)].some((part) => part && hidingOf(part));
}

function loneFormulaIn(cell: Element): Formula | null {
  let inner = leadingElement(cell);
  for (
    let level = 0;
    inner && isAlone(inner) && !hidingOf(inner) && level <= WRAPPERS_TO_TRY;
    level++
  ) {
    const formula = formulaOf(inner);
    if (formula) return formula;
    inner = leadingElement(inner);
  }
  return null;
}
