import type { DecodedHtml } from '@x/html-encoding';
import { byId, create, formatCount } from '../dom.js';
import { ENCODINGS } from './encodings.js';

const MAX_FILE_MB = 32;

/** Opens files, and shows which one the source is and how it was decoded. */
export class FileBar {
  readonly #choice = byId<HTMLSelectElement>('encoding');
  #file: File | null = null;

  constructor(
    private readonly decode: (file: File, encoding?: string) => Promise<DecodedHtml>,
    private readonly setText: (text: string) => void,
  ) {
    for (const [label, names] of Object.entries(ENCODINGS)) {
      const options = names.map((name) => new Option(name));
      this.#choice.append(create('optgroup', { label }, options));
    }
    this.#choice.addEventListener('change', () => {
      if (this.#file) this.#open(this.#file, this.#choice.value);
    });
    onFile((file) => this.#open(file));
  }

  /** Forgets the file, now that the source is no longer what it holds. */
  close(): void {
    this.#file = null;
    byId('file-bar').hidden = true;
    tell('');
  }

  async #open(file: File, label?: string): Promise<void> {
    if (byId('html-view').hidden) location.hash = 'html';
    if (file.size > MAX_FILE_MB * 1e6) {
      tell(`${file.name} is over ${MAX_FILE_MB} MB. Use the command line for it.`);
      return;
    }
    tell(`Reading ${file.name}…`, 'note');
    try {
      const decoded = await this.decode(file, label);
      this.setText(decoded.text);
      this.#show(file, decoded);
    } catch (error) {
      tell(`Could not read ${file.name}: ${(error as Error).message}`);
    }
  }

  #show(file: File, decoded: DecodedHtml): void {
    this.#file = file;
    byId('file-bar').hidden = false;
    byId('file-name').textContent = `${file.name}, ${formatCount(file.size)} bytes`;
    this.#choice.value = decoded.encoding;
    // A byte order mark outranks any choice.
    this.#choice.disabled = decoded.reason === 'bom';
    tell(warningFor(decoded));
  }
}

function warningFor({ encoding, reason, hasInvalidBytes }: DecodedHtml): string {
  if (!hasInvalidBytes) return '';
  const problem = `is not valid ${encoding}, so some characters show as \uFFFD.`;
  if (reason === 'bom') return `The file ${problem}`;
  if (reason !== 'default') return `The file ${problem} Choose another encoding.`;
  return `The file declares no encoding and ${problem} Choose its encoding: Latin-1 is windows-1252.`;
}

function tell(textContent: string, className = 'problem'): void {
  Object.assign(byId('file-message'), { textContent, className });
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
