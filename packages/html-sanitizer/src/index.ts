export { LimitError } from '@x/html-ast';
export type { AttributeConfig, ElementConfig, PolicyConfig, PolicyName } from './policy/config.js';
export { createPolicy, type Policy, type PolicyOptions, policies } from './policy/policy.js';
export { type SanitizeOptions, sanitize } from './sanitize.js';
export type { Removal } from './walk/removals.js';
