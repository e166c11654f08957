import { isChoice } from '../../common/is-choice.js';
import type { Attribute } from '../../learn/samples.js';
import type { Box, SnapshotField } from '../../snapshot/types.js';
import type { Candidate } from '../candidates.js';
import { centreX, centreY, distance, gapX, gapY, mirrored, onOneLine } from '../geometry.js';
import { type Layout } from '../layout.js';
import type { Phrases } from '../phrases.js';
import { lettersOf } from '../words.js';
import { proximityCandidates } from './candidates.js';
import type { Choices } from './choices.js';
import { densitiesOf, type Density } from './density.js';
import { normalisedLcs } from './similarity.js';

const ELEMENTS = ['textbox', 'select', 'radio', 'checkbox', 'textarea'];
const FONTS = ['normal', 'bold', 'italic'];
const INTERNAL = ['no', 'placeholder', 'value', 'option'];
const ALIGNMENTS = ['none', 'horizontal', 'vertical'] as const;
const PLACEMENTS = ['inside', 'top', 'bottom', 'left', 'right'] as const;

/** The paper's table 2. */
export const ATTRIBUTES: Attribute[] = [
  { name: 'element', values: ELEMENTS },
  { name: 'font', values: FONTS },
  { name: 'internal', values: INTERNAL },
  { name: 'similarity' },
  { name: 'alignment', values: ALIGNMENTS },
  { name: 'placement', values: PLACEMENTS },
  { name: 'distance' },
];

/** A candidate mapping with its row of `ATTRIBUTES`. */
export interface Described {
  candidate: Candidate;
  row: number[];
  pixels: number;
  /** The distance over the form's density. */
  normalised: number;
}

export interface Position {
  alignment: (typeof ALIGNMENTS)[number];
  placement: (typeof PLACEMENTS)[number];
}

/** §4: the candidate mappings of each field of a state. */
export function describeMappings(layout: Layout, phrases: Phrases, choices: Choices): Described[][] {
  const densities = densitiesOf(layout);
  return layout.slots.map((slot) => {
    const { field } = slot;
    const candidates = proximityCandidates(layout, phrases, slot, choices);
    const name = lettersOf(field.name ?? field.id ?? '');
    const shown = isChoice(field)
      ? lettersOf(field.value ?? '')
      : candidates.find(({ phrase }) => !phrase)?.wording!.key.whole;
    return candidates.map((candidate) => {
      // An internal label is the default value, and its likeness to itself says nothing.
      const others = [name, candidate.phrase ? (shown ?? '') : ''];
      return describe(
        field,
        candidate,
        similarityOf(candidate.wording!.key.whole, others, choices),
        densities.get(field.form)!,
      );
    });
  });
}

function describe(field: SnapshotField, candidate: Candidate, similarity: number, density: Density): Described {
  const { lead, box = field.box } = candidate.phrase ?? {};
  const { alignment, placement } = positionOf(field, box);
  const pixels = distance(field.box, box);
  const normalised = pixels / (alignment === 'vertical' ? density.vertical : density.horizontal);
  const row = [
    Math.max(0, ELEMENTS.indexOf(field.kind)),
    FONTS.indexOf(lead && lead.fontWeight >= 600 ? 'bold' : lead?.italic ? 'italic' : 'normal'),
    Math.max(0, INTERNAL.indexOf(candidate.origin)),
    Math.round(similarity * 100) / 100,
    ALIGNMENTS.indexOf(alignment),
    PLACEMENTS.indexOf(placement),
    Math.round(normalised * 1000) / 1000,
  ];
  return { candidate, row, pixels, normalised };
}

function similarityOf(label: string, others: string[], { similarity }: Choices): number {
  const compared = similarity === 'least-present' && others.some(Boolean) ? others.filter(Boolean) : others;
  const scores = compared.map((other) => normalisedLcs(label, other));
  return similarity === 'greatest' ? Math.max(...scores) : Math.min(...scores);
}

export function positionOf({ box, rightToLeft }: SnapshotField, labelBox: Box): Position {
  const [field, label] = rightToLeft ? [mirrored(box), mirrored(labelBox)] : [box, labelBox];
  if (onOneLine(field, label)) {
    const isInside = -gapX(field, label) > 0.75 * label.width;
    return {
      alignment: 'horizontal',
      placement: isInside ? 'inside' : centreX(label) < centreX(field) ? 'left' : 'right',
    };
  }
  const isAligned = gapX(field, label) < 0 && gapY(field, label) > gapX(field, label);
  return { alignment: isAligned ? 'vertical' : 'none', placement: centreY(label) < centreY(field) ? 'top' : 'bottom' };
}
