// Bold, italics and the like that a `style` attribute makes or unmakes.
import type { Element } from '@x/html-ast';
import { type Emphasis, emphasisIn } from '@x/html-style/constructs';
import { type Context, inMark, inMarks, type Walker } from '../walker.js';
import {
  EMPHASIS,
  type Mark,
  STRIKETHROUGH,
  STRONG,
  SUBSCRIPT,
  SUPERSCRIPT,
} from '../writing/marks.js';
import { Place } from '../writing/unsafe.js';

/** A word processor repeats a few styles thousands of times, so each is parsed once. */
export function emphasisBy(style: string, { styles }: Walker): Emphasis {
  let emphasis = styles.get(style);
  if (!emphasis) {
    emphasis = emphasisIn(style);
    styles.set(style, emphasis);
  }
  return emphasis;
}

export function inStyle(element: Element, emphasis: Emphasis, outer: Context): Context {
  const { bold, italic, struck, script } = emphasis;
  // A heading is bold anyway.
  const isHeading = outer.line.places & Place.Heading || /^h[1-6]$/.test(element.tagName);
  let context = toggled(outer, STRONG, isHeading && bold ? undefined : bold);
  context = toggled(context, EMPHASIS, italic);
  if (struck) context = inMark(context, STRIKETHROUGH);
  // On pictures and their boxes, `vertical-align` only lines things up.
  if (element.tagName !== 'span' || element.children[0]?.type !== 'text') return context;
  const mark = script === 'super' ? SUPERSCRIPT : script === 'sub' ? SUBSCRIPT : null;
  return mark && !context.marks.includes(mark) ? inMark(context, mark) : context;
}

/** Whether a style takes away the mark that its element's tag would give. */
export function undoes({ bold, italic, struck }: Emphasis, mark: Mark): boolean {
  return (
    (mark === STRONG
      ? bold
      : mark === EMPHASIS
        ? italic
        : mark === STRIKETHROUGH
          ? struck
          : true) === false
  );
}

function toggled(context: Context, mark: Mark, isOn: boolean | undefined): Context {
  if (isOn === undefined || isOn === context.marks.includes(mark)) return context;
  if (isOn) return inMark(context, mark);
  return inMarks(
    context,
    context.marks.filter((other) => other !== mark),
  );
}
