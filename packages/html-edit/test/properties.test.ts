import { readFileSync } from 'node:fs';
import { getAttribute, parse } from '@x/html-ast';
import { decodeHtml, SpliceError, spliceBytes } from '@x/html-encoding';
import { attributeSpans } from '@x/html-tokenizer';
import { needsShared } from '@x/test-support/needs';
import { Random } from '@x/test-support/random';
import { loadPages } from '@x/test-support/shared';
import { beforeEach, describe, expect, test } from 'vitest';
import { EditError, edit } from '../src/index.js';
import { describeTree, Mirror, nodesOf } from './edit-model.js';
import { tagSoup, wellNestedPage } from './edit-pages.js';

const SLOW = { timeout: 300_000 };

function withHref(document) {
  return nodesOf(document).filter((node) => node.attributes?.some(({ name }) => name === 'href'));
}

function reparse(html: string) {
  return parse(html, { templateFor: false });
}

/** The parser supplies these again, and moves what is put beside them. */
function keepsRoots(node, method: string): boolean {
  if (!/^(?:html|head|body)$/.test(node.tagName) || method.endsWith('Attribute')) return true;
  return node.tagName !== 'html' && /^(?:set|prepend|append)/.test(method);
}

/** Without its tags, the content of one of these could not stand where it is. */
function keepsNesting(node, method: string): boolean {
  if (node.tagName === 'title' && method === 'unwrap') return false;
  const isStructure = /^(?:table|tbody|thead|tfoot|tr|td|th|svg|ul|ol|dl)$/.test(node.tagName);
  return keepsRoots(node, method) && !(isStructure && method === 'unwrap');
}

function outputOrNull(page): string | null {
  try {
    return page.toString();
  } catch (error) {
    if (error instanceof EditError) return null;
    throw error;
  }
}

describe('saved pages', SLOW, () => {
  beforeEach(needsShared);

  test('all 88 come back byte for byte, with no edit or with every value set to itself', () => {
    const pages = loadPages();
    expect(pages).toHaveLength(88);
    for (const { name, path } of pages) {
      const bytes = readFileSync(path);
      const { text, encoding } = decodeHtml(bytes);
      const page = edit(text);
      expect(page.toString() === text, name).toBe(true);
      for (const node of nodesOf(page.document)) {
        for (const { name, value } of node.attributes ?? []) page.setAttribute(node, name, value);
        if (node.type === 'text') page.setText(node, node.text);
      }
      expect(page.changes(), name).toEqual([]);
      expect(bytes.equals(spliceBytes(bytes, encoding, page.changes())), name).toBe(true);
    }
  });

  test('changing every href changes only those values', () => {
    const withoutValues = (html: string) => {
      const starts = new Set(withHref(reparse(html)).map(({ start }) => start));
      let rest = '';
      let copied = 0;
      for (const start of [...starts].sort((a, b) => a - b)) {
        const { value, end } = attributeSpans(html, start).find(({ name }) => name === 'href');
        rest += html.slice(copied, value?.start ?? end) + (value ? '' : '=""');
        copied = value?.end ?? end;
      }
      return rest + html.slice(copied);
    };
    for (const { name, html } of loadPages()) {
      const page = edit(html);
      const wanted = withHref(page.document).map((element) => {
        const value = `/moved/${getAttribute(element, 'href')}`;
        page.setAttribute(element, 'href', value);
        return value;
      });
      const output = page.toString();
      const found = withHref(reparse(output)).map((element) => getAttribute(element, 'href'));
      expect(found, name).toEqual(wanted);
      expect(withoutValues(output) === withoutValues(html), name).toBe(true);
    }
  });

  test('the usual codemods succeed on every page', () => {
    const named = (root, ...names) => nodesOf(root).filter((node) => names.includes(node.tagName));
    for (const { name, html } of loadPages()) {
      const edited = (names, change) => {
        const page = edit(html);
        const elements = named(page.document, ...names);
        for (const element of elements) change(page, element);
        return [elements.length, named(reparse(page.toString()), ...names)];
      };
      const [count, marked] = edited(['a', 'img', 'br', 'script'], (page, element) =>
        page.setAttribute(element, 'data-x', '1'),
      );
      expect(marked.filter((each) => getAttribute(each, 'data-x')).length, name).toBe(count);
      expect(edited(['script'], (page, script) => page.remove(script))[1], name).toEqual([]);
      const [images, wrapped] = edited(['img'], (page, img) => page.wrapWithHtml(img, '<span x>'));
      expect(wrapped.filter(({ parent }) => getAttribute(parent, 'x') === '').length, name).toBe(
        images,
      );
    }
  });

  test('random edits give the tree that the same changes give', () => {
    let refused = 0;
    for (const { name, html } of loadPages()) {
      const mirror = new Mirror(html, new Random('edit', name));
      // Whitespace after `</body>` is the body's in the tree, and edits leave it where it is.
      const bodyEnd = nodesOf(mirror.page.document).find((n) => n.tagName === 'body').contentEnd;
      const allows = (node, method) => node.end < bodyEnd && keepsNesting(node, method);
      for (let i = 0; i < 40; i++) mirror.editOnce(allows);
      const output = outputOrNull(mirror.page);
      if (output === null) refused++;
      else expect(describeTree(reparse(output)), name).toEqual(describeTree(mirror.tree));
    }
    expect(refused).toBeLessThan(9);
  });
});

