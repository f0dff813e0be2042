/**
 * Makes random DOM calls, and returns a line for each with its result and a line with the trees.
 * It also runs in Chromium, so it uses nothing from outside but the `DOMParser` that it is given.
 */
export function play(Parser, { pages, seed, steps }) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const oneOf =
    (...items) =>
    () =>
      pick(items);
  const split = (names) => names.trim().split(/\s+/);

  const nodes = [];
  const idOf = (node) => (nodes.includes(node) ? nodes.indexOf(node) : nodes.push(node) - 1);
  const kept = [];
  const show = (value) => {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (typeof value.nodeType === 'number') return `${value.nodeName}@${idOf(value)}`;
    if (!Array.isArray(value) && !kept.includes(value))
      kept[below(Math.min(kept.length + 1, 8))] = value;
    if (typeof value.length === 'number') return `[${Array.from(value, show)}]`;
    return value.root ? 'traverser' : JSON.stringify({ ...value });
  };
  const outline = (node) => {
    const attributes = Array.from(node.attributes ?? [], (each) => `${each.name}=${each.value}`);
    const children = [...node.childNodes, ...(node.content?.nodeType ? [node.content] : [])];
    const owner = node.ownerDocument && idOf(node.ownerDocument);
    return `${show(node)}/${owner}${JSON.stringify([node.nodeValue, ...attributes])}(${children.map(outline)})`;
  };

  const documents = pages.map((page) => new Parser().parseFromString(page, 'text/html'));
  documents.forEach(outline);

  const node = () => (below(3) === 0 ? nodes.at(-1 - below(4)) : pick(nodes));
  const element = () => pick(nodes.filter(({ nodeType }) => nodeType === 1));
  const attr = () => pick(nodes.filter(({ nodeType }) => nodeType === 2)) ?? node();
  const child = (parent) => (below(5) ? (pick([...parent.childNodes]) ?? null) : node());
  const text = oneOf('', 'a', 'b c', ' ', 'x\ny', '<&>"', 'Ab', 7);
  const item = () => (below(4) ? node() : text());
  const flag = oneOf(true, false, undefined);
  const index = oneOf(-2, -1, 0, 0, 1, 2, 9);
  const token = oneOf('a', 'b', 'A', 'c', '', 'a b');
  const tag = oneOf(
    ...split('p div B a td tr tbody template title img x-y 1a é * svg body'),
    'a b',
  );
  const name = oneOf(
    ...split('id class name href Title data-a-b x:y xlink:href viewBox a=b @x'),
    '',
  );
  const qualified = oneOf(...split('a Z x:y xlink:href xml:lang xmlns xmlns:x :a a: 1'));
  const namespace = oneOf(
    ...split('1999/xhtml 2000/svg 1999/xlink XML/1998/namespace 2000/xmlns/').map(
      (path) => `http://www.w3.org/${path}`,
    ),
    ...['urn:x', '', null],
  );
  const where = oneOf('beforebegin', 'afterBegin', 'beforeend', 'afterend', 'inside');
  const markup = oneOf(
    ...[
      '',
      'a<b>c</b>',
      '<td>a<tr>',
      '<p>a<table></table>',
      '<form><i id=a></form>',
      '<!--c--><?p d?>',
    ],
    ...['<template><i class=a></template>', '<svg><a xlink:href=x /></svg>', '<body id=b>&lt;'],
  );
  const selector = oneOf(
    ...split('* p .b #b div>* :scope>* a[href] :empty :first-child td,b :has(b) p[ :root'),
  );
  const filter = oneOf(null, (each) => 1 + (idOf(each) % 3), {
    acceptNode: (each) => (idOf(each) % 2 ? 1 : 3),
  });
  const shown = oneOf(undefined, 1, 4, 0x85);

  const calls = Object.entries({
    'appendChild contains isEqualNode isSameNode adoptNode': [node],
    'insertBefore replaceChild': [node, child],
    removeChild: [child],
    'append prepend before after replaceWith replaceChildren': [item],
    'append prepend before after replaceWith replaceChildren ': [item, item],
    'remove normalize getRootNode hasChildNodes hasAttributes getAttributeNames': [],
    'createDocumentFragment createTHead createTFoot createTBody createCaption deleteTHead': [],
    'nextNode nextNode nextNode previousNode previousNode parentNode firstChild lastChild nextSibling previousSibling':
      [],
    cloneNode: [flag],
    importNode: [node, flag],
    compareDocumentPosition: [node],
    'createElement getElementsByTagName': [tag],
    'createElementNS createAttributeNS getElementsByTagNameNS': [namespace, qualified],
    'getAttributeNS hasAttributeNS removeAttributeNS getAttributeNodeNS': [
      namespace,
      oneOf('a', 'y', 'href', 'id'),
    ],
    setAttributeNS: [namespace, qualified, text],
    'createTextNode createComment appendData getElementsByClassName': [text],
    'getElementById getElementsByName namedItem add remove contains ': [token],
    createProcessingInstruction: [tag, oneOf('', 'a', '?>')],
    'getAttribute hasAttribute removeAttribute getAttributeNode createAttribute': [name],
    'getNamedItem removeNamedItem': [name],
    setAttribute: [name, token],
    toggleAttribute: [name, flag],
    'setAttributeNode removeAttributeNode setNamedItem': [attr],
    toggle: [token, flag],
    replace: [token, token],
    'splitText item insertRow deleteRow insertCell deleteCell': [index],
    'substringData deleteData': [index, index],
    insertData: [index, text],
    replaceData: [index, index, text],
    insertAdjacentElement: [where, element],
    insertAdjacentText: [where, text],
    insertAdjacentHTML: [where, markup],
    'querySelector querySelectorAll matches closest': [selector],
    'lookupPrefix isDefaultNamespace': [namespace],
    lookupNamespaceURI: [oneOf(null, 'x', 'xml', 'xlink')],
    'createTreeWalker createNodeIterator': [node, shown, filter],
  }).flatMap(([names, makers]) => split(names).map((each) => [each, makers]));
  const settable = Object.entries({
    'textContent nodeValue data innerText outerText title': () => (below(8) ? text() : null),
    'innerHTML outerHTML': markup,
    'id className': token,
    currentNode: node,
  }).flatMap(([names, make]) => split(names).map((each) => [each, make]));
  const readable =
    split(`nodeType nodeName textContent isConnected parentNode parentElement childNodes
    firstChild lastChild previousSibling nextSibling children firstElementChild lastElementChild
    childElementCount previousElementSibling nextElementSibling namespaceURI prefix localName
    attributes classList dataset innerHTML outerHTML wholeText ownerElement doctype documentElement
    head body title links images forms compatMode rows cells tBodies rowIndex sectionRowIndex
    cellIndex referenceNode pointerBeforeReferenceNode currentNode length`);

  const targetWith = (has) => pick([...nodes, ...kept].filter(has));
  // The README names these differences.
  function differs({ nodeType, parentNode }, method, count) {
    if (nodeType === 7 && method.includes('Attribute')) return true;
    if (nodeType === 1 && method === 'getElementById') return true;
    if (method === 'replaceChildren') return nodeType === 9;
    return count === 2 && /^(before|after|replaceWith)$/.test(method) && parentNode?.nodeType === 9;
  }

  function differsWith(target, method, [first, second]) {
    if (method === 'createElementNS') return /xhtml|svg/.test(first) && second.includes(':');
    return (
      method === 'replaceChildren' && target.nodeType === 11 && [first, second].includes(target)
    );
  }

  function nextCall() {
    const [method, makers] = pick(calls);
    // Nodes and token lists both have `contains` and `remove`.
    const isForTokens = makers[0] === token;
    const isMeant = (each) => !/^(contains|remove)$/.test(method) || isForTokens === !each.nodeType;
    const target = targetWith(
      (each) =>
        typeof each[method] === 'function' &&
        isMeant(each) &&
        !differs(each, method, makers.length),
    );
    if (!target) return null;
    const given = makers.map((make) => make(target));
    if (differsWith(target, method, given)) return null;
    const shownArguments = given.map((each) => (each?.acceptNode ? 'filter' : show(each)));
    return [target, `${method}(${shownArguments})`, () => target[method](...given), given];
  }

  function nextStep() {
    const kind = below(10);
    if (kind < 7) return nextCall();
    const [property, make] = kind < 8 ? pick(settable) : [pick(readable)];
    const target = targetWith((each) => property in each);
    if (!target) return null;
    if (!make) return [target, property, () => target[property]];
    const value = make();
    return [target, `${property} = ${show(value)}`, () => Reflect.set(target, property, value)];
  }

  const lines = [];
  for (let i = 0; i < steps; i++) {
    const [target, description, run, given = []] = nextStep() ?? [];
    if (!run) continue;
    const line = `${show(target)}.${description}`;
    try {
      const result = run();
      // Separate trees may come in either order.
      lines.push(
        `${line}: ${show(description.startsWith('compare') && result & 1 ? result | 6 : result)}`,
      );
    } catch (error) {
      lines.push(`${line}: ${error.name}`);
      // The README says how a refused fragment differs from here on.
      const takesMany = /^(append|prepend|before|after|replaceWith|replaceChildren)\(/.test(
        description,
      );
      if (takesMany && given.some((each) => each.nodeType === 11)) break;
    }
    const roots = nodes.filter((each) => each.parentNode === null);
    lines.push(...roots.map(outline), kept.map((each) => show(each.referenceNode ?? each)).join());
  }
  return lines;
}
