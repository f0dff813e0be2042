import { parse } from '@x/html-ast';
import { checkOptions } from '@x/html-core/guards';
import { domError } from './algorithms/arguments.js';
import { type DomOptions, toDom } from './bridge.js';

const XML_TYPES = ['text/xml', 'application/xml', 'application/xhtml+xml', 'image/svg+xml'];

/** Parses a page to the document that a browser's `DOMParser` gives. Malformed HTML never throws. */
export function parseDocument(html: string, options: DomOptions = {}): Document {
  checkOptions(options, ['url', 'limits']);
  return toDom(parse(html, { limits: options.limits ?? {} }), options);
}

/** The browser's `DOMParser`, for HTML. https://html.spec.whatwg.org/#the-domparser-interface */
export class DOMParser {
  /** Throws a `NotSupportedError` for the types of XML. */
  parseFromString(html: string, type: DOMParserSupportedType): Document {
    if (`${type}` === 'text/html') return parseDocument(`${html}`);
    if (XML_TYPES.includes(type)) throw domError('NotSupported', 'Only text/html can be parsed.');
    throw new TypeError(`Pass 'text/html' as the type, not "${type}".`);
  }
}
