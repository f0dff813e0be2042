import { byId, create, formatCount } from '../dom.js';
import type { Fields } from '../state/fields.js';
import { ENCODINGS } from './encodings.js';
import type { Decoded } from './worker/decoding.js';

const MAX_FILE_MB = 32;
const EDITS_REPLACED = 'The file was read again. Undo brings back your edits.';

/** The file that the source came from. */
interface OpenFile {
  name: string;
  /** Null once a reload has lost them. */
  bytes: Uint8Array | null;
  encoding: string;
  isEdited: boolean;
}

/** What the bar needs of the view. */
interface Host {
  decode(bytes: Uint8Array, encoding?: string): Promise<Decoded>;
  setText(text: string): void;
}

/** Opens files, and shows which one the source is and how it was decoded. */
export class FileBar {
  readonly #choice = byId<HTMLSelectElement>('encoding');
  #file: OpenFile | null = null;

  constructor(private readonly host: Host) {
    for (const [label, names] of Object.entries(ENCODINGS)) {
      const options = names.map((name) => new Option(name));
      this.#choice.append(create('optgroup', { label }, options));
    }
    this.#choice.addEventListener('change', () => this.#reopen());
    onFile((file) => this.#open(file));
  }

  /** Notes a change of the source. A file whose text is all gone is forgotten. */
  noteEdit(isReplaced: boolean): void {
    this.#show(this.#file && !isReplaced ? { ...this.#file, isEdited: true } : null);
  }

  /** The file, as fields to keep. */
  read(): Fields {
    if (!this.#file) return {};
    const { name, bytes, encoding, isEdited } = this.#file;
    return { fileName: name, encoding, isEdited, ...(bytes && { bytes }) };
  }

  /** Brings back what `read` gave. */
  write({ fileName, bytes, encoding, isEdited }: Fields): void {
    const file = {
      name: String(fileName),
      bytes: bytes instanceof Uint8Array ? bytes : null,
      encoding: String(encoding),
      isEdited: isEdited === true,
    };
    this.#show(fileName ? file : null);
  }

  async #open(file: File): Promise<void> {
    if (byId('html-view').hidden) byId('html-link').click();
    if (file.size > MAX_FILE_MB * 1e6) {
      tell(`${file.name} is over ${MAX_FILE_MB} MB. Use the command line for it.`);
      return;
    }
    await this.#decode(file.name, file);
  }

  async #reopen(): Promise<void> {
    if (!this.#file?.bytes) return;
    const { name, bytes, isEdited } = this.#file;
    await this.#decode(name, bytes, this.#choice.value, isEdited ? EDITS_REPLACED : '');
  }

  async #decode(
    name: string,
    content: Blob | Uint8Array,
    chosen?: string,
    remark = '',
  ): Promise<void> {
    tell(`Reading ${name}…`, 'note');
    try {
      const bytes = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
      const { text, encoding, message } = await this.host.decode(bytes, chosen);
      this.host.setText(text);
      this.#show({ name, bytes, encoding, isEdited: false });
      tell(`${message} ${remark}`.trim(), 'note');
    } catch (error) {
      tell(`Could not read ${name}. ${(error as Error).message}`);
    }
  }

  #show(file: OpenFile | null): void {
    this.#file = file;
    byId('file-bar').hidden = file === null;
    tell('');
    if (file === null) return;
    const { name, bytes, encoding, isEdited } = file;
    const size = bytes ? `, ${formatCount(bytes.length)} bytes` : '';
    byId('file-name').textContent = name + (isEdited ? ', edited' : size);
    this.#choice.value = encoding;
    this.#choice.disabled = bytes === null;
    this.#choice.title = bytes ? '' : 'Open the file again to choose another.';
  }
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
