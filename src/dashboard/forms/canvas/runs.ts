import type { StateFragment } from '../../generated/graphql.js';
import { unionOf, type Box } from './geometry.js';

export type PageText = StateFragment['texts'][number];

/** Texts that flow together, such as the three of "I accept <a>the terms</a>." */
export interface Run {
  text: string;
  box: Box;
  pieces: PageText[];
}

export function runsOf(texts: PageText[]): Run[] {
  return [...Map.groupBy(texts, ({ run }) => run).values()].map((pieces) => ({
    text: asCaption(pieces.map(({ text }) => text).join('')),
    box: unionOf(pieces.map(({ box }) => box)),
    pieces,
  }));
}

/** Without the colon or the mark of a required field, as models give labels. */
export function asCaption(text: string): string {
  const plain = text.replace(/\s+/g, ' ').trim();
  return plain.replace(/^[* ]+/, '').replace(/(?<![:：* ])[:：* ]+$/, '') || plain;
}
