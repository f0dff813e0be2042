// Checks of the arguments of public functions. Each error says what to do about the usual mistakes.
import { LIMIT_NAMES } from './limits.js';

const PARENT_TYPES: unknown[] = ['element', 'document', 'fragment'];
const LEAF_TYPES: unknown[] = ['text', 'comment', 'doctype', 'processingInstruction'];

type Unchecked = { type?: unknown; tagName?: unknown } | null | undefined;

export function checkHtml(value: unknown): asserts value is string {
  if (typeof value === 'string') return;
  if (isBytes(value)) {
    throw new TypeError('Expected HTML as a string: decode bytes with @x/html-encoding first.');
  }
  throw new TypeError(`Expected HTML as a string, but got ${typeName(value)}.`);
}

/** `role` is what the argument is to the caller, such as "name". */
export function checkString(value: unknown, role: string): asserts value is string {
  if (typeof value === 'string') return;
  throw new TypeError(`Pass the ${role} as a string, not ${typeName(value)}.`);
}

/** Throws for an option that is not among the `known`, and for a limit that no package has. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (typeof options !== 'object' || options === null || options instanceof URL) {
    throw new TypeError(`Expected the options as an object, such as { ${known[0]}: … }.`);
  }
  checkNames(options, known, 'option');
  if ('limits' in options) checkNames(options.limits, LIMIT_NAMES, 'limit');
}

function checkNames(given: unknown, known: readonly string[], kind: string): void {
  for (const name in given as object) {
    if (known.includes(name)) continue;
    throw new TypeError(`There is no ${kind} "${name}". The ${kind}s are: ${known.join(', ')}.`);
  }
}

export function checkNode(node: Unchecked): void {
  if (!isNode(node)) throw wrongType('a node', node);
}

export function checkParent(root: Unchecked): void {
  if (!PARENT_TYPES.includes(root?.type)) throw wrongType('a document, fragment or element', root);
}

export function checkElement(element: Unchecked): void {
  if (element?.type !== 'element') throw wrongType('an element', element);
}

/** The error for something else where a kind of node is `expected`. */
export function wrongType(expected: string, value: unknown): TypeError {
  return new TypeError(`Expected ${expected}, but got ${describe(value)}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return 'a string: parse it with @x/html-ast first';
  if (value === null || value === undefined) return `${value}: check that something was selected`;
  if (Array.isArray(value)) return 'an array: pass its items one at a time';
  if (isBytes(value)) return 'bytes: pass them to load() of @x/html-load first';
  if (isNode(Object(value).document)) return 'a page: pass its `document`';
  const node: Unchecked = value;
  if (node.type === 'element') return `<${node.tagName}>: use select to find the right one`;
  if (isNode(node)) return `a ${node.type} node: use select to find an element`;
  return `a value of type ${typeof value}: use a tree from @x/html-ast`;
}

function isNode(node: Unchecked): boolean {
  return PARENT_TYPES.includes(node?.type) || LEAF_TYPES.includes(node?.type);
}

export function isBytes(value: unknown): value is ArrayBufferView | ArrayBuffer {
  return ArrayBuffer.isView(value) || Object(value)[Symbol.toStringTag] === 'ArrayBuffer';
}

function typeName(value: unknown): string {
  return value === null ? 'null' : typeof value;
}
