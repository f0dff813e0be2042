import type { PseudoClassName } from '@x/html-style/selectors';

const NEVER_REQUIRED =
  '[type=hidden], [type=range], [type=color], [type=submit], [type=image], [type=reset], [type=button]';
const CONTROL = ':is(button, input, select, textarea, fieldset)';
const DISABLED_PART = 'fieldset[disabled] > :not(legend:first-of-type)';
const LINK = 'a[*|href], area[href]';

/**
 * The pseudo-classes that a start tag and what precedes it decide, each as the selector that it
 * amounts to. https://html.spec.whatwg.org/#pseudo-classes
 */
export const EQUIVALENTS: Partial<Record<PseudoClassName, string>> = {
  'first-child': ':nth-child(1)',
  'first-of-type': ':nth-of-type(1)',
  scope: ':root',
  link: LINK,
  'any-link': LINK,
  '-webkit-any-link': LINK,
  open: 'details[open], dialog[open]',
  disabled: `${CONTROL}:is([disabled], ${DISABLED_PART}, ${DISABLED_PART} *),
    :is(option, optgroup):is([disabled], select:is([disabled], ${DISABLED_PART}, ${DISABLED_PART} *) *),
    optgroup[disabled] option`,
  enabled: `:is(${CONTROL}, option, optgroup):not(:disabled)`,
  required: `:is(input, select, textarea)[required]:not(input:is(${NEVER_REQUIRED}))`,
  optional: ':is(button, input, select, textarea):not(:required)',
};
