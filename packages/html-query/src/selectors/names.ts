// `#id` and `.class`, which ignore letter case in quirks mode only.
import { attribute } from '../elements.js';
import { asciiLowerCase } from '../strings.js';
import { never, type Query, type Test } from './query.js';

const WHITESPACE = /[ \t\n\f\r]/;

export function idTest(id: string): Test {
  return nameTest('id', id, (value, wanted) => value === wanted);
}

export function classTest(name: string): Test {
  return WHITESPACE.test(name) ? never : nameTest('class', name, holdsWord);
}

function nameTest(name: string, wanted: string, fits: typeof holdsWord): Test {
  const lowered = asciiLowerCase(wanted);
  return (element, query) => {
    const value = attribute(element, name);
    if (value === null || value.length < wanted.length) return false;
    return fits(value, wanted) || (isQuirks(query) && fits(asciiLowerCase(value), lowered));
  };
}

function isQuirks({ root }: Query): boolean {
  return root.type === 'document' && root.mode === 'quirks';
}

function holdsWord(list: string, word: string): boolean {
  for (let at = list.indexOf(word); at !== -1; at = list.indexOf(word, at + word.length)) {
    if (isGap(list.charAt(at - 1)) && isGap(list.charAt(at + word.length))) return true;
  }
  return false;
}

function isGap(char: string): boolean {
  return char === '' || WHITESPACE.test(char);
}
