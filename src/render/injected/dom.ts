// A form's controls shadow its properties by name (`<input name="parentNode">`), so these read through the prototypes.

function getter<Owner extends object, Key extends keyof Owner>(owner: Owner, key: Key): (node: Owner) => Owner[Key] {
  const read = Object.getOwnPropertyDescriptor(owner, key)!.get!;
  return (node) => read.call(node) as Owner[Key];
}

export const tagOf = getter(Element.prototype, 'localName');
export const parentOf = getter(Node.prototype, 'parentNode');
export const parentElementOf = getter(Node.prototype, 'parentElement');
export const firstChildOf = getter(Node.prototype, 'firstChild');
export const nextSiblingOf = getter(Node.prototype, 'nextSibling');

export function attribute(element: Element, name: string): string | null {
  return Element.prototype.getAttribute.call(element, name);
}

export function roleOf(element: Element): string | undefined {
  return attribute(element, 'role')?.trim().toLowerCase().split(/\s/)[0] || undefined;
}

export function rectOf(element: Element): DOMRect {
  return Element.prototype.getBoundingClientRect.call(element);
}

export function scopeOf(node: Node): Document | ShadowRoot {
  return Node.prototype.getRootNode.call(node) as Document | ShadowRoot;
}

/** The elements that an attribute such as `aria-controls` names. */
export function referencedBy(element: Element, name: string): Element[] {
  const ids = attribute(element, name)?.trim().split(/\s+/) ?? [];
  return ids.flatMap((id) => scopeOf(element).getElementById(id) ?? []);
}

const closedRoots = new WeakMap<Element, ShadowRoot>();

/** Takes closed shadow roots from a driver that can see them. */
export function revealRoots(...roots: ShadowRoot[]): void {
  for (const root of roots) closedRoots.set(root.host, root);
}

interface ExtensionGlobals {
  chrome?: { dom?: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null } };
}

const extensionDom = (globalThis as ExtensionGlobals).chrome?.dom;

export function shadowRootOf(element: Element): ShadowRoot | null {
  if (!(element instanceof HTMLElement) || element instanceof HTMLFormElement) return null;
  return element.shadowRoot ?? closedRoots.get(element) ?? extensionDom?.openOrClosedShadowRoot(element) ?? null;
}

/** An element's children in the flat tree. */
export function flatChildren(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length) return assigned;
  }
  const children: Node[] = [];
  for (let child = firstChildOf(shadowRootOf(element) ?? element); child; child = nextSiblingOf(child)) {
    children.push(child);
  }
  return children;
}

export function collapse(text: string): string {
  return text.replace(/[\u00ad\u200b\ufeff]/g, '').replace(/\s+/g, ' ');
}

const UNREAD_TAGS = new Set(['script', 'style', 'noscript', 'template', 'select', 'textarea', 'datalist', 'title']);

/** The words in an element, shown or not, without the contents of controls inside it. */
export function wordsIn(element: Element): string {
  const read = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || UNREAD_TAGS.has(tagOf(node)) || isEditable(node)) return ' ';
    if (node instanceof HTMLImageElement) return ` ${node.alt} `;
    const inner = flatChildren(node).map(read).join('');
    return tagOf(node) !== 'br' && /^(inline|contents)$/.test(getComputedStyle(node).display) ? inner : ` ${inner} `;
  };
  return collapse(read(element)).trim();
}

export function isEditable(element: Element): boolean {
  return /^(|true|plaintext-only)$/i.test(attribute(element, 'contenteditable') ?? 'false');
}

const serials = new WeakMap<Element, number>();
let lastSerial = 0;

/** A number that names an element for as long as its document lives. */
export function serialOf(element: Element): number {
  if (!serials.has(element)) serials.set(element, ++lastSerial);
  return serials.get(element)!;
}
