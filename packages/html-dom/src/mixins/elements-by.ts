import type * as tree from '@x/html-ast';
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { simpleTest } from '@x/html-style/selectors';
import { elementName, namespaceFrom, qualified } from '../algorithms/names.js';
import { type HTMLCollection, ownCollection } from '../collections/html-collection.js';
import { homeOf, View } from '../view/view.js';

/** The searches that documents and elements share. */
export class ElementsBy extends View<tree.ParentNode> {
  /** https://dom.spec.whatwg.org/#concept-getelementsbytagname */
  getElementsByTagName(given: string): HTMLCollection {
    const name = `${given}`;
    const [lowered, hasPrefix] = [asciiLowerCase(name), name.includes(':')];
    const concerns = (element: tree.Element): boolean => {
      const wanted = element.namespace === 'html' ? lowered : name;
      // Without a prefix, the tree has the qualified name.
      if (element.tagName !== wanted && !hasPrefix) return false;
      return qualified(elementName(element)) === wanted;
    };
    return ownCollection(this, `tag ${name}`, { concerns: name === '*' ? () => true : concerns });
  }

  /** https://dom.spec.whatwg.org/#concept-getelementsbytagnamens */
  getElementsByTagNameNS(givenNamespace: string | null, givenName: string): HTMLCollection {
    const [namespace, localName] = [namespaceFrom(givenNamespace), `${givenName}`];
    const concerns = (element: tree.Element): boolean => {
      const name = elementName(element);
      if (namespace !== '*' && namespace !== name.namespace) return false;
      return localName === '*' || localName === name.localName;
    };
    return ownCollection(this, JSON.stringify([namespace, localName]), { concerns });
  }

  /** https://dom.spec.whatwg.org/#concept-getelementsbyclassname */
  getElementsByClassName(names: string): HTMLCollection {
    const tests = splitOnWhitespace(`${names}`).map((name) => simpleTest({ type: 'class', name }));
    const concerns = (element: tree.Element): boolean => {
      const page = { quirks: homeOf(this).document._node.mode === 'quirks' };
      return tests.length > 0 && tests.every((test) => test(element, page));
    };
    return ownCollection(this, `class ${names}`, { concerns, attributes: ['class'] });
  }
}
