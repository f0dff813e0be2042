// What a policy says about one element, worked out once from its lists.
import type { Element } from '@x/html-ast';
import { asciiLowerCase } from '@x/html-core/ascii';
import { type Shape, shapeOf } from '../output/shapes.js';
import type { AttributeLists, Settings } from './config.js';
import { joinLists } from './extend.js';
import { elementKey } from './keys.js';
import { WORDLESS } from './presets.js';
import { UNSAFE } from './standard.js';

export const enum Action {
  Keep,
  Unwrap,
  Remove,
  RemoveAsUnsafe,
}

/** Its attribute lists are those of the element joined with those for all elements. */
export interface Rule extends AttributeLists {
  action: Action;
  shape: Shape;
  classes: readonly string[] | undefined;
  forced: ReadonlyMap<string, string> | undefined;
}

const MAX_REMEMBERED = 1024;
/** A longer name may be a view into its page, which the policy would then keep in memory. */
const MAX_NAME_LENGTH = 12;

export class Rules {
  private readonly remembered = new Map<string, Rule>();

  constructor(readonly settings: Settings) {}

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
    const forced = settings.forcedAttributes?.get(name);
    const rule = {
      action: actionFor(key, settings),
      shape: shapeOf(key, element.tagName),
      attributes,
      removeAttributes,
      classes: classLists.length > 0 ? classLists.flatMap((list) => [...list]) : undefined,
      // A policy may remove what the one that it extends forces.
      forced: forced && new Map([...forced].filter(([each]) => !removeAttributes?.has(each))),
    };
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    if (name.length <= MAX_NAME_LENGTH) remembered.set(key, rule);
    return rule;
  }
}

/** https://html.spec.whatwg.org/#inner-sanitize-steps */
export function actionFor(key: string, settings: Settings): Action {
  if (UNSAFE.has(key)) return Action.RemoveAsUnsafe;
  if (settings.replaceWithChildrenElements?.has(key)) return Action.Unwrap;
  if (settings.removeElements?.has(key)) return Action.Remove;
  if (settings.elements === undefined || settings.elements.has(key)) return Action.Keep;
  const unwraps = settings.unknownElements === 'unwrap' && !WORDLESS.has(key);
  return unwraps ? Action.Unwrap : Action.Remove;
}
