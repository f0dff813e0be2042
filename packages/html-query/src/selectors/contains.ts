import { bottomUp, type Test } from './query.js';

/** The two ends of a text that lacks the phrase: all that a match could yet begin or end in. */
interface Ends {
  head: string;
  tail: string;
}

/**
 * `:contains()`: whether the text content includes a phrase. Joining each element's text would take
 * quadratic time on a deep tree, so an element tells its parent only of its ends.
 */
export function contains(phrase: string): Test {
  const { length } = phrase;
  if (length === 0) return () => true;
  const ofText = (text: string): Ends | 'found' =>
    text.includes(phrase) ? 'found' : { head: text.slice(0, length), tail: text.slice(-length) };
  const search = bottomUp<Ends | 'found'>(({ children }, ofChild) => {
    let head = '';
    let tail = '';
    for (const child of children) {
      if (child.type !== 'element' && child.type !== 'text') continue;
      const next = child.type === 'text' ? ofText(child.text) : ofChild(child);
      if (next === 'found' || (tail + next.head).includes(phrase)) return 'found';
      if (head.length < length) head = (head + next.head).slice(0, length);
      tail = (tail + next.tail).slice(-length);
    }
    return { head, tail };
  });
  return (element, query) => search(element, query) === 'found';
}
