import { walk } from '@x/html-ast';
import type { Sample } from '@x/test-support/soup';
import { parseWhole } from '../feed.js';
import { knownDifferences } from './differences.js';

/** The sample with the triggers of these differences replaced. */
export function avoid(sample: Sample, differences = knownDifferences): Sample {
  let { input } = sample;
  for (const { trigger, when, replacement } of differences) {
    let rewritten = '';
    let copied = 0;
    for (const { 0: match, index } of input.matchAll(trigger)) {
      rewritten += input.slice(copied, index);
      const before = { ...sample, input: rewritten };
      rewritten += (when?.({ ...before, open: openAtEnd(before) }) ?? true) ? replacement : match;
      copied = index + match.length;
    }
    input = rewritten + input.slice(copied);
  }
  return { ...sample, input };
}

/** The elements open where the input ends, such as `html body svg:svg`; `?` inside a token. */
function openAtEnd({ input, context, scripting }: Sample): string {
  const root = parseWhole(`${input}<?probe>`, { context, scripting, templateFor: false });
  const paths = new Map<unknown, string>([[root, context?.replace(' ', ':') ?? '']]);
  for (const node of walk(root, { templates: true })) {
    const path = paths.get(node.parent) ?? '';
    if (node.type === 'processingInstruction' && node.start === input.length) return path;
    if (node.type !== 'element') continue;
    const name = node.namespace === 'html' ? node.tagName : `${node.namespace}:${node.tagName}`;
    for (const key of [node, node.content ?? node]) paths.set(key, `${path} ${name}`.trim());
  }
  return '?';
}
