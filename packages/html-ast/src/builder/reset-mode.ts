import type { Builder } from './builder.js';
import { Mode } from './mode.js';
import { Tag } from './tags.js';

const MODE_INSIDE = /* @__PURE__ */ new Map([
  [Tag.Td, Mode.InCell],
  [Tag.Th, Mode.InCell],
  [Tag.Tr, Mode.InRow],
  [Tag.Tbody, Mode.InTableBody],
  [Tag.Thead, Mode.InTableBody],
  [Tag.Tfoot, Mode.InTableBody],
  [Tag.Caption, Mode.InCaption],
  [Tag.Colgroup, Mode.InColumnGroup],
  [Tag.Table, Mode.InTable],
  [Tag.Template, Mode.InTemplate],
  [Tag.Head, Mode.InHead],
  [Tag.Body, Mode.InBody],
  [Tag.Frameset, Mode.InFrameset],
]);
const DECIDING_TAGS = /* @__PURE__ */ Array.from(MODE_INSIDE.keys());

/** https://html.spec.whatwg.org/#reset-the-insertion-mode-appropriately */
export function resetMode(b: Builder): void {
  const open = b.open.depth > 1 ? b.open.topmostOf(DECIDING_TAGS) : undefined;
  const tag = open?.tag ?? b.context?.tag ?? Tag.Html;
  if (tag === Tag.Template) b.mode = b.templateModes.at(-1) as Mode;
  else if (tag === Tag.Html) b.mode = b.head === null ? Mode.BeforeHead : Mode.AfterHead;
  // As a fragment's context these cannot be closed, so their own modes do not apply.
  else if (!open && (tag === Tag.Td || tag === Tag.Th || tag === Tag.Head)) b.mode = Mode.InBody;
  else b.mode = MODE_INSIDE.get(tag) ?? Mode.InBody;
}
