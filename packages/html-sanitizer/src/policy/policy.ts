import { checkOptions } from '@x/html-core/guards';
import type { PolicyConfig, PolicyName, Settings } from './config.js';
import { extend } from './extend.js';
import { PRESETS } from './presets.js';
import { readConfig } from './read.js';
import { Rules } from './rules.js';
import { checkAdditions, checkLists } from './validate.js';
import { warningsAbout } from './warnings.js';

/** What `sanitize` keeps. Take one from `policies`, or make one with `createPolicy`. */
export interface Policy {
  readonly [Symbol.toStringTag]: 'Policy';
}

/** Options of `createPolicy`. */
export interface PolicyOptions {
  /** Receives what is valid but probably a mistake, such as `"svg"` without its namespace. */
  onWarning?: (message: string) => void;
}

/** Keeps its rules where no caller can change them, and works them out when first asked. */
class SealedPolicy implements Policy {
  readonly #settings: () => Settings;
  #rules: Rules | undefined;

  constructor(settings: () => Settings) {
    this.#settings = settings;
    Object.freeze(this);
  }

  get [Symbol.toStringTag](): 'Policy' {
    return 'Policy';
  }

  static rulesOf(policy: unknown): Rules {
    if (!(policy instanceof SealedPolicy)) {
      throw new TypeError('Expected a policy, such as policies.basic or createPolicy(config).');
    }
    policy.#rules ??= new Rules(policy.#settings());
    return policy.#rules;
  }
}

export function rulesOf(policy: unknown): Rules {
  return SealedPolicy.rulesOf(policy);
}

/**
 * Makes a policy from the HTML Standard's configuration, which `setHTML` takes too.
 * An unknown key, a value of the wrong type or a contradiction throws a `TypeError` that names it.
 */
export function createPolicy(config: PolicyConfig, options: PolicyOptions = {}): Policy {
  checkOptions(options, ['onWarning']);
  const { onWarning } = options;
  if (onWarning !== undefined && typeof onWarning !== 'function') {
    throw new TypeError('Pass onWarning as a function.');
  }
  const own = readConfig(config);
  checkLists(own);
  const whole = own.extends ? extend(settingsOf(own.extends), own) : own;
  checkAdditions(own, whole);
  if (onWarning) for (const message of warningsAbout(own, whole)) onWarning(message);
  return new SealedPolicy(() => whole);
}

/** The policies that come with the package. */
export const policies: {
  /** What `setHTML` keeps by default: no images, classes or unknown elements. */
  readonly standard: Policy;
  /** For articles and editors: structure, tables, code, formulas, images, media and links. */
  readonly content: Policy;
  /** For mail: its layout, colours, fonts and `cid:` images, in a box that it cannot leave. */
  readonly mail: Policy;
  /** For comments: paragraphs, emphasis, lists, quotes, code and `nofollow` links. */
  readonly basic: Policy;
  /** No tags. The result is still escaped HTML. */
  readonly text: Policy;
} = /* @__PURE__ */ Object.freeze({
  standard: /* @__PURE__ */ preset('standard'),
  content: /* @__PURE__ */ preset('content'),
  mail: /* @__PURE__ */ preset('mail'),
  basic: /* @__PURE__ */ preset('basic'),
  text: /* @__PURE__ */ preset('text'),
});

function preset(name: PolicyName): Policy {
  return new SealedPolicy(() => settingsOf(name));
}

function settingsOf(name: PolicyName): Settings {
  return { ...PRESETS[name]().map(readConfig).reduce(extend), extends: name };
}
