// https://html.spec.whatwg.org/#inner-sanitize-steps
import type { Attribute, Element, Node } from '@x/html-ast';
import { asciiLowerCase, splitOnWhitespace } from '@x/html-core/ascii';
import { escapeAttributeValue } from '@x/html-core/escape';
import { hasAttribute } from '@x/html-core/nodes';
import { hidingOf } from '@x/html-style/screen';
import type { Settings } from '../policy/config.js';
import { attributeKey } from '../policy/keys.js';
import { POWERFUL_ATTRIBUTES } from '../policy/powers.js';
import type { Rule, Rules } from '../policy/rules.js';
import { placeOf } from './addresses.js';
import { allowedFrameUrl, withOwnSandbox } from './frames.js';
import { IdPrefixer } from './ids.js';
import { type ImageUrl, withImageUrls } from './images.js';
import { Changes, type Removal } from './removals.js';
import { isEventHandler, objectionTo } from './safety.js';
import { type FilteredStyle, filterStyle } from './styles.js';

type Forced = Rule['forced'];

/** Decides on the attributes of the elements that are kept. */
export class AttributeFilter {
  private readonly settings: Settings;
  private readonly ids: IdPrefixer | null;
  /** A mail has the same few styles over and over. */
  private styles: Map<string, FilteredStyle> | undefined;
  /** The same filter, but it reports nothing. */
  private silent: AttributeFilter | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly changes: Changes,
    private readonly root: Node,
    private readonly imageUrl?: ImageUrl,
  ) {
    const { settings } = rules;
    this.settings = settings;
    this.ids = settings.idPrefix ? new IdPrefixer(settings.idPrefix, root) : null;
  }

  /** The attributes that an element is to have, with a space before each. */
  markupOf(element: Element, rule: Rule): string {
    const forced =
      rule.form === 'frame' && rule.forced ? withOwnSandbox(element, rule.forced) : rule.forced;
    let markup = '';
    for (const attribute of element.attributes) {
      const value = this.valueToKeep(element, attribute, rule, forced);
      if (value !== null) markup += spell(attribute.name, value);
    }
    return forced ? markup + this.forcedMarkup(element, forced) : markup;
  }

  /** The attributes that an element would have, if it were kept. */
  preview(element: Element, rule: Rule): Attribute[] {
    this.silent ??= new AttributeFilter(this.rules, new Changes(), this.root);
    const kept = Array.from(rule.forced ?? [], ([name, value]) => ({ name, value }));
    for (const attribute of element.attributes) {
      const value = this.silent.valueToKeep(element, attribute, rule, rule.forced);
      if (value !== null) kept.push({ name: attribute.name, value });
    }
    return kept;
  }

  private valueToKeep(
    element: Element,
    attribute: Attribute,
    rule: Rule,
    forced: Forced,
  ): string | null {
    const { name, value } = attribute;
    const forcedValue = forced?.get(asciiLowerCase(name));
    if (forcedValue === value) return null;
    if (forcedValue !== undefined || !this.isListed(element, attribute, rule)) {
      return this.remove(element, name, isEventHandler(name) ? 'unsafe' : 'policy');
    }
    if (name === 'class' && rule.classes) return this.classesToKeep(element, value, rule.classes);
    if (name === 'hidden' && this.isOverruled(element)) return this.remove(element, name, 'policy');

    let kept: string | null = value;
    if (name === 'style' && this.settings.styles) kept = this.stylesToKeep(element, value);
    else if (name === 'src' && rule.form === 'frame')
      kept = allowedFrameUrl(element, this.settings);
    else {
      const objection = objectionTo(element, attribute, this.settings);
      if (objection !== null) return this.remove(element, name, objection);
    }
    if (kept !== null && this.ids) kept = this.ids.valueOf(element, name, kept);
    if (kept !== null && this.imageUrl) kept = this.withImages(element, name, kept, this.imageUrl);
    if (kept !== value) this.changes.amend();
    return kept;
  }

  private isListed(element: Element, attribute: Attribute, rule: Rule): boolean {
    const { attributes, removeAttributes, classes } = rule;
    const key = attributeKey(attribute);
    if (removeAttributes?.has(key)) return false;
    if (attributes?.has(key)) return true;
    if (key === 'style') return this.settings.styles !== undefined;
    // MathML has a `form` of its own.
    if (attributes === undefined) {
      return !POWERFUL_ATTRIBUTES.has(key) || (key === 'form' && element.namespace === 'math');
    }
    if (key === 'class') return classes !== undefined;
    return this.settings.dataAttributes === true && key.startsWith('data-');
  }

  /** Whether a style shows an element in spite of `hidden`, which would hide it once that goes. */
  private isOverruled(element: Element): boolean {
    if (!this.rules.keepsLook || element.namespace !== 'html') return false;
    return hasAttribute(element, 'style') && hidingOf(element) !== 'gone';
  }

  private remove(element: Element, name: string, reason: Removal['reason']): null {
    this.changes.removeAttribute(element, name, reason);
    return null;
  }

  private stylesToKeep(element: Element, style: string): string | null {
    this.styles ??= new Map();
    const filtered = this.styles.get(style) ?? filterStyle(style, this.settings);
    this.styles.set(style, filtered);
    const { kept, removed } = filtered;
    for (const [property, reason] of removed) this.changes.removeStyle(element, property, reason);
    if (kept !== '') return kept;
    return removed.length > 0 ? null : this.remove(element, 'style', 'policy');
  }

  private withImages(
    element: Element,
    name: string,
    value: string,
    imageUrl: ImageUrl,
  ): string | null {
    const place = placeOf(element, name);
    if (place?.kind !== 'image') return value;
    return withImageUrls(value, place, imageUrl) ?? this.remove(element, name, 'address');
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
