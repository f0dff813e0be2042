import type * as tree from '@x/html-ast';
import { domError } from '../algorithms/arguments.js';
import { addElement, newText, preInsert } from '../algorithms/mutation.js';
import type { Home } from '../view/home.js';
import type { View } from '../view/view.js';

/** https://dom.spec.whatwg.org/#interface-domimplementation */
export class DOMImplementation {
  readonly #home: Home;

  constructor(home: Home) {
    this.#home = home;
  }

  createDocumentType(name: string, publicId: string, systemId: string): View {
    if (/[\t\n\f\r \0>]/.test(name)) {
      throw domError('InvalidCharacter', `${JSON.stringify(name)} is not a valid doctype name.`);
    }
    return this.#home.newView(newDoctype(`${name}`, `${publicId}`, `${systemId}`));
  }

  createHTMLDocument(title?: string): View {
    const home = this.#home.another();
    preInsert([home.newView(newDoctype('html', '', ''))], home.document, null);
    const html = addElement('html', home.document);
    const head = addElement('head', html);
    if (title !== undefined)
      preInsert([newText(`${title}`, head)], addElement('title', head), null);
    addElement('body', html);
    return home.document;
  }
}

function newDoctype(name: string, publicId: string, systemId: string): tree.Doctype {
  return { type: 'doctype', parent: null, start: 0, end: 0, name, publicId, systemId };
}
