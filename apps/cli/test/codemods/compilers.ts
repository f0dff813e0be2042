// What each language's own compiler makes of a component, in one shape. Each throws if it does not compile.
// A node is a text, or { tag, attributes, children }. Code is a node whose tag is `#code`, or ⟦…⟧ in a value.
import { parseTemplate } from '@angular/compiler';
import { parse as parseAstro, transform } from '@astrojs/compiler';
import { compileTemplate, parse as parseVue } from '@vue/compiler-sfc';
import { parseFragment } from '@x/html-ast';
import { compile, parse as parseSvelte } from 'svelte/compiler';

const code = (source: string, children = []) => ({
  tag: '#code',
  attributes: { source },
  children,
});
const element = (tag: string, pairs, children) => ({
  tag,
  attributes: Object.fromEntries(pairs),
  children,
});
const decode = (text: string) =>
  parseFragment(text, { context: 'textarea' }).children[0]?.text ?? '';

function svelte(source: string) {
  compile(source, { generate: false });
  const written = ({ start, end }) => source.slice(start, end);
  const part = (each) => (each.type === 'Text' ? each.data : `⟦${written(each)}⟧`);
  const attribute = (each) => {
    if (each.type !== 'Attribute') return [written(each), '⟦⟧'];
    if (each.value === true) return [each.name, ''];
    return [
      each.name,
      Array.isArray(each.value) ? each.value.map(part).join('') : `⟦=${written(each.value)}⟧`,
    ];
  };
  const convert = (node) => {
    if (node.type === 'Text') return node.data;
    if (node.type === 'Comment') return '';
    if (node.attributes)
      return element(node.name, node.attributes.map(attribute), node.fragment.nodes.map(convert));
    const branches = Object.values(node).filter((value) => value?.type === 'Fragment');
    if (branches.length === 0) return code(written(node));
    const children = branches.map(({ nodes }) => code('branch', nodes.map(convert)));
    return code(written(node.test ?? node.expression), children);
  };
  const { fragment, instance } = parseSvelte(source, { modern: true });
  return [code(instance ? written(instance) : ''), ...fragment.nodes.map(convert)];
}

function vue(source: string) {
  const { descriptor, errors } = parseVue(source, {
    templateParseOptions: { whitespace: 'preserve' },
  });
  const { template, script, scriptSetup } = descriptor;
  const compiled = compileTemplate({
    source: template.content,
    filename: 'a.vue',
    id: 'a',
    compilerOptions: { expressionPlugins: ['typescript'] },
  });
  for (const error of [...errors, ...compiled.errors]) throw error;
  const attribute = (each) =>
    each.rawName
      ? [each.rawName, `⟦=${each.exp?.content}⟧`]
      : [each.name, each.value?.content ?? ''];
  const convert = (node) => {
    if (node.tag) return element(node.tag, node.props.map(attribute), node.children.map(convert));
    if (typeof node.content !== 'string') return code(node.content.content);
    return node.loc.source.startsWith('<!--') ? '' : node.content;
  };
  return [code(`${script?.content}${scriptSetup?.content}`), ...template.ast.children.map(convert)];
}

async function astro(source: string) {
  const { ast, diagnostics } = await parseAstro(source);
  const compiled = await transform(source);
  for (const { severity, text } of [...diagnostics, ...compiled.diagnostics])
    if (severity === 1) throw new Error(text);
  const attribute = ({ kind, name, value }) => [
    name,
    kind === 'quoted' || kind === 'empty' ? value : `⟦=${value}⟧`,
  ];
  const convert = (node, parent) => {
    const children = (node.children ?? []).map((child) => convert(child, node));
    if (node.attributes) return element(node.name, node.attributes.map(attribute), children);
    if (node.type === 'expression') return code('expression', children);
    if (node.type === 'frontmatter') return code(node.value);
    if (node.type !== 'text') return '';
    return parent.type === 'expression' ? code(node.value.trim()) : decode(node.value);
  };
  return ast.children.map((node) => convert(node, ast));
}

function angular(source: string) {
  const { nodes, errors } = parseTemplate(source, 'a.html', { preserveWhitespaces: true });
  for (const error of errors ?? []) throw new Error(error.msg);
  const marked = (text: string) => text.replace(/\{\{.*?\}\}/gs, '⟦$&⟧');
  const bound = ({ name, sourceSpan, value }) =>
    /^[\w-]+=/.test(sourceSpan) ? [name, marked(value.source)] : [`${sourceSpan}`, '⟦⟧'];
  const convert = (node) => {
    if (typeof node.value === 'string') return node.value;
    if (node.value?.ast?.strings) {
      const { strings, expressions } = node.value.ast;
      const codeAt = (at) =>
        code(node.value.source.slice(expressions[at].span.start, expressions[at].span.end));
      return strings.flatMap((text, at) => (at < expressions.length ? [text, codeAt(at)] : text));
    }
    const inside = node.children ?? node.branches ?? node.cases ?? [];
    const children = [...inside, ...(node.empty ? [node.empty] : [])].flatMap(convert);
    if (node.templateAttrs?.length > 0 && children[0]?.tag) {
      children[0].attributes['*'] = `⟦${node.templateAttrs[0].sourceSpan}⟧`;
      return children;
    }
    if (!node.inputs) return code(`${node.startSourceSpan ?? node.sourceSpan}`, children);
    const pairs = [...node.inputs, ...node.outputs].map(bound);
    return element(
      node.name ?? node.tagName,
      [...node.attributes.map(({ name, value }) => [name, value]), ...pairs],
      children,
    );
  };
  return nodes.flatMap(convert);
}

export const COMPILERS = { svelte, vue, astro, angular };
