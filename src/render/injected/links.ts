import type { DeclaredLink } from '../../snapshot/types.js';
import { attribute, referencedBy, wordsIn } from './dom.js';
import type { Control } from './find-fields.js';
import { contains, type Entry, type Piece } from './flat-tree.js';
import type { Survey } from './survey.js';

export interface Link extends Omit<DeclaredLink, 'texts'> {
  pieces: Piece[];
}

/** The texts that the page's author tied to a control. */
export function linksOf({ entry, labels }: Control, { tree, parts }: Survey): Link[] {
  const link = (via: Link['via'], element: Element): Link => {
    const target = tree.entryOf(element);
    const all = target ? tree.piecesIn(target) : [];
    // A label that holds a widget would otherwise take in the widget's value.
    const pieces = all.filter(({ holder }) => !parts.has(holder));
    const text = pieces.length < all.length ? pieces.map((piece) => piece.text.trim()).join(' ') : wordsIn(element);
    return { via, text, pieces };
  };
  const named = (via: 'aria-labelledby' | 'aria-describedby'): Link[] =>
    referencedBy(entry.element, via).flatMap((element) => (element === entry.element ? [] : link(via, element)));
  const wraps = (label: Entry): boolean => !attribute(label.element, 'for') && contains(label, entry);
  return [
    ...named('aria-labelledby'),
    ...labels.map((label) => link(wraps(label) ? 'wrap' : 'for', label.element)),
    ...named('aria-describedby'),
  ];
}
