// How the DOM converts its arguments. https://webidl.spec.whatwg.org/#js-type-mapping
import { type AnyNode, View } from '../view/view.js';

/** For `DOMString?`, where null stands for nothing. */
export function nullableText(value: unknown): string {
  return `${value ?? ''}`;
}

/** https://webidl.spec.whatwg.org/#LegacyNullToEmptyString */
export function nullToEmpty(value: unknown): string {
  return value === null ? '' : `${value}`;
}

export function checkView(value: unknown, type?: AnyNode['type']): asserts value is View {
  if (value instanceof View && (type === undefined || value._node.type === type)) return;
  const expected = type === undefined ? 'a DOM node' : `a DOM ${type}`;
  if (value instanceof View) {
    throw new TypeError(`Expected ${expected}, but got a node of the type ${value._node.type}.`);
  }
  const advice = 'attributes' in Object(value) || 'parent' in Object(value) ? ADVICE : '';
  throw new TypeError(
    `Expected ${expected}, but got ${value === null ? null : typeof value}.${advice}`,
  );
}

const ADVICE = ' Pass a node of @x/html-ast through toDom first.';

/** https://webidl.spec.whatwg.org/#idl-DOMException-error-names */
type ErrorName =
  | ('HierarchyRequest' | 'IndexSize' | 'InUseAttribute' | 'InvalidCharacter' | 'InvalidState')
  | ('Namespace' | 'NoModificationAllowed' | 'NotFound' | 'NotSupported' | 'Syntax');

export function domError(name: ErrorName, message: string): DOMException {
  return new DOMException(message, `${name}Error`);
}
