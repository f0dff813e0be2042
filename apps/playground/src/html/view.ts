import { wrap } from 'comlink';
import { byId, formatCount } from '../dom.js';
import type { ListName } from './analysis.js';
import { Editor } from './editor.js';
import { MAX_ROWS, RowList } from './row-list.js';
import type { Service } from './worker.js';

const LISTS: ListName[] = ['tree', 'tokens', 'errors', 'matches'];
const MAX_FILE_MB = 32;
const HINT = 'Type or drop HTML, and point at any row.';
const SAMPLE = `<!doctype html>
<title>Tea &amp; biscuits</title>
<!-- Browsers repair all of this. -->
<ul class="menu">
  <li><a href="/green">Green tea</a>
  <li><a href="/chai" href="/masala">Chai</a>
</ul>
<p><b>Bold, <i>both,</b> italic</i>
<table>Misplaced<td>Cell</table>
<svg viewbox="0 0 8 8"><circle r="4"/></svg>
`;

/** Connects the source, the selector and the lists to the parser. */
export function startHtmlView(): void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const service = wrap<Service>(worker);
  const selector = byId<HTMLInputElement>('selector');
  const fragment = byId<HTMLInputElement>('fragment');
  const scripting = byId<HTMLInputElement>('scripting');
  let isParsed = false;
  let origin = HINT;

  const update = oneAtATime(async () => {
    if (!isParsed) {
      isParsed = true;
      const settings = { fragment: fragment.checked, scripting: scripting.checked };
      const problem = await problemOf(service.parse(editor.text, settings));
      showStatus(problem || origin, problem !== '');
    }
    const problem = await problemOf(service.select(selector.value));
    byId('selector-error').textContent = problem;
    selector.ariaInvalid = String(problem !== '');
    const counts = await service.counts();
    for (const [name, list] of lists) {
      await list.reset(counts[name]);
      const shown = counts[name] > MAX_ROWS ? `first ${formatCount(MAX_ROWS)} of ` : '';
      byId(`${name}-count`).textContent = shown + formatCount(counts[name]);
    }
    await colour();
  });
  const colour = () => isParsed && editor.colour(service.colours);
  const reparse = () => {
    isParsed = false;
    update();
  };

  const editor: Editor = new Editor(byId('source'), SAMPLE, {
    change: reparse,
    scroll: colour,
  });
  const lists = LISTS.map((name) => {
    const getRows = (from: number, to: number) => service.rows(name, from, to);
    return [name, new RowList(byId(name), getRows, (row) => editor.point(row))] as const;
  });

  onFile(async (file) => {
    location.hash = 'html';
    if (file.size > MAX_FILE_MB * 1e6) {
      showStatus(`${file.name} is over ${MAX_FILE_MB} MB. Use the command line for it.`, true);
      return;
    }
    showStatus(`Reading ${file.name}…`, false);
    try {
      const { text, encoding } = await service.decode(file);
      origin = `${file.name}, ${formatCount(file.size)} bytes, read as ${encoding}`;
      editor.text = text;
      reparse();
    } catch (error) {
      showStatus(`Could not read ${file.name}: ${(error as Error).message}`, true);
    }
  });
  selector.addEventListener('input', update);
  fragment.addEventListener('change', reparse);
  scripting.addEventListener('change', reparse);
  update();
}

function showStatus(text: string, isProblem: boolean): void {
  Object.assign(byId('status'), { textContent: text, className: isProblem ? 'problem' : '' });
}

/** The message that a step fails with, or nothing. */
function problemOf(step: Promise<void>): Promise<string> {
  return step.then(
    () => '',
    (error: Error) => error.message,
  );
}

/** Calls made while the task runs become one more run after it, so typing builds no backlog. */
function oneAtATime(task: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    queue = queue
      .then(() => {
        isWaiting = false;
        return task();
      })
      .catch(reportError);
  };
}

/** Calls back with each file that is chosen, or dropped anywhere on the page. */
function onFile(open: (file: File) => void): void {
  const input = byId<HTMLInputElement>('file');
  byId('open').addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    if (input.files?.[0]) open(input.files[0]);
    // Otherwise choosing the same file again would not be a change.
    input.value = '';
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    // The editor would insert the file at the cursor, as UTF-8.
    event.stopPropagation();
    open(file);
  };
  addEventListener('drop', onDrop, { capture: true });
}
