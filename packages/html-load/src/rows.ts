// Partials and AJAX replies have rows or cells without their table, whose tags a page would drop.
import { IN_HEAD } from '@x/html-core/elements';
import { TABLE_PARTS } from '@x/html-core/parsing';
import { Tokenizer } from '@x/html-tokenizer';

const STEP = 512;

/** The context in which a text keeps its rows, or undefined if it is a page or has none. */
export function contextForRows(text: string): string | undefined {
  let isSettled = false;
  let isFirst = true;
  let context: string | undefined;
  const tokenizer = new Tokenizer(
    {
      onDoctype() {
        isSettled = true;
      },
      onStartTag({ tagName }) {
        if (isSettled || IN_HEAD.has(tagName)) return;
        isSettled = TABLE_PARTS.has(tagName) || /^(?:html|head|body|table)$/.test(tagName);
        if (TABLE_PARTS.has(tagName))
          context = isFirst ? 'template' : contextAmongOthers(tagName, text);
        isFirst = false;
      },
    },
    { limits: { maxTokenLength: Number.POSITIVE_INFINITY } },
  );
  for (let at = 0; at < text.length && !isSettled; at += STEP) {
    tokenizer.write(text.slice(at, at + STEP));
  }
  return context;
}

/** A template takes rows only if they come first. Their own parent always does, but takes no table. */
function contextAmongOthers(part: string, text: string): string | undefined {
  if (/<table[\s/>]/i.test(text)) return undefined;
  if (part === 'td' || part === 'th') return /<tr[\s/>]/i.test(text) ? 'tbody' : 'tr';
  return part === 'tr' ? 'tbody' : 'table';
}
