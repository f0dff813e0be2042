import { overlapping } from '@x/html-core/spans';
import type { AttributeEdits } from './attributes/attribute-edits.js';
import type { NodeEdits } from './content/node-edits.js';
import { bySourceOrder, planContent } from './content/plan.js';
import { describe } from './elements.js';
import type { Source } from './source.js';
import { checkGuarantee } from './template/guarantee.js';
import type { Change } from './types.js';

/** All edits of a page, as sorted and disjoint changes of its source. */
export function planChanges(
  source: Source,
  { edits }: NodeEdits,
  attributes: AttributeEdits,
): Change[] {
  const impliedTags = new Map([...attributes.implied].filter(([, tag]) => tag.needsTag));
  const inContent = planContent({ source, edits, impliedTags });
  const isDeleted = (change: Change) => overlapping(inContent, change).length > 0;

  const inTags: Change[] = [];
  // The changes of a tag that is deleted go with it.
  for (const change of attributes.changes()) if (!isDeleted(change)) inTags.push(change);
  for (const [element, tag] of attributes.implied) {
    for (const change of tag.changes()) {
      if (!isDeleted(change)) inTags.push(change);
      else if (element.tagName !== 'br' && !edits.get(element)?.fate) {
        source.refuse(change.start, `another edit removes the tag of ${describe(element)}`);
      }
    }
  }
  source.guard.checkChanges(inTags.sort(bySourceOrder));
  const changes = inContent.concat(inTags).sort(bySourceOrder);
  checkGuarantee(source, changes);
  return changes;
}
