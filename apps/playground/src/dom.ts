/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as T;
}

/** A new element. Strings become text nodes, so input is never read as markup. */
export function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<Omit<HTMLElementTagNameMap[Name], 'innerHTML' | 'outerHTML'>> = {},
  children: (Node | string)[] = [],
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  element.append(...children);
  return Object.assign(element, properties);
}

/** A number with its thousands marked. */
export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** Makes a button copy a text, and say for a moment whether it did. */
export function copyOnClick(button: HTMLElement, getText: () => string): void {
  let timer: number | undefined;
  button.ariaLive = 'polite';
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(getText());
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Not allowed';
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => button.replaceChildren('Copy'), 2000);
  });
}
