// Everyday codemods: each as an edit, and as what it should do to a compiler's tree.
import { EditError, edit } from '@x/html-edit';
import { makeAbsolute, relink } from '@x/html-links';
import { selectAll } from '@x/html-query';

const BASE = 'https://e.example/app/';
const TEXT = 'Use {braces}, @if, <b> & "c"';
const VALUE = 'a & "b" > c';

const tokensOf = (list = '') => list.match(/(?:⟦.*?⟧|[^\s⟦])+/gs) ?? [];
const named = (names: string) => ({
  selector: names.replaceAll(' ', ','),
  matches: ({ tag }) => names.split(' ').includes(tag),
});
const withClass = (token: string) => ({
  selector: `[class~="${token}"]`,
  matches: ({ attributes }) => tokensOf(attributes.class).includes(token),
});
const set = (node, name: string, value: string) => ({
  ...node,
  attributes: { ...node.attributes, [name]: value },
});
const change = (node, name: string, tokens) =>
  set(node, name, tokens(tokensOf(node.attributes[name])).join(' '));

const adding = (names: string, name: string, token: string) => ({
  ...named(names),
  call: ['addToken', name, token],
  model: (node) => change(node, name, (list) => (list.includes(token) ? list : [...list, token])),
});
const removing = (names: string) => ({ ...named(names), call: ['remove'], model: () => [] });
const wrapping = (names: string, tag: string) => ({
  ...named(names),
  call: ['wrapWithHtml', `<${tag} class="w">`],
  model: (node) => ({ tag, attributes: { class: 'w' }, children: [node] }),
});

function resolved(node) {
  const name = /^(?:a|link|use)$/.test(node.tag) ? 'href' : node.tag === 'form' ? 'action' : 'src';
  const [, url, rest] = /^([^⟦]*)(.*)$/s.exec(node.attributes[name] ?? '#');
  const stays =
    /^(?:#|[~@]\/)/.test(url) || URL.canParse(url) || (url === '' && (rest || name !== 'href'));
  return stays ? node : set(node, name, new URL(url, BASE).href + rest);
}

/** The class to rename is the first plain one of the file. */
export function codemodsFor(source: string) {
  const old = /\sclass="([a-z][\w-]*)[ "]/.exec(source)?.[1] ?? 'old';
  return {
    set: {
      ...named('a img input button'),
      call: ['setAttribute', 'data-new', VALUE],
      model: (node) => set(node, 'data-new', VALUE),
    },
    'add class': adding('div li td', 'class', 'added'),
    'add rel': adding('a', 'rel', 'noopener'),
    rename: {
      ...withClass(old),
      call: ['replaceToken', 'class', old, 'renamed'],
      model: (node) =>
        change(node, 'class', (list) => list.map((token) => (token === old ? 'renamed' : token))),
    },
    'remove token': {
      ...withClass(old),
      call: ['removeToken', 'class', old],
      model: (node) => change(node, 'class', (list) => list.filter((token) => token !== old)),
    },
    'remove inline': removing('img span i input'),
    'remove block': removing('p li tr form'),
    'wrap block': wrapping('table ul form h1', 'div'),
    'wrap inline': wrapping('a img button', 'span'),
    text: {
      ...named('button th'),
      call: ['setText', TEXT],
      model: (node) => ({ ...node, children: [TEXT] }),
    },
    relink: { ...named('a link use img script iframe source form'), call: null, model: resolved },
  };
}

/** The edited source, or the `EditError` that refuses it. */
export function run({ selector, call }, source: string, filename: string): string | EditError {
  const page = edit(source, { filename });
  try {
    if (call === null) relink(page, makeAbsolute, { url: BASE });
    else
      for (const element of selectAll(page.document, selector))
        page[call[0]](element, ...call.slice(1));
    return page.toString();
  } catch (error) {
    if (error instanceof EditError) return error;
    throw error;
  }
}

export function modelled(codemod, nodes) {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return node;
    const inside = { ...node, children: modelled(codemod, node.children) };
    return codemod.matches(inside) ? codemod.model(inside) : inside;
  });
}

/** A tree as text to compare, without the whitespace that compilers treat as they like. */
export function outline(nodes): string {
  const line = (node) => {
    if (typeof node === 'string') return node.replace(/\s+/g, '');
    const pairs = Object.entries(node.attributes).map(
      ([name, value]) => `${name}=${tokensOf(value).join(' ')}`,
    );
    return `\n<${node.tag} ${pairs.sort().join(' ')}>${outline(node.children)}</>`;
  };
  return nodes.map(line).join('');
}
