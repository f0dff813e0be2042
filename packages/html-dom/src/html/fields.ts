// The values of fields. What a program sets is no attribute, as in a browser.
import type * as tree from '@x/html-ast';
import { domError, nullToEmpty } from '../algorithms/arguments.js';
import { read, write } from '../algorithms/attributes.js';
import { typedValues } from '../algorithms/clone.js';
import { replaceAllWithText } from '../algorithms/mutation.js';
import { childText } from '../algorithms/text.js';
import { checkChangeable } from '../view/children.js';
import { textIn } from '../view/descendants.js';
import { View } from '../view/view.js';
import { check, isChecked } from './form.js';
import { sanitizeValue } from './sanitize-value.js';

/** For these types `value` is the attribute, or else this. https://html.spec.whatwg.org/#dom-input-value */
const DEFAULT_VALUES: Record<string, string> = {
  hidden: '',
  submit: '',
  image: '',
  reset: '',
  button: '',
  checkbox: 'on',
  radio: 'on',
};

/** https://html.spec.whatwg.org/#htmlinputelement */
export class Input extends View<tree.Element> {
  declare type: string;

  get value(): string {
    const { type } = this;
    if (type === 'file') return '';
    const fallback = DEFAULT_VALUES[type];
    if (fallback !== undefined) return read(this, 'value') ?? fallback;
    const value = typedValues.get(this._node) ?? read(this, 'value') ?? '';
    return sanitizeValue(value, type, this._node);
  }

  set value(given: string | null) {
    const [{ type }, value] = [this, nullToEmpty(given)];
    checkChangeable(this, 'page.setAttribute');
    if (type in DEFAULT_VALUES) write(this, 'value', value);
    else if (type !== 'file') typedValues.set(this._node, sanitizeValue(value, type, this._node));
    else if (value !== '') throw domError('InvalidState', 'A file field can only be emptied.');
  }

  get checked(): boolean {
    return isChecked(this);
  }

  set checked(isOn: boolean) {
    check(this, Boolean(isOn));
  }
}

/** https://html.spec.whatwg.org/#htmltextareaelement */
export class TextArea extends View<tree.Element> {
  get type(): string {
    return 'textarea';
  }

  get defaultValue(): string {
    return childText(this._node);
  }

  set defaultValue(text: string) {
    replaceAllWithText(`${text}`, this);
  }

  get value(): string {
    return (typedValues.get(this._node) ?? this.defaultValue).replace(/\r\n?/g, '\n');
  }

  set value(value: string | null) {
    checkChangeable(this, 'page.setText');
    typedValues.set(this._node, nullToEmpty(value));
  }

  get textLength(): number {
    return this.value.length;
  }
}

/** https://html.spec.whatwg.org/#htmloutputelement */
export class Output extends View<tree.Element> {
  get type(): string {
    return 'output';
  }

  get value(): string {
    return textIn(this._node);
  }

  set value(text: string) {
    replaceAllWithText(`${text}`, this);
  }
}
