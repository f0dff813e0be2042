// Functions that run in Chromium, and so use nothing from outside themselves.
// They take and return JSON, which crosses many times faster than objects do.

/**
 * For each sample: what `setHTML` gives, what it makes of that when applied again and again, and
 * how the input and that first result are parsed with no sanitizer.
 */
export function runSetHtml(json) {
  const { samples, config, namespaces } = JSON.parse(json);
  const { replaceWithChildrenElements: replaced = [], ...rest } = config ?? {};
  // Elements of a document without a window load nothing and run nothing.
  const inert = document.implementation.createHTMLDocument('');

  function unwrap(root) {
    for (const element of (root.content ?? root).querySelectorAll('*')) {
      if (element.content instanceof DocumentFragment) unwrap(element);
      const isIt = (item) =>
        element.localName === (item.name ?? item) &&
        element.namespaceURI === (item.namespace ?? namespaces.html);
      if (replaced.some(isIt)) element.replaceWith(...element.childNodes);
    }
  }

  const results = samples.map(({ input, context, ours, unwrapsLast }) => {
    const [name, namespace = 'html'] = context.split(' ').reverse();
    const element = inert.createElementNS(namespaces[namespace], name);
    const sanitize = (html) => {
      element.setHTML(html, config === null ? {} : { sanitizer: unwrapsLast ? rest : config });
      if (unwrapsLast) unwrap(element);
      return element.innerHTML;
    };
    const theirs = sanitize(input);
    if (theirs === ours) return null;
    let settled = theirs;
    for (let pass = 0, before = null; pass < 6 && before !== settled; pass++) {
      before = settled;
      settled = sanitize(settled);
    }
    const [parsed, reread] = [input, theirs].map((html) => {
      element.setHTMLUnsafe(html);
      return element.innerHTML;
    });
    return { theirs, settled, parsed, reread };
  });
  return JSON.stringify(results);
}

/** Each element, comment and instruction that Chromium finds in each sample, with scripting on and off. */
export function listNodes(json) {
  const { samples, namespaces } = JSON.parse(json);
  const short = Object.fromEntries(Object.entries(namespaces).map(([name, url]) => [url, name]));
  const inert = document.implementation.createHTMLDocument('');
  const lists = samples.map(({ html, context }) => {
    const [name, namespace = 'html'] = context.split(' ').reverse();
    const found = [];
    // Scripting matters to no other element, and a document that has it is much slower.
    const documents = html.includes('noscript') ? [inert, document] : [inert];
    const parents = documents.map((owner) =>
      Object.assign(owner.createElementNS(namespaces[namespace], name), { innerHTML: html }),
    );
    for (const parent of parents) {
      for (const node of parent.content?.childNodes ?? parent.childNodes) {
        if (node.nodeType === Node.COMMENT_NODE) found.push({ type: 'comment' });
        if (node.nodeType === Node.PROCESSING_INSTRUCTION_NODE) {
          found.push({ type: 'processingInstruction', target: node.target });
        }
        if (node.nodeType !== Node.ELEMENT_NODE) continue;
        parents.push(node);
        found.push({
          type: 'element',
          tagName: node.localName,
          namespace: short[node.namespaceURI],
          attributes: Array.from(node.attributes, ({ name, value, namespaceURI }) => ({
            name,
            value,
            namespace: short[namespaceURI],
          })),
        });
      }
    }
    return found;
  });
  return JSON.stringify(lists);
}
