import { isChoice } from '../common/is-choice.js';
import type { Judgement } from '../common/metrics.js';
import { reportedFields } from '../snapshot/reported-fields.js';
import type { Snapshot, SnapshotField } from '../snapshot/types.js';
import { declaredCandidate, labelLinks, isMisplaced } from './declared.js';
import { Layout } from './layout.js';
import { Phrases } from './phrases.js';
import { labelKey, sameLabel } from './same-label.js';
import type { Answer, Example, Mapping, Mappings } from './types.js';

/** The labels that the page's author linked, where a model could have read them with the links hidden. */
export function declaredAnswers(snapshot: Snapshot): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  for (const state of snapshot.states) {
    if (state.fields.every(({ links }) => links.length === 0)) continue;
    const layout = new Layout(state);
    const phrases = new Phrases(layout);
    for (const slot of layout.slots) {
      const links = labelLinks(slot.field).filter((link) => !isMisplaced(layout, slot, link));
      const seen = links.map((link) => declaredCandidate(link, phrases)).filter(({ phrase }) => phrase);
      if (seen.length === 1 && !slot.field.repeated)
        answers.set(slot.field.fingerprint, { label: seen[0]!.wording!.label });
    }
  }
  return answers;
}

/** Whether a field is in one of the forms that count. */
export function countsIn({ snapshot, forms }: Example): (field: SnapshotField) => boolean {
  const counted = forms && new Set(forms);
  return (field) => !counted || counted.has(snapshot.forms[field.form]!.fingerprint);
}

/** Holds mappings against an example's answers, in the slices `label`, `label/entry`, `label/choice`, `no label` and `group`. */
export function judgeLabels(example: Example, mappings: Mappings): Judgement[] {
  const fields = new Map(reportedFields(example.snapshot).map(({ field }) => [field.fingerprint, field]));
  const counts = countsIn(example);
  const pageLabels = new Set(
    [...example.answers.values()].flatMap(({ label }) => (label ? labelKey(label).whole : [])),
  );
  return [...example.answers].flatMap(([item, answer]) => {
    const field = fields.get(item);
    if (field && !counts(field)) return [];
    const mapping = mappings.get(item);
    const use = field ? [isChoice(field) ? 'label/choice' : 'label/entry'] : [];
    return [
      ...(answer.label === undefined ? [] : judgeLabel(answer, mapping, ['label', ...use], pageLabels)),
      ...(answer.group === undefined ? [] : [judgeGroup(answer, mapping)]),
    ].map((judgement) => ({ item, ...judgement }));
  });
}

type Verdict = Omit<Judgement, 'item'>;

function judgeLabel(
  answer: Answer,
  mapping: Mapping | undefined,
  slices: string[],
  pageLabels: Set<string>,
): Verdict[] {
  const wanted = answer.label || null;
  const given = mapping?.label ?? null;
  const matches = (text: string): boolean => {
    const { whole } = labelKey(given!);
    // A near match is no match when it is exactly another field's label: "Address" for "Address 2".
    return labelKey(text).whole === whole || (sameLabel(text, given!) && !pageLabels.has(whole));
  };
  const right = wanted && given ? [wanted, ...(answer.accept ?? [])].some(matches) : wanted === given;
  const abstention = (label: string | null): string | null => (label === null ? 'no label' : null);
  return [
    { slices, wanted, given, right, confidence: mapping?.confidence },
    { slices: ['no label'], wanted: abstention(wanted), given: abstention(given), right: !wanted === !given },
  ];
}

function judgeGroup({ label, group }: Answer, mapping: Mapping | undefined): Verdict {
  const wanted = group || null;
  // A caption that several fields share may stand as both their label and their group.
  const isTheLabel = !wanted && label && mapping?.group && sameLabel(label, mapping.group);
  const given = isTheLabel ? null : (mapping?.group ?? null);
  return { slices: ['group'], wanted, given, right: wanted && given ? sameLabel(wanted, given) : wanted === given };
}
