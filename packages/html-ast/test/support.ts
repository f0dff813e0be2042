import { Parser, parse, serialize, walk } from '../src/index.js';

export function findAll(root, tagName) {
  return [...walk(root, { templates: true })].filter((node) => node.tagName === tagName);
}

export function find(root, tagName) {
  return findAll(root, tagName)[0];
}

/** What markup gives when it is parsed after <body> and serialized again. */
export function bodyOf(html, options) {
  return serialize(find(parse(`<body>${html}`, options), 'body'), { inner: true });
}

export function parseInChunks(html, size, options) {
  const parser = new Parser(options);
  for (let at = 0; at < html.length; at += size) parser.write(html.slice(at, at + size));
  return parser.end();
}
