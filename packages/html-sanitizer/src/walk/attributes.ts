// https://html.spec.whatwg.org/#inner-sanitize-steps
import type { Attribute, Element, Node } from '@x/html-ast';
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { escapeAttributeValue } from '@x/html-core/escape';
import type { Settings } from '../policy/config.js';
import { attributeKey } from '../policy/keys.js';
import type { Rule } from '../policy/rules.js';
import { IdPrefixer } from './ids.js';
import type { Changes } from './removals.js';
import { isEventHandler, objectionTo } from './safety.js';

/** Decides on the attributes of the elements that are kept. */
export class AttributeFilter {
  private readonly ids: IdPrefixer | null;

  constructor(
    private readonly settings: Settings,
    private readonly changes: Changes,
    root: Node,
  ) {
    this.ids = settings.idPrefix ? new IdPrefixer(settings.idPrefix, root) : null;
  }

  /** The attributes that an element is to have, with a space before each. */
  markupOf(element: Element, rule: Rule): string {
    let markup = '';
    for (const attribute of element.attributes) {
      const value = this.valueToKeep(element, attribute, rule);
      if (value !== null) markup += spell(attribute.name, value);
    }
    return rule.forced ? markup + this.forcedMarkup(element, rule.forced) : markup;
  }

  private valueToKeep(element: Element, attribute: Attribute, rule: Rule): string | null {
    const { changes } = this;
    const { name, value } = attribute;
    const forced = rule.forced?.get(asciiLowerCase(name));
    if (forced === value) return null;
    if (forced !== undefined || !this.isListed(attribute, rule)) {
      changes.removeAttribute(element, name, isEventHandler(name) ? 'unsafe' : 'policy');
      return null;
    }
    if (name === 'class' && rule.classes) return this.classesToKeep(element, value, rule.classes);
    const objection = objectionTo(element, attribute, this.settings);
    if (objection !== null) {
      changes.removeAttribute(element, name, objection);
      return null;
    }
    const kept = this.ids?.valueOf(element, attribute) ?? value;
    if (kept !== value) changes.amend();
    return kept;
  }

  private isListed(attribute: Attribute, { attributes, removeAttributes, classes }: Rule): boolean {
    const key = attributeKey(attribute);
    if (removeAttributes?.has(key)) return false;
    if (attributes === undefined || attributes.has(key)) return true;
    if (key === 'class') return classes !== undefined;
    return this.settings.dataAttributes === true && key.startsWith('data-');
  }

  private classesToKeep(
    element: Element,
    list: string,
    patterns: readonly string[],
  ): string | null {
    const kept: string[] = [];
    for (const name of splitOnWhitespace(list)) {
      if (patterns.some((pattern) => matches(name, pattern))) kept.push(name);
      else this.changes.removeClass(element, name);
    }
    return kept.length > 0 ? kept.join(' ') : null;
  }

  /** Judged like any other, since the rest of an element decides what is an address. */
  private forcedMarkup(element: Element, forced: ReadonlyMap<string, string>): string {
    let markup = '';
    for (const [name, value] of forced) {
      if (objectionTo(element, { name, value }, this.settings) !== null) continue;
      markup += spell(name, value);
    }
    return markup;
  }
}

function matches(name: string, pattern: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

function spell(name: string, value: string): string {
  return ` ${name}="${escapeAttributeValue(value)}"`;
}
