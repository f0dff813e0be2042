/** What the user has typed and chosen in one view, by the name of each control. */
export type Fields = Record<string, string | boolean | Uint8Array>;

/** A view whose fields can be saved and brought back. */
export interface View {
  /** An `input` event that reaches it means that the fields have changed. */
  root: HTMLElement;
  read(): Fields;
  /** Fields that a reload keeps, but a shared URL does not hold. */
  readPrivate?(): Fields;
  /** Sets the fields, and brings the results up to date. */
  write(fields: Fields): void;
  /** Scrolls to what is chosen, now that the view is shown. */
  reveal?(): void;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The values of the controls that have a name. */
export function readFields(root: HTMLElement): Fields {
  const fields: Fields = {};
  for (const control of root.querySelectorAll<Control>('[name]')) {
    if (isInput(control, 'checkbox')) fields[control.name] = control.checked;
    else if (!isInput(control, 'radio') || control.checked) fields[control.name] = control.value;
  }
  return fields;
}

/** Sets the controls. Anyone can write a URL, so a value that does not fit is skipped. */
export function writeFields(root: HTMLElement, fields: Fields): void {
  for (const control of root.querySelectorAll<Control>('[name]')) {
    const value = fields[control.name];
    if (isInput(control, 'checkbox')) control.checked = value === true;
    else if (isInput(control, 'radio')) control.checked ||= control.value === value;
    else if (typeof value === 'string' && accepts(control, value)) control.value = value;
  }
}

function isInput<Type extends string>(
  control: Control,
  type: Type,
): control is HTMLInputElement & { type: Type } {
  return control.type === type;
}

function accepts(control: Control, value: string): boolean {
  return !('options' in control) || [...control.options].some((option) => option.value === value);
}