describe('generated pages', SLOW, () => {
  test('random edits of a well-nested page give exactly the tree that the same changes give', () => {
    for (let run = 0; run < 2000; run++) {
      const random = new Random('well nested', run);
      const html = wellNestedPage(random);
      const mirror = new Mirror(html, random);
      for (let i = random.between(1, 8); i > 0; i--) mirror.editOnce(keepsNesting);
      const story = [JSON.stringify(html), ...mirror.log].join('\n');
      const output = mirror.page.toString();
      expect(describeTree(reparse(output)), story).toEqual(describeTree(mirror.tree));
    }
  });

  test('random edits of tag soup give that tree but for whitespace, or are refused', () => {
    const runs = 10_000;
    let refused = 0;
    for (let run = 0; run < runs; run++) {
      const random = new Random('soup', run);
      // The model does not know that a `<noscript>` goes with all that is between its tags,
      // or that a `<head>` tag counts once nothing stands before it.
      const html = tagSoup(random)
        .replaceAll('</noscript>', '')
        .replace(/(?<=.<head)[\s/][^>]*/gs, '');
      const mirror = new Mirror(html, random);
      // Formatting that was never closed rightly takes in new raw markup too.
      const mayReopen = /<(?:a|b|i|nobr)\b/.test(html);
      const allows = (node, method) =>
        keepsRoots(node, method) && !(mayReopen && /Html/.test(method));
      for (let i = random.between(1, 4); i > 0; i--) mirror.editOnce(allows);
      const story = [JSON.stringify(html), ...mirror.log].join('\n');
      const output = outputOrNull(mirror.page);
      // After `</body>`, the parent of a comment depends on what comes before it.
      const lines = (tree) => describeTree(tree, true, !/<\/(?:body|html)>/.test(html));
      if (output === null) refused++;
      else expect(lines(reparse(output)), story).toEqual(lines(mirror.tree));
    }
    expect(refused).toBeLessThan(runs / 20);
  });
});

describe('encodings', () => {
  const latin1 = (text: string) => Buffer.from(text, 'latin1');
  const utf16le = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const utf16be = (text: string) => utf16le(text).swap16();

  function editBytes(bytes: Uint8Array, change): Buffer {
    const { text, encoding } = decodeHtml(bytes);
    const page = edit(text);
    change(page, (name) => nodesOf(page.document).find(({ tagName }) => tagName === name));
    return Buffer.from(spliceBytes(bytes, encoding, page.changes()));
  }

  // `kept` is in the page already. `written` is how "日é" has to come out.
  test.each([
    ['GBK', latin1, '<meta charset=gbk>', '\xd6\xd0', '\xc8\xd5\xa8\xa6'],
    ['Shift_JIS', latin1, '<meta charset=shift_jis>', '\x95\x5c\xed\x40', '\x93\xfa&#233;'],
    ['windows-1252', latin1, '<meta charset=windows-1252>', '\x80\x81', '&#26085;\xe9'],
    ['UTF-16LE', utf16le, '', '中😀', '日é'],
    ['UTF-16BE', utf16be, '', '中😀', '日é'],
    ['UTF-8 with a mark', latin1, '\xef\xbb\xbf', '\xe4\xb8\xad', '\xe6\x97\xa5\xc3\xa9'],
    ['invalid UTF-8', latin1, '<meta charset=utf-8>', '\xff', '\xe6\x97\xa5\xc3\xa9'],
  ])('%s comes through', (_name, encode, start, kept, written) => {
    const html = (added: string) =>
      `${start}<a title="${kept}${added}">${kept}${added}</a>\r\n${kept}`;
    const output = editBytes(encode(html('')), (page, find) => {
      const a = find('a');
      page.setAttribute(a, 'title', `${getAttribute(a, 'title')}日é`);
      page.setText(a, `${a.children[0].text}日é`);
      page.insertHtmlAfter(a, '\n<p id=日é>');
    });
    const expected = html(written).replace('</a>', `</a>\r\n<p id=${written}>`);
    expect(output).toEqual(encode(expected));
  });

  test.each([
    ['a script', (page, find) => page.setText(find('script'), '日')],
    ['a name', (page, find) => page.setAttribute(find('script'), '日', '')],
    ['a new comment', (page, find) => page.appendHtml(find('head'), '<!--日-->')],
  ])('a character that the encoding lacks is refused in %s', (_place, change) => {
    const bytes = latin1('<meta charset=windows-1252><script></script>');
    expect(() => editBytes(bytes, change)).toThrow(SpliceError);
  });
});
