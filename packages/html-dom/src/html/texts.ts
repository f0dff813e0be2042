// Elements with a property for what is inside them.
import type * as tree from '@x/html-ast';
import { contentsOf } from '../algorithms/markup.js';
import { replaceAllWithText } from '../algorithms/mutation.js';
import { childText } from '../algorithms/text.js';
import { textIn } from '../view/descendants.js';
import { View } from '../view/view.js';

/** https://html.spec.whatwg.org/#dom-a-text */
export class AnchorText extends View<tree.Element> {
  get text(): string {
    return textIn(this._node);
  }

  set text(text: string) {
    replaceAllWithText(`${text}`, this);
  }
}

/** Of `<title>` and `<script>`. https://html.spec.whatwg.org/#dom-title-text */
export class ChildText extends View<tree.Element> {
  get text(): string {
    return childText(this._node);
  }

  set text(text: string) {
    replaceAllWithText(`${text}`, this);
  }
}

/** https://html.spec.whatwg.org/#dom-template-content */
export class Template extends View<tree.Element> {
  get content(): View | null {
    return contentsOf(this);
  }
}
