// What a newsletter's look is made of. Nothing here takes an element out of the flow of the page.
import { splitOnWhitespace } from '@x/html-core/ascii';
import type { PolicyConfig } from './config.js';
import { elementsOf } from './standard.js';

const STYLES = `color opacity direction
  background background-color background-image background-position background-repeat background-size
  font font-family font-size font-style font-variant font-weight letter-spacing line-height
  text-align text-decoration text-decoration-color text-decoration-line text-decoration-style
  text-indent text-overflow text-transform vertical-align
  overflow-wrap white-space word-break word-spacing word-wrap
  list-style list-style-image list-style-position list-style-type
  border-collapse border-spacing caption-side empty-cells table-layout
  border-radius border-top-left-radius border-top-right-radius border-bottom-left-radius
  border-bottom-right-radius
  display visibility float clear overflow overflow-x overflow-y box-sizing object-fit
  width min-width max-width height min-height max-height
  align-items flex flex-direction flex-wrap gap justify-content`;

const SIDES = ['', '-top', '-right', '-bottom', '-left'];

/** What `mail` adds to the elements of text that it shares with `content`. */
export function mailLook(): PolicyConfig {
  const sided = SIDES.flatMap((side) => [
    `margin${side}`,
    `padding${side}`,
    ...['', '-color', '-style', '-width'].map((part) => `border${side}${part}`),
  ]);
  const cells = 'align background bgcolor height valign';
  return {
    elements: elementsOf({
      'big center tt': '',
      'caption div h1 h2 h3 h4 h5 h6 p': 'align',
      'tbody tfoot thead tr': cells,
      'td th': `${cells} nowrap width`,
      'col colgroup': 'align valign width',
      'li ul': 'type',
      br: 'clear',
      font: 'color face size',
      hr: 'align color noshade size width',
      img: 'align border hspace vspace',
      table: `${cells} border bordercolor cellpadding cellspacing role width`,
    }),
    styles: [...splitOnWhitespace(STYLES), ...sided],
    forcedAttributes: { a: { rel: 'noopener noreferrer' } },
    dataImages: true,
    contain: true,
  };
}
