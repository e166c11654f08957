import { getOrInsert } from '../../common/collections.js';
import { looksGenerated } from '../../snapshot/generated-names.js';
import type { ElementAddress } from '../../snapshot/types.js';
import { attribute, firstChildOf, nextSiblingOf, parentOf, scopeOf, shadowRootOf, tagOf } from './dom.js';

type Root = Document | ShadowRoot;

/** Puppeteer's combinator for one step into a shadow root. */
const INTO_SHADOW = ' >>>> ';

/** The element that one of these selectors names now. */
export function select(selector: string): Element | null {
  const [first, ...inner] = selector.split(INTO_SHADOW);
  return inner.reduce(
    (host, part) => (host && shadowRootOf(host)?.querySelector(part)) ?? null,
    document.querySelector(first!),
  );
}

/** Writes XPaths and selectors, visiting each parent and each scope once. */
export class Addresses {
  private readonly positions = new Map<Element, number>();
  private readonly xpaths = new Map<Element, string>();
  private readonly selectors = new Map<Element, string>();
  private readonly counts = new Map<Root, Map<string, number>>();

  of(element: Element): ElementAddress {
    const [xpath, selector] = [this.xpathOf(element), this.selectorOf(element)];
    const scope = scopeOf(element);
    if (!(scope instanceof ShadowRoot)) return { path: [], xpath, frames: [], selector };
    const host = this.of(scope.host);
    const path = [...host.path, { kind: 'shadow' as const, xpath: host.xpath }];
    return { path, xpath, frames: [], selector: `${host.selector}${INTO_SHADOW}${selector}` };
  }

  private xpathOf(element: Element): string {
    return getOrInsert(this.xpaths, element, () => {
      const parent = parentOf(element);
      const above = parent instanceof Element ? this.xpathOf(parent) : '';
      return `${above}/${tagOf(element)}[${this.positionOf(element)}]`;
    });
  }

  private selectorOf(element: Element): string {
    return getOrInsert(this.selectors, element, () => {
      const counts = this.countsIn(scopeOf(element));
      const unique = namesOf(element).find(({ name, selector }) => counts.get(selector) === 1 && !looksGenerated(name));
      if (unique) return unique.selector;
      const parent = parentOf(element);
      if (parent instanceof Document) return ':root';
      const above = parent instanceof Element ? this.selectorOf(parent) : ':host';
      return `${above} > ${CSS.escape(tagOf(element))}:nth-of-type(${this.positionOf(element)})`;
    });
  }

  private positionOf(element: Element): number {
    if (!this.positions.has(element)) {
      const seen = new Map<string, number>();
      for (let child = firstChildOf(parentOf(element)!); child; child = nextSiblingOf(child)) {
        if (!(child instanceof Element)) continue;
        const position = (seen.get(tagOf(child)) ?? 0) + 1;
        seen.set(tagOf(child), position);
        this.positions.set(child, position);
      }
    }
    return this.positions.get(element)!;
  }

  private countsIn(scope: Root): Map<string, number> {
    return getOrInsert(this.counts, scope, () => {
      const counts = new Map<string, number>();
      for (const element of scope.querySelectorAll('[id],[name]')) {
        for (const { selector } of namesOf(element)) counts.set(selector, (counts.get(selector) ?? 0) + 1);
      }
      return counts;
    });
  }
}

/** The selectors that name an element by its attributes, best first. */
function namesOf(element: Element): { name: string; selector: string }[] {
  const [id, name] = [attribute(element, 'id'), attribute(element, 'name')];
  const names = [];
  // In quirks mode `#id` ignores case; an attribute selector never does.
  const isPlain = id && /^[a-z][\w-]*$/i.test(id) && document.compatMode === 'CSS1Compat';
  if (id) names.push({ name: id, selector: isPlain ? `#${id}` : `[id=${quote(id)}]` });
  if (name) {
    const selector = `${CSS.escape(tagOf(element))}[name=${quote(name)}]`;
    names.push({ name, selector });
    const isChoice = element instanceof HTMLInputElement && /^(radio|checkbox)$/.test(element.type);
    const value = isChoice ? attribute(element, 'value') : null;
    if (value !== null) names.push({ name: `${name} ${value}`, selector: `${selector}[value=${quote(value)}]` });
  }
  return names;
}

function quote(text: string): string {
  return `"${text.replace(/["\\>\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`;
}
