// A browser that runs scripts skips to `</noscript>`, so authors never see the mistakes before it.
// With scripting off, `<noscript><iframe src="…"/></noscript>` turns the rest of the page into text.
import { textModeOf } from '@x/html-core/parsing';
import { Tokenizer } from '@x/html-tokenizer';

const START = /<noscript[\s>]/gi;
const END = /<\/noscript/gi;
const TAG_OF_TEXT = /<(\/?)(?:iframe|script|style|textarea|title|noframes|noembed|xmp)[\s/>]/gi;

/** Whether an element whose content is text starts in a `<noscript>`, and runs past its end. */
export function leaksFromNoscript(text: string): boolean {
  if (!mayLeak(text)) return false;
  let isInNoscript = false;
  let isInText = false;
  let leaks = false;
  const tokenizer = new Tokenizer(
    {
      onStartTag({ tagName }) {
        isInNoscript ||= tagName === 'noscript';
        isInText = textModeOf(tagName) !== 'data';
      },
      onEndTag({ tagName }) {
        isInNoscript &&= tagName !== 'noscript';
        isInText = false;
      },
      onText(token) {
        leaks ||= isInNoscript && isInText && token.text.search(END) >= 0;
      },
    },
    { limits: { maxTokenLength: Number.POSITIVE_INFINITY } },
  );
  tokenizer.write(text);
  tokenizer.end();
  return leaks;
}

/** A quick test, which spares most pages a second reading. */
function mayLeak(text: string): boolean {
  START.lastIndex = 0;
  while (START.test(text)) {
    END.lastIndex = START.lastIndex;
    if (!END.test(text)) return false;
    const tags = [...text.slice(START.lastIndex, END.lastIndex).matchAll(TAG_OF_TEXT)];
    if (tags.at(-1)?.[1] === '') return true;
    START.lastIndex = END.lastIndex;
  }
  return false;
}
