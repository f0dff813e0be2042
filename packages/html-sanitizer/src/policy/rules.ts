// What a policy says about one element, worked out once from its lists.
import { createElement, type Element } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { type Gap, type Shape, shapeOf } from '../output/shapes.js';
import type { AttributeLists, Settings } from './config.js';
import { joinLists } from './extend.js';
import { elementKey, nameIn } from './keys.js';
import { Mark, marksOf, SPELLINGS } from './marks.js';
import { POWERFUL_ELEMENTS } from './powers.js';
import { WORDLESS } from './presets.js';
import { UNSAFE } from './standard.js';

export const enum Action {
  Keep,
  Unwrap,
  Remove,
  RemoveAsUnsafe,
  /** Remove what took up no room, and so kept no words apart. */
  Hide,
}

/** An element that is kept only in one harmless form. */
export type Form = 'frame' | 'checkbox';

/** Its attribute lists are those of the element joined with those for all elements. */
export interface Rule extends AttributeLists {
  action: Action;
  form: Form | null;
  shape: Shape;
  /** What takes the place of its tags if they go. */
  gap: Gap;
  shows: Mark;
  isOnly: Mark;
  classes: readonly string[] | undefined;
  forced: ReadonlyMap<string, string> | undefined;
}

/** A tag to write for a mark, in place of the style that goes. */
export interface MarkTag {
  mark: Mark;
  element: Element;
}

const FORMS: Record<Form, { attributes: string[]; forced: [string, string] }> = {
  frame: {
    attributes: ['allowfullscreen', 'height', 'loading', 'src', 'title', 'width'],
    // What players and maps need. It leaves out forms, dialogs, downloads and leaving the page.
    forced: ['sandbox', 'allow-scripts allow-same-origin allow-popups allow-presentation'],
  },
  checkbox: { attributes: ['checked', 'type'], forced: ['disabled', ''] },
};

const MAX_REMEMBERED = 1024;
/** A longer name may be a view into its page, which the policy would then keep in memory. */
const MAX_NAME_LENGTH = 12;

export class Rules {
  /**
   * Whether what was hidden or set off has to stay so when its attributes go. A list of the
   * attributes to keep, with nothing of ours added, gives just what `setHTML` does.
   */
  readonly keepsLook: boolean;
  readonly markTags: readonly MarkTag[];
  /** The marks of those. */
  readonly writtenMarks: Mark;
  readonly keepsFormulas: boolean;
  private readonly remembered = new Map<string, Rule>();

  constructor(readonly settings: Settings) {
    const { attributes, styles, unknownElements, extends: base = 'standard' } = settings;
    this.keepsLook = !attributes || !!styles || unknownElements === 'unwrap' || base !== 'standard';
    this.markTags = SPELLINGS.flatMap(({ mark, property, tags }) => {
      const tag = tags.find((each) => actionFor(each, settings) === Action.Keep);
      return tag && !styles?.has(property) ? { mark, element: createElement(tag) } : [];
    });
    this.writtenMarks = this.markTags.reduce((all, { mark }) => all | mark, Mark.None);
    this.keepsFormulas = actionFor('math math', settings) === Action.Keep;
  }

  for(element: Element): Rule {
    const key = elementKey(element);
    return this.remembered.get(key) ?? this.workOut(key, element);
  }

  keepsInstruction(target: string): boolean {
    const { processingInstructions: kept, removeProcessingInstructions: removed } = this.settings;
    if (removed?.has(target)) return false;
    return kept ? kept.has(target) : removed !== undefined;
  }

  private workOut(key: string, element: Element): Rule {
    const { settings, remembered } = this;
    const name = asciiLowerCase(element.tagName);
    const { attributes, removeAttributes } = joinLists(settings, settings.elements?.get(key) ?? {});
    const classLists = ['*', name].flatMap((each) => settings.classes?.get(each) ?? []);
    const form = formOf(key, settings);
    // A policy may remove what the one that it extends forces.
    const own = [...(settings.forcedAttributes?.get(name) ?? [])];
    const forced = own.filter(([each]) => !removeAttributes?.has(each));
    if (form) forced.unshift(FORMS[form].forced);
    const shape = shapeOf(key, element.tagName);
    // The standard joins the words on either side of a tag that it is told to remove.
    const separates = settings.unknownElements === 'unwrap' || isUnnamedPower(key, settings);
    const { shows, isOnly } = marksOf(key);
    const rule = {
      action: actionFor(key, settings),
      form,
      shape,
      gap: separates ? shape.gap : '',
      shows,
      isOnly,
      attributes: form ? new Set([...(attributes ?? []), ...FORMS[form].attributes]) : attributes,
      removeAttributes,
      classes: classLists.length > 0 ? classLists.flatMap((list) => [...list]) : undefined,
      forced: forced.length > 0 ? new Map(forced) : undefined,
    } satisfies Rule;
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    if (name.length <= MAX_NAME_LENGTH) remembered.set(key, rule);
    return rule;
  }
}

/** https://html.spec.whatwg.org/#inner-sanitize-steps */
export function actionFor(key: string, settings: Settings): Action {
  const form = formOf(key, settings);
  if (UNSAFE.has(key) && form === null) return Action.RemoveAsUnsafe;
  if (settings.replaceWithChildrenElements?.has(key)) return Action.Unwrap;
  if (settings.removeElements?.has(key)) return Action.Remove;
  if (form !== null || settings.elements?.has(key)) return Action.Keep;
  if (settings.elements === undefined && !isUnnamedPower(key, settings)) return Action.Keep;
  const keepsWords = settings.unknownElements === 'unwrap' || settings.elements === undefined;
  return keepsWords && !WORDLESS.has(key) ? Action.Unwrap : Action.Remove;
}

function formOf(key: string, settings: Settings): Form | null {
  const { elements, removeAttributes, frames } = settings;
  if (key === 'iframe') return frames?.size ? 'frame' : null;
  if (key !== 'input' || removeAttributes?.has('type')) return null;
  const isNamed = elements ? elements.has(key) : !isUnnamedPower(key, settings);
  return !isNamed && (settings.checkboxes ?? elements === undefined) ? 'checkbox' : null;
}

/** For a policy without `elements`, which would otherwise keep it. */
function isUnnamedPower(key: string, { elements, classes, forcedAttributes }: Settings): boolean {
  const name = nameIn(key);
  if (elements !== undefined || !POWERFUL_ELEMENTS.has(name)) return false;
  return !classes?.has(name) && !forcedAttributes?.has(name);
}
