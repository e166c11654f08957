// The LabelEx paper's experiments (§5, §7), on this corpus.
import { countBy } from '../../src/common/collections.js';
import { scoresOf, type Scores } from '../../src/common/metrics.js';
import { CHOICES, type Choices } from '../../src/labels/labelex/choices.js';
import { decideByEnsemble } from '../../src/labels/labelex/decide.js';
import { ensembleProbability, samplesOf, trainEnsemble } from '../../src/labels/labelex/ensemble.js';
import { ATTRIBUTES, describeMappings, positionOf } from '../../src/labels/labelex/features.js';
import { survives } from '../../src/labels/labelex/pruner.js';
import { lessonsOf, rightCandidates, type Lesson } from '../../src/labels/lessons.js';
import type { Example, Vocabulary } from '../../src/labels/types.js';
import { trainC45 } from '../../src/learn/c45.js';
import { treeProbability } from '../../src/learn/decision-tree.js';
import { bayesProbability } from '../../src/learn/naive-bayes.js';
import type { NamedExample } from '../../src/pipeline/examples.js';
import { report } from '../support.js';
import { percent, scoreLabels } from './scoring.js';

const cells = ({ precision, recall, f1 }: Scores): (string | null)[] => [precision, recall, f1].map(percent);

/** A classifier alone may give a field several labels or none, and each mapping that it accepts counts, as in §7. */
function scoreClassifier(lessons: Lesson[], accepts: (row: number[]) => boolean): Scores {
  const tally = { wanted: 0, given: 0, right: 0 };
  for (const { layout, phrases, answers } of lessons) {
    describeMappings(layout, phrases, CHOICES).forEach((mappings, field) => {
      const { label, accept } = answers[field] ?? {};
      if (label === undefined) return;
      const accepted = mappings.filter(({ row }) => accepts(row)).map(({ candidate }) => candidate);
      tally.wanted += Number(label !== null);
      tally.given += new Set(accepted.map(({ wording }) => wording!.key.whole)).size;
      tally.right += Number(rightCandidates(accepted, label, accept).includes(true));
    });
  }
  return scoresOf(tally);
}

function scoreWhole(train: Lesson[], dev: Example[], vocabulary: Vocabulary, choices: Choices): Scores {
  const model = { ...trainEnsemble(train, choices), vocabulary };
  return scoreLabels(dev, (example) =>
    lessonsOf(example).flatMap(({ layout, phrases }) =>
      decideByEnsemble(layout, phrases, model, choices).map(({ chosen }, field): [string, string | null] => [
        layout.state.fields[field]!.fingerprint,
        chosen.wording?.label ?? null,
      ]),
    ),
  ).label!;
}

/** Without its declared labels, an example asks only what its gold file asks. */
function goldLessons(examples: Example[]): Lesson[] {
  return examples.flatMap((example) =>
    lessonsOf(example).map((lesson) => ({
      ...lesson,
      answers: lesson.layout.state.fields.map(({ fingerprint }) => example.answers.get(fingerprint)),
    })),
  );
}

export function reportAblations(train: Example[], dev: Example[], vocabulary: Vocabulary): void {
  const [taught, asked] = [train.flatMap(lessonsOf), goldLessons(dev)];
  const ensemble = trainEnsemble(taught);
  const tree = trainC45(samplesOf(taught, CHOICES), ATTRIBUTES);
  const whole = (change: Partial<Choices>): (string | null)[] =>
    cells(scoreWhole(taught, dev, vocabulary, { ...CHOICES, ...change }));
  report(
    'LabelEx, stage by stage (dev, undeclared)',
    ['', 'precision', 'recall', 'F1'],
    [
      [
        'Naive Bayes alone',
        ...cells(scoreClassifier(asked, (row) => bayesProbability(ensemble.pruner.bayes, row) > 0.5)),
      ],
      ['Naive Bayes as the pruner', ...cells(scoreClassifier(asked, (row) => survives(ensemble.pruner, row)))],
      ['C4.5 alone', ...cells(scoreClassifier(asked, (row) => treeProbability(tree, row) > 0.5))],
      ['Ensemble', ...cells(scoreClassifier(asked, (row) => ensembleProbability(ensemble, row) > 0.5))],
      ['Ensemble and reconciliation', ...whole({})],
    ],
  );
  const others: Partial<Choices>[] = [
    { box: 'literal' },
    { similarity: 'least' },
    { similarity: 'least-present' },
    { distance: 'normalised' },
    { reconciled: 'all' },
  ];
  report(
    'LabelEx, with one other reading of the paper at a time',
    ['', 'precision', 'recall', 'F1'],
    others.map((change) => [Object.entries(change)[0]!.join(': '), ...whole(change)]),
  );
}

const PLACES = ['right, aligned', 'left, aligned', 'top, aligned', 'top, not aligned', 'internal', 'other'];

/** The paper's table 7. */
export function reportPlacements(sources: Map<string, NamedExample[]>): void {
  const rows = Array.from(sources, ([source, examples]) => {
    const places = goldLessons(examples).flatMap(placesIn);
    const counts = countBy(places, (place) => place);
    return [source, places.length, ...PLACES.map((place) => percent((counts.get(place) ?? 0) / places.length))];
  });
  report('Where labels stand, in percent (train, undeclared)', ['source', 'labels', ...PLACES], rows);
}

function placesIn({ layout, phrases, answers }: Lesson): string[] {
  return describeMappings(layout, phrases, CHOICES).flatMap((mappings, index) => {
    const { label, accept } = answers[index] ?? {};
    if (!label) return [];
    const candidates = mappings.map(({ candidate }) => candidate);
    const right = rightCandidates(candidates, label, accept);
    const phrase = candidates.find((candidate, at) => right[at] && candidate.phrase)?.phrase;
    if (!phrase) return right.includes(true) ? 'internal' : 'other';
    const { alignment, placement } = positionOf(layout.state.fields[index]!, phrase.box);
    const place =
      placement === 'inside' ? 'internal' : `${placement}, ${alignment === 'none' ? 'not aligned' : 'aligned'}`;
    return PLACES.includes(place) ? place : 'other';
  });
}
