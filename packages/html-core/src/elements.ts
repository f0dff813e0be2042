// The kinds of HTML element, by name.
import { words } from './ascii.js';

/** They have no content and no end tag. https://html.spec.whatwg.org/#serializes-as-void */
export const VOID = /* @__PURE__ */ words(`area base basefont bgsound br col embed frame hr img
  input keygen link meta param source track wbr`);

/** Their content is text in which references are not decoded. With scripting, so is `<noscript>`'s. */
export const RAW_TEXT = /* @__PURE__ */ words('iframe noembed noframes plaintext script style xmp');

/** Their content is text in which references are decoded. */
export const ESCAPABLE_RAW_TEXT = /* @__PURE__ */ words('textarea title');

/** A newline directly after their start tag is not part of their text. */
export const SKIPS_NEWLINE = /* @__PURE__ */ words('listing pre textarea');

/** The parser moves text and most elements out of these, to before the table. */
export const TABLE_STRUCTURE = /* @__PURE__ */ words('table tbody tfoot thead tr');

/** A browser's own style sheet gives them lines of their own. https://html.spec.whatwg.org/#rendering */
export const BLOCKS = /* @__PURE__ */ words(`address article aside blockquote body caption center dd
  details dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5
  h6 header hgroup hr html legend li listing main menu nav ol optgroup option p plaintext pre search
  section summary table ul xmp`);

export const HEADINGS = /* @__PURE__ */ words('h1 h2 h3 h4 h5 h6');

/** https://html.spec.whatwg.org/#optional-tags */
export const OPTIONAL_END = /* @__PURE__ */ words(`body caption colgroup dd dt head li optgroup
  option p rp rt tbody td tfoot th thead tr`);

/** The parser keeps them in the head, where any other element starts the body. */
export const IN_HEAD =
  /* @__PURE__ */ words(`base basefont bgsound link meta noframes noscript script
  style template title`);
