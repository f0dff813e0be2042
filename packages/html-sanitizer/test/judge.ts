// Says what a configuration forbids, without any of the sanitizer's own decisions.
import { NAMESPACES } from '@x/html-core/namespaces';
import { PRESETS } from '../src/policy/presets.js';

const UNSAFE = ['base', 'embed', 'frame', 'iframe', 'object', 'script'];
const POWERFUL = ['button', 'form', 'input', 'link', 'meta', 'select', 'style', 'textarea'];
const BOX = 'contain:paint;overflow:auto;max-height:100%';
const SUPPLIED_BY_PARSER = ['head', 'body', 'tbody', 'tr', 'colgroup'];

/** The places that the soups put addresses in, and how to get at each. */
const ADDRESSES = {
  'a href': /.*/s,
  'a xlink:href': /.*/s,
  'area href': /.*/s,
  'math href': /.*/s,
  'mi xlink:href': /.*/s,
  'img src': /.*/s,
  'img data-src': /.*/s,
  'img srcset': /(?<=, +)\S+/,
  'blockquote cite': /.*/s,
  'form action': /.*/s,
  'button formaction': /.*/s,
  'table background': /.*/s,
  'p style': /(?<=top:url\().*/s,
};

/** Returns a function that says what is wrong with a node, or null. */
export function judgeFor(config) {
  const layers = [...(config.extends ? PRESETS[config.extends]() : []), config];
  const whole = Object.assign({}, ...layers);
  const all = (key) => layers.flatMap((layer) => layer[key] ?? []);

  function judgeElement(element) {
    const { tagName, namespace, attributes } = element;
    const isIt = (item) => isNamed(item, tagName, NAMESPACES[namespace], NAMESPACES.html);
    if (namespace === 'html' && attributes.length === 0 && SUPPLIED_BY_PARSER.includes(tagName))
      return null;
    const local = all('elements').filter(isIt);
    const values = Object.fromEntries(attributes.map(({ name, value }) => [name, value]));
    if (whole.contain && values.style === BOX) return null;
    if (namespace === 'html' && tagName === 'iframe' && whole.frames) return judgeFrame(values);
    if (POWERFUL.includes(tagName) && local.length === 0 && !whole.forcedAttributes?.[tagName]) {
      const isInert = values.type?.toLowerCase() === 'checkbox' && 'disabled' in values;
      return isInert && (whole.checkboxes ?? !whole.elements) ? null : `<${tagName}>, unnamed`;
    }
    const unsafe = { html: UNSAFE, svg: ['script', 'use'], math: ['script'] }[namespace];
    const removed = [...all('removeElements'), ...all('replaceWithChildrenElements')];
    if (unsafe.includes(tagName) || removed.some(isIt) || (whole.elements && local.length === 0)) {
      return `<${tagName}> in ${namespace}`;
    }
    const wrong = attributes.find((attribute) => !allows(element, attribute, local));
    return wrong ? `${wrong.name}="${wrong.value}" on <${tagName}>` : null;
  }

  function judgeFrame({ src, sandbox, srcdoc }) {
    const isNamed = whole.frames.some((host) => src?.startsWith(`https://${host}/`));
    const isHeld = sandbox !== undefined && !sandbox.includes('top') && srcdoc === undefined;
    return isNamed && isHeld ? null : `a frame of ${src}`;
  }

  function allowsStyle(style) {
    const declarations = style.replace(/'[^']*'/g, '').split(';');
    const urls = Array.from(style.matchAll(/(?:url|image-set)\('([^']*)'/g), ([, url]) => url);
    return (
      declarations.every((each) => all('styles').includes(each.split(':')[0])) &&
      !style.includes('var(') &&
      urls.every((url) => allowsAddress(url, 'p'))
    );
  }

  function allows({ tagName, namespace: home }, { name, value, namespace }, local) {
    const localName = namespace ? name.split(':').at(-1) : name;
    const isIt = (item) => isNamed(item, localName, NAMESPACES[namespace] ?? null, null);
    const listed = (key) => [...all(key), ...local.flatMap((item) => item[key] ?? [])].some(isIt);
    const forced = whole.forcedAttributes?.[tagName]?.[name];
    if (forced !== undefined) return value === forced;
    if (name.startsWith('on') || listed('removeAttributes')) return false;
    if (name === 'attributeName' && home === 'svg' && value.endsWith('href')) return false;
    if (name === 'id' && whole.idPrefix && !value.startsWith(whole.idPrefix)) return value === '';
    if (name === 'style' && whole.styles) return allowsStyle(value);
    if (['style', 'formaction'].includes(name) && !listed('attributes')) return false;
    const classes = all('classes').flatMap((each) => [each['*'] ?? [], each[tagName] ?? []].flat());
    if (name === 'class' && classes.length > 0) {
      return value.split(' ').every((each) => classes.includes(each.replace(/-.*/, '-*')));
    }
    const address = ADDRESSES[`${tagName} ${name}`]?.exec(value)?.[0];
    if (address !== undefined && isLive(tagName, name, home) && !allowsAddress(address, tagName))
      return false;
    if (!whole.attributes && !local.some((item) => item.attributes)) return true;
    return listed('attributes') || (whole.dataAttributes && name.startsWith('data-'));
  }

  function allowsAddress(address, tagName) {
    const url = URL.parse(address, 'relative://page/');
    const scheme = url?.protocol.slice(0, -1) ?? 'relative';
    if (scheme === 'data' && whole.dataImages) {
      return ['img', 'p'].includes(tagName) && url.pathname.startsWith('image/png;');
    }
    const isLink = !['img', 'p', 'table'].includes(tagName);
    if (scheme === 'data' && isLink && config.extends !== 'standard') return false;
    return scheme === 'relative' || (whole.schemes?.includes(scheme) ?? scheme !== 'javascript');
  }

  return (node) => {
    if (node.type === 'element') return judgeElement(node);
    if (node.type === 'comment') return whole.comments ? null : 'a comment';
    if (node.type !== 'processingInstruction') return null;
    const isIt = (item) => (item.target ?? item) === node.target;
    const isKept =
      whole.removeProcessingInstructions?.some(isIt) === false ||
      whole.processingInstructions?.some(isIt);
    return isKept ? null : `<?${node.target}>`;
  };
}

function isNamed(item, name, namespace, usual) {
  return (item.name ?? item) === name && (item.namespace ?? usual) === namespace;
}

/** A soup can put `<form>` in SVG or `<mi>` in HTML, where their attributes mean nothing. */
function isLive(tagName, name, namespace) {
  if (tagName === 'math' || tagName === 'mi') return namespace === 'math';
  if (name === 'xlink:href') return namespace === 'svg';
  return tagName === 'a' || namespace === 'html';
}
