import { byId, create, formatCount } from '../dom.js';
import { readFields, type View, writeFields } from '../state/fields.js';
import { showBitmap } from './bitmap.js';
import { decoding, decodingProblem, encoding } from './changes.js';
import { followLineEnds, textOf } from './line-ends.js';
import { GROUPS, type Group } from './purposes.js';
import { Result } from './result.js';
import { MAX_SHOWN_LENGTH, shownPart } from './shown-part.js';

const CUT = `Results show the first ${formatCount(MAX_SHOWN_LENGTH)} characters. Copy takes them all.`;

/** Shows the text encoded for every purpose, with the bitmap of the chosen one, or decoded. */
export function startPercentView(): View {
  const root = byId('percent-view');
  const encoders = GROUPS.flatMap(addGroup);
  const plain = new Result('A path, a fragment or a whole URL', 'decode(text)');
  const form = new Result(
    'A query value or form field, where + is a space',
    'decode(text, { plusAsSpace: true })',
  );
  byId('decoded').append(plain.element, form.element);

  function update(): void {
    const fields = readFields(root);
    const text = textOf(fields);
    const isDecoding = fields.direction === 'decode';
    root.classList.toggle('decoding', isDecoding);
    byId('text-note').textContent = shownPart(text) === text ? '' : CUT;
    byId('text-error').textContent = isDecoding ? decodingProblem(text) : '';
    if (isDecoding) {
      plain.show(text, decoding(false));
      form.show(text, decoding(true));
      return;
    }
    const keepEscapes = fields.keepEscapes === true;
    const chosenHex = fields.lower ? 'lower' : 'upper';
    for (const { name, set, hex, result } of encoders) {
      result.show(text, encoding(set, { hex: hex ?? chosenHex, keepEscapes }));
      if (name === fields.set) showBitmap(name, set, text, keepEscapes);
    }
  }

  followLineEnds();
  root.addEventListener('input', update);
  update();

  return {
    root,
    read: () => readFields(root),
    write(fields) {
      writeFields(root, fields);
      update();
    },
    reveal: () => root.querySelector('.result:has(:checked)')?.scrollIntoView({ block: 'nearest' }),
  };
}

function addGroup({ title, caution, purposes }: Group) {
  const list = byId('sets');
  list.append(create('h3', {}, [title]));
  if (caution) list.append(create('p', { className: 'note' }, [caution]));
  return purposes.map(({ title, name, set, hex }) => {
    const checked = name === 'unreserved';
    const radio = create('input', { type: 'radio', name: 'set', value: name, checked });
    radio.autocomplete = 'off';
    const result = new Result(title, `sets.${name}${hex ? `, { hex: '${hex}' }` : ''}`, radio);
    // The browser only brings the radio button into sight, and not the result below it.
    radio.addEventListener('change', () => result.element.scrollIntoView({ block: 'nearest' }));
    list.append(result.element);
    return { name, set, hex, result };
  });
}
