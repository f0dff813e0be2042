/** The part of a node that the suites compare. Our nodes have it, and Chromium's are copied to it. */
export type PlainNode =
  | {
      type: 'element';
      tagName: string;
      namespace: string;
      attributes: PlainAttribute[];
      children: PlainNode[];
      content: { children: PlainNode[] } | null;
    }
  | { type: 'text' | 'comment'; text: string }
  | { type: 'doctype'; name: string | null; publicId: string | null; systemId: string | null }
  | { type: 'processingInstruction'; target: string; data: string };

interface PlainAttribute {
  name: string;
  value: string;
  namespace?: string | undefined;
}

/** The nodes in the format of the tree construction suite's `#document` section. */
export function dump(nodes: PlainNode[]): string {
  const lines: string[] = [];
  const pending: [PlainNode, string][] = [];
  const visitNext = (children: PlainNode[], margin: string) => {
    for (const child of children.toReversed()) pending.push([child, margin]);
  };
  visitNext(nodes, '| ');
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, margin] = next;
    lines.push(margin + label(node));
    if (node.type !== 'element') continue;
    const attributes = node.attributes.map((attribute) => ({
      name: attributeName(attribute),
      value: attribute.value,
    }));
    attributes.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const { name, value } of attributes) lines.push(`${margin}  ${name}="${value}"`);
    visitNext(node.children, `${margin}  `);
    if (node.content) {
      lines.push(`${margin}  content`);
      visitNext(node.content.children, `${margin}    `);
    }
  }
  return lines.join('\n');
}

function label(node: PlainNode): string {
  switch (node.type) {
    case 'element':
      return `<${node.namespace === 'html' ? '' : `${node.namespace} `}${node.tagName}>`;
    case 'text':
      return `"${node.text}"`;
    case 'comment':
      return `<!-- ${node.text} -->`;
    case 'processingInstruction':
      return `<?${node.target} ${node.data}?>`;
    case 'doctype': {
      const { name, publicId, systemId } = node;
      const identifiers = publicId || systemId ? ` "${publicId ?? ''}" "${systemId ?? ''}"` : '';
      return `<!DOCTYPE ${name ?? ''}${identifiers}>`;
    }
  }
}

function attributeName({ name, namespace }: PlainAttribute): string {
  return namespace ? `${namespace} ${name.slice(name.indexOf(':') + 1)}` : name;
}
