/** The policies that come with the package. */
export type PolicyName = 'standard' | 'content' | 'mail' | 'basic' | 'text';

/** An attribute. A namespace is a URL, and there is none by default. */
export type AttributeConfig = string | { name: string; namespace?: string | null };

/** An element, with attributes to keep or remove on it alone. The namespace is HTML's by default. */
export type ElementConfig =
  | string
  | {
      name: string;
      namespace?: string | null;
      attributes?: readonly AttributeConfig[];
      removeAttributes?: readonly AttributeConfig[];
    };

/**
 * The HTML Standard's `SanitizerConfig`, and from `extends` on some keys that browsers lack.
 * https://html.spec.whatwg.org/#sanitizerconfig
 */
export interface PolicyConfig {
  /** The only elements to keep. */
  elements?: readonly ElementConfig[];
  /** Elements to remove with their content. */
  removeElements?: readonly (string | { name: string; namespace?: string | null })[];
  /** Elements whose tags go and whose content stays. */
  replaceWithChildrenElements?: readonly (string | { name: string; namespace?: string | null })[];
  /** The only attributes to keep, besides those that `elements` lists. */
  attributes?: readonly AttributeConfig[];
  /** Attributes to remove from every element. */
  removeAttributes?: readonly AttributeConfig[];
  /** The only processing instructions to keep. By default there are none. */
  processingInstructions?: readonly (string | { target: string })[];
  /** Processing instructions to remove, where the others are to be kept. */
  removeProcessingInstructions?: readonly (string | { target: string })[];
  /** Keep comments. The default is false. */
  comments?: boolean;
  /** Keep every `data-*` attribute, besides `attributes`. The default is false. */
  dataAttributes?: boolean;
  /** Only false is accepted: no policy keeps a `javascript:` URL. */
  javascriptURLs?: false;

  /** A policy to start from. The lists here add to its lists, and `schemes` replaces its own. */
  extends?: PolicyName;
  /** Whether an element that is not in `elements` takes its words along. By default it does. */
  unknownElements?: 'remove' | 'unwrap';
  /** Goes before every `id` and `name`, and the references to them. `''` turns it off. */
  idPrefix?: string;
  /** The schemes that a URL may have, if it is not relative. By default only `javascript:` and links to `data:` go. */
  schemes?: readonly string[];
  /** True allows `data:` for raster images and nothing else. False allows it nowhere. */
  dataImages?: boolean;
  /** False keeps only the images that come with the text, as `cid:` and `data:` URLs do. */
  remoteImages?: boolean;
  /** The hosts whose https pages an `<iframe>` may show. It is sandboxed, and has no `srcdoc`. */
  frames?: readonly string[];
  /** The only properties that a `style` attribute keeps, on any element. */
  styles?: readonly string[];
  /** Keep checkboxes, disabled, where `elements` has no `input`. */
  checkboxes?: boolean;
  /** Put the result in a `<div>` outside which nothing is painted. */
  contain?: boolean;
  /** The only classes to keep, by element or under `'*'`. A final `*` in a class matches any ending. */
  classes?: Readonly<Record<string, readonly string[]>>;
  /** Attributes to set on every element of a name, in place of any that it has. */
  forcedAttributes?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** Attributes for one element, or for all. */
export interface AttributeLists {
  attributes?: ReadonlySet<string>;
  removeAttributes?: ReadonlySet<string>;
}

/** A configuration in canonical form, in which each name and its namespace are one key. */
export interface Settings extends AttributeLists {
  elements?: ReadonlyMap<string, AttributeLists>;
  removeElements?: ReadonlySet<string>;
  replaceWithChildrenElements?: ReadonlySet<string>;
  processingInstructions?: ReadonlySet<string>;
  removeProcessingInstructions?: ReadonlySet<string>;
  comments?: boolean;
  dataAttributes?: boolean;
  javascriptURLs?: false;
  extends?: PolicyName;
  unknownElements?: 'remove' | 'unwrap';
  idPrefix?: string;
  schemes?: ReadonlySet<string>;
  dataImages?: boolean;
  remoteImages?: boolean;
  frames?: ReadonlySet<string>;
  styles?: ReadonlySet<string>;
  checkboxes?: boolean;
  contain?: boolean;
  classes?: ReadonlyMap<string, ReadonlySet<string>>;
  forcedAttributes?: ReadonlyMap<string, ReadonlyMap<string, string>>;
}
