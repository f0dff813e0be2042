import { type Document, type Fragment, walk } from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { checkParent } from '@x/html-core/guards';
import { attribute, isHtml } from '@x/html-core/nodes';

/**
 * What a `#fragment` can name in a page: each `id`, and the `name` of each `<a>`. The contents of
 * templates do not count. https://html.spec.whatwg.org/#find-a-potential-indicated-element
 */
export function findAnchors(document: Document | Fragment): Set<string> {
  checkParent(document);
  const anchors = new Set<string>();
  for (const node of walk(document)) {
    if (node.type !== 'element') continue;
    const id = attribute(node, 'id');
    const name = isHtml(node, 'a') ? attribute(node, 'name') : null;
    if (id) anchors.add(detached(id));
    if (name) anchors.add(detached(name));
  }
  return anchors;
}
