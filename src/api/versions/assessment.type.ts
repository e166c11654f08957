import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { ModelKind } from '../../pipeline/model-file.js';
import { ENOUGH_IN_SLICE, isEnough, type Assessment as Measured } from '../../registry/evidence.js';
import { describeAssessment } from '../../registry/gate.js';
import { NamedValue } from '../core/named-value.type.js';

@ObjectType({
  description: 'The figures for one part of the answers. Each is from 0 to 1, or null for too few answers.',
})
class SliceScores {
  @Field(() => String, { description: 'Such as `label`, `label/select`, `group`, `type` or `corrections`.' })
  name!: string;

  @Field(() => Int, { description: 'How many answers were wanted, or given if that is more.' })
  answers!: number;

  @Field(() => Float, { nullable: true, description: 'The share of given answers that are right.' })
  precision?: number;

  @Field(() => Float, { nullable: true, description: 'The share of wanted answers that were given.' })
  recall?: number;

  @Field(() => Float, { nullable: true, description: 'The harmonic mean of the two.' })
  f1?: number;

  @Field(() => Float, { nullable: true, description: 'How far confidence is from accuracy, over ten bins.' })
  calibrationError?: number | null;
}

@ObjectType({ description: 'How a version did on forms or documents that it did not learn from.' })
export class Assessment {
  @Field(() => Boolean, { description: 'Whether there was enough to judge by. If not, there are no figures.' })
  sufficient!: boolean;

  @Field(() => String, { description: 'What the figures rest on, or why there are none.' })
  note!: string;

  @Field(() => Int, { description: 'How many forms or documents judged it.' })
  sources!: number;

  @Field(() => Int, { description: 'How many of their answers did, not counting scattered corrections.' })
  answers!: number;

  @Field(() => [NamedValue], { description: '`precision`, `recall` and `f1`, then those of slices, as `group.f1`.' })
  metrics!: NamedValue[];

  @Field(() => [SliceScores], { description: 'The figures by kind of answer and of field.' })
  slices!: SliceScores[];
}

export function presentAssessment(kind: ModelKind, measured: Measured): Assessment {
  const { extent, headline } = measured;
  const slices = Object.entries(measured.slices)
    .sort(([a], [b]) => Number(b === headline) - Number(a === headline))
    .flatMap(([name, scores]): SliceScores[] => {
      const answers = Math.max(scores.wanted, scores.given);
      return answers === 0 ? [] : [{ name, answers, ...(answers >= ENOUGH_IN_SLICE && scores) }];
    });
  const metrics = slices.flatMap((slice) =>
    (['precision', 'recall', 'f1'] as const).flatMap((metric) => {
      const value = slice[metric];
      return value === undefined ? [] : { name: slice.name === headline ? metric : `${slice.name}.${metric}`, value };
    }),
  );
  return { ...extent, sufficient: isEnough(extent), note: describeAssessment(kind, measured), metrics, slices };
}
