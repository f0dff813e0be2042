import { getAttribute, parseFragment, visit } from '@x/html-ast';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { math } from 'micromark-extension-math';
import { expect, test } from 'vitest';
import { toMarkdown } from '../src/index.js';

export const convert = (html, options?) => toMarkdown(parseFragment(html), options);

/** Makes a test of each pair of HTML and its Markdown. */
export const writes = (cases) =>
  test.each(cases)('%j is %j', (html, markdown) => {
    expect(convert(html)).toBe(markdown);
  });

/** Formulas become `<math>` around their TeX. */
const formulas = {
  enter: {
    mathText() {
      this.tag('<math>');
    },
  },
  exit: {
    mathText() {
      this.tag('</math>');
    },
    mathTextData(token) {
      this.raw(this.encode(this.sliceSerialize(token)));
    },
  },
};

/** Renders GFM with formulas, and lets all HTML and every URL through. */
export const render = (markdown) =>
  micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm(), math()],
    htmlExtensions: [gfmHtml(), formulas],
  });

/** HTML to Markdown to HTML, without the line ends beside tags. */
export const roundTrip = (html, options?) =>
  render(convert(html, options))
    .replace(/\n(?=<)|(?<=>)\n/g, '')
    .replaceAll('<br />', '<br>');

const STYLES = ['em', 'strong', 'del', 'code', 'sup', 'sub', 'a'];

/** A renderer percent-encodes addresses, which leaves them the same. */
function address(element, name) {
  const bytes = encodeURIComponent(getAttribute(element, name)).replace(/%25(?=[\dA-F]{2})/gi, '%');
  return `${unescape(bytes)} "${getAttribute(element, 'title') ?? ''}"`;
}

/**
 * What some HTML says: a list of its blocks' starts and ends, its images, and each of its characters
 * with the styles and the link on it. Whitespace is one unstyled space, and only between content.
 */
export function reading(html, { ignore = [] } = {}) {
  const items = [];
  const styles = [];
  let gap = '';
  let isInLine = false;
  const add = (content) => {
    if (gap && isInLine) items.push(gap);
    items.push([content, ...new Set(styles.toSorted())].join(' '));
    gap = '';
    isInLine = true;
  };
  const addBlock = (edge) => {
    items.push(edge);
    isInLine = false;
  };
  visit(parseFragment(html), {
    enter(node) {
      if (node.type === 'text') {
        for (const char of node.text) {
          if (/\S/.test(char)) add(char);
          else gap ||= ' ';
        }
      }
      if (node.type !== 'element') return undefined;
      const { tagName } = node;
      if (ignore.includes(tagName)) gap = 'break';
      else if (tagName === 'br') gap = 'break';
      else if (tagName === 'a') styles.push(`link:${address(node, 'href')}`);
      else if (STYLES.includes(tagName)) styles.push(tagName);
      else if (tagName === 'img') add(`image:${address(node, 'src')} ${getAttribute(node, 'alt')}`);
      else if (tagName === 'pre') {
        const [code] = node.children;
        addBlock(`<pre ${getAttribute(code, 'class')}>${code.children[0]?.text ?? ''}`);
        return 'skip';
      } else addBlock(`<${tagName} ${getAttribute(node, 'start') ?? ''}>`);
      return undefined;
    },
    leave(node) {
      if (node.type !== 'element' || node.tagName === 'br' || node.tagName === 'img') return;
      if (ignore.includes(node.tagName)) gap = 'break';
      else if (STYLES.includes(node.tagName)) styles.pop();
      else addBlock(`</${node.tagName}>`);
    },
  });
  return items;
}
