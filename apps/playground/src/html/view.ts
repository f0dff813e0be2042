import { wrap } from 'comlink';
import { byId } from '../dom.js';
import { oneAtATime } from '../one-at-a-time.js';
import { readFields, type View, writeFields } from '../state/fields.js';
import { attempt } from './attempt.js';
import { Editor } from './editor.js';
import { FileBar } from './file-bar.js';
import { RowList } from './row-list.js';
import { EXAMPLES, SAMPLE } from './samples.js';
import { rewindTabs, startTabs } from './tabs.js';
import type { ListName } from './worker/analysis.js';
import type { Service } from './worker/main.js';

const NO_WORKER = 'The parser could not be loaded. Check your connection, and reload the page.';

/** Connects the source and its switches to the parser, and the parser to the results. */
export function startHtmlView(): View {
  const root = byId('html-view');
  const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
  const service = wrap<Service>(worker);
  // A call to a worker that did not load is never answered, so those that users wait on race this.
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error(NO_WORKER)));
  });
  let isParsed = false;

  const update = oneAtATime(async () => {
    const fields = readFields(root);
    if (!isParsed) {
      isParsed = true;
      const context = fields.fragment ? String(fields.context).trim() || 'template' : null;
      const parsing = service.parse(editor.text, { context, scripting: fields.scripting === true });
      const outcome = await attempt(Promise.race([parsing, failure]), 'source-error');
      root.classList.toggle('unparsed', outcome === null);
      await lists.errors.reset();
      await colour();
    }
    await showTab(fields);
  });
  const colour = () => isParsed && editor.colour(service.colours);

  const editor: Editor = new Editor(byId('source'), SAMPLE, {
    change(isReplaced) {
      fileBar.noteEdit(isReplaced);
      // Undo, paste and opening a file change the text without an event of the browser's.
      byId('source').dispatchEvent(new Event('input', { bubbles: true }));
    },
    scroll: colour,
  });
  const fileBar = new FileBar({
    decode: (bytes, encoding) => Promise.race([service.decode(bytes, encoding), failure]),
    setText: open,
  });
  const listOf = (name: ListName) =>
    new RowList(byId(name), {
      count: () => service.count(name),
      rows: (from, to) => service.rows(name, from, to),
      point: (row) => editor.point(row),
    });
  const lists = {
    errors: listOf('errors'),
    tree: listOf('tree'),
    matches: listOf('matches'),
    tokens: listOf('tokens'),
    removed: listOf('removed'),
  };
  const showTab = startTabs(service, lists, (span) => editor.point(span));

  function open(text: string): void {
    editor.replace(text);
    rewind();
  }

  function rewind(): void {
    for (const list of Object.values(lists)) list.rewind();
    rewindTabs();
  }

  for (const [name, text] of Object.entries(EXAMPLES)) {
    byId(`${name}-example`).addEventListener('click', () => open(text));
  }
  root.addEventListener('input', ({ target }) => {
    if (byId('source-panel').contains(target as Node)) isParsed = false;
    update();
  });
  update();

  return {
    root,
    read: () => ({ ...readFields(root), source: editor.text }),
    readPrivate: () => fileBar.read(),
    write(fields) {
      writeFields(root, fields);
      const { source } = fields;
      if (typeof source === 'string' && source !== editor.text) {
        editor.restore(source);
        rewind();
      }
      fileBar.write(fields);
      isParsed = false;
      update();
    },
  };
}
