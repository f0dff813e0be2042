// Handlers as data, so that the same ones can be run by two rewriters and in other runtimes.

const SELECTORS = [
  ...['*', 'p', 'a[href]', '.a', '#b', 'div > p', 'ul li', 'li:first-child', 'li:nth-child(2n)'],
  ...['p:nth-of-type(2)', 'div :not(p)', '[class~="a"]', '[href^="/"]', 'b, img', 'svg *', 'body'],
];

const content = (random) => [
  random.pick(['x', ' <é> & ', '<i>y</i>']),
  { html: random.chance(0.4) },
];
const markup = (random) =>
  random.chance(0.5) ? ['<i>y</i>', { html: true }] : [content(random)[0]];
const some = (random, make) => Array.from({ length: random.between(1, 3) }, make);

function call(random, names) {
  const name = random.pick(names);
  if (name === 'setAttribute')
    return [name, random.pick(['class', 'n']), random.pick(['', 'a "b" &'])];
  if (name === 'removeAttribute') return [name, random.pick(['class', 'href'])];
  if (name === 'onEndTag')
    return [name, some(random, () => call(random, ['before', 'after', 'remove']))];
  if (name === 'tagName' || name === 'text') return [name, 'new'];
  return name.startsWith('remove') ? [name] : [name, ...markup(random)];
}

const OF_ANY = ['before', 'after', 'replace', 'remove'];
const CALLS = {
  element: [
    ...OF_ANY,
    ...['prepend', 'append', 'setInnerContent', 'removeAndKeepContent', 'tagName'],
    ...['setAttribute', 'setAttribute', 'removeAttribute', 'onEndTag'],
  ],
  text: OF_ANY,
  comments: [...OF_ANY, 'text'],
};

/** Rules, each of a selector or null, the kind of handler, and the calls that it makes. */
export function makeScript(random) {
  return some(random, () => {
    const kind = random.pick(['element', 'element', 'element', 'text', 'comments']);
    const selector = kind !== 'element' && random.chance(0.3) ? null : random.pick(SELECTORS);
    return [selector, kind, some(random, () => call(random, CALLS[kind]))];
  });
}

/** It uses nothing outside itself, because its source is sent to the other runtimes. */
export function register(rewriter, script, log = []) {
  const run = (token, calls) => {
    const { tagName, name, namespaceURI, text, lastInTextNode, attributes = [] } = token;
    log.push([tagName, name, namespaceURI, text, lastInTextNode, ...attributes].join());
    for (const [method, ...rest] of calls) {
      // Cloudflare's runtime leaves a renamed void element open.
      if (method === 'tagName' && (tagName === 'br' || tagName === 'img')) continue;
      if (method === 'tagName' || method === 'text') token[method] = rest[0];
      else if (method !== 'onEndTag') token[method](...rest);
      else {
        try {
          token.onEndTag((tag) => run(tag, rest[0]));
        } catch (error) {
          log.push(error.name);
        }
      }
    }
  };
  for (const [selector, kind, calls] of script) {
    const handlers = { [kind]: (token) => run(token, calls) };
    if (selector === null) rewriter.onDocument(handlers);
    else rewriter.on(selector, handlers);
  }
  return rewriter;
}

const LEAVES = [
  'text',
  ' é &amp; ',
  '<!-- c -->',
  '<img src="a">',
  '<br>',
  '<a href="/a" id="b">a</a>',
];

/** A page with every tag written, in the one way that Cloudflare's runtime writes them. */
export function makeWellFormed(random) {
  const attributes = () => random.pick(['', '', ' class="a"', ' id="b" class="c a"']);
  const wrap = (name, inner) => `<${name}${attributes()}>${inner}</${name}>`;
  const line = () =>
    some(random, () => (random.chance(0.2) ? wrap('b', 'b') : random.pick(LEAVES))).join('');
  const blocks = (depth) =>
    some(random, () => {
      const name = random.pick(depth === 0 ? ['p', 'svg'] : ['p', 'div', 'div', 'ul']);
      if (name === 'svg') return '<svg><g><text>t</text></g></svg>';
      if (name === 'ul')
        return wrap(name, some(random, () => wrap('li', blocks(depth - 1))).join(''));
      return wrap(name, name === 'p' ? line() : blocks(depth - 1));
    }).join(random.pick(['', '\n']));
  return `<!DOCTYPE html><html><head><title>t</title></head><body>${blocks(2)}</body></html>`;
}
