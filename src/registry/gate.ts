import { scoresOf, type Tally } from '../common/metrics.js';
import type { ModelKind } from '../pipeline/model-file.js';
import { CORRECTIONS_SLICE, ENOUGH, isEnough, type Assessment } from './evidence.js';

/** Two versions judged on the same sources, which neither learned from. */
export interface Trial {
  candidate: Assessment;
  /** Null when nothing is in production. */
  incumbent: Assessment | null;
  /** How many sources could have judged, had one of the versions not learned from them. */
  leftOut: number;
}

export interface GateVerdict {
  /** Null when the version may be promoted. */
  refusal: 'WORSE_THAN_PRODUCTION' | 'TOO_LITTLE_DATA' | null;
  message: string;
}

const WORDS: Record<ModelKind, { source: string; answer: string; remedy: string }> = {
  LABELS: {
    source: 'form',
    answer: 'field',
    remedy: 'confirm more whole forms, or extract pages that declare their labels',
  },
  FIELD_TYPES: { source: 'form', answer: 'field', remedy: 'confirm the types of more whole forms' },
  TREE: { source: 'document', answer: 'node', remedy: 'store more documents with their labels' },
};

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

function describeExtent(kind: ModelKind, { sources, answers }: Assessment['extent']): string {
  return `${count(answers, WORDS[kind].answer)} in ${count(sources, WORDS[kind].source)}`;
}

/** Says what a version's figures rest on, or why it has none. */
export function describeAssessment(kind: ModelKind, { extent }: Assessment): string {
  const unseen = `${describeExtent(kind, extent)} that it did not learn from`;
  if (isEnough(extent)) return `Measured on ${unseen}.`;
  return `Too little data to judge: ${unseen}, where a figure takes ${describeExtent(kind, ENOUGH)}.`;
}

/**
 * A version passes if it is no worse than production on representative answers, and still no worse once scattered
 * corrections are added. So mending production's errors can't make up for breaking what it had right.
 */
export function decideGate(
  kind: ModelKind,
  trial: Trial,
  names: { candidate: string; incumbent?: string },
): GateVerdict {
  const { candidate, incumbent } = trial;
  if (!isEnough(candidate.extent))
    return { refusal: 'TOO_LITTLE_DATA', message: tooLittle(kind, trial, names.candidate) };

  const on = `on ${describeExtent(kind, candidate.extent)}`;
  const fair = [candidate.headline];
  if (!incumbent)
    return { refusal: null, message: `${names.candidate} has F1 ${(100 * f1Of(candidate, fair)).toFixed(1)} ${on}.` };

  const compare = (slices: string[], where: string): GateVerdict => {
    const [ours, theirs] = [f1Of(candidate, slices), f1Of(incumbent, slices)];
    const [left, right] = distinctFigures(ours, theirs);
    const figures = `F1 ${left} against ${right} for production (${names.incumbent}), ${where}`;
    return ours < theirs
      ? { refusal: 'WORSE_THAN_PRODUCTION', message: `${names.candidate} is worse than production: ${figures}.` }
      : { refusal: null, message: `${names.candidate} has ${figures}.` };
  };
  const verdict = compare(fair, `${on} that neither learned from`);
  const withCorrections = compare([...fair, CORRECTIONS_SLICE], `${on} and the corrections that neither learned from`);
  return !verdict.refusal && withCorrections.refusal ? withCorrections : verdict;
}

function tooLittle(kind: ModelKind, { candidate, leftOut }: Trial, name: string): string {
  const { source, remedy } = WORDS[kind];
  const found = `${describeExtent(kind, candidate.extent)}, where it takes ${describeExtent(kind, ENOUGH)}`;
  const learned =
    leftOut > 0 ? ` It or production learned from ${count(leftOut, `other ${source}`)}, which can't judge them.` : '';
  return `There is too little to judge ${name} by: ${found}.${learned} To get a verdict, ${remedy}.`;
}

function f1Of({ slices }: Assessment, names: string[]): number {
  const sum = (key: keyof Tally): number => names.reduce((total, name) => total + (slices[name]?.[key] ?? 0), 0);
  const tally = { wanted: sum('wanted'), given: sum('given'), right: sum('right') };
  // Giving no answer where none is wanted is faultless.
  return tally.wanted + tally.given === 0 ? 1 : scoresOf(tally).f1;
}

/** As percentages, with as many decimals as it takes to tell them apart. */
function distinctFigures(a: number, b: number): [string, string] {
  let digits = 1;
  while (a !== b && digits < 6 && (100 * a).toFixed(digits) === (100 * b).toFixed(digits)) digits++;
  return [(100 * a).toFixed(digits), (100 * b).toFixed(digits)];
}
