import { Field, GraphQLISODateTime, Int, ObjectType, registerEnumType } from 'type-graphql';
import { ChangeOutcome } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Domain } from '../domains/domain.type.js';
import { ModelVersion } from '../versions/version.type.js';

registerEnumType(ChangeOutcome, {
  name: 'ChangeOutcome',
  description: 'What a changed answer means, going by corrections.',
  valuesConfig: {
    MENDED: { description: 'It was wrong and becomes right.' },
    BROKEN: { description: 'It was right and becomes wrong.' },
    STILL_WRONG: { description: 'Both answers are wrong.' },
    STILL_RIGHT: { description: 'Both wordings are right.' },
    UNKNOWN: { description: 'Nobody has said what is right.' },
  },
});

@ObjectType({ implements: Node, description: "Two versions, run over a domain's stored forms or documents." })
export class Comparison {
  @Field(() => Domain, { description: 'Whose data they ran on.' })
  domain!: Domain;

  @Field(() => ModelVersion, { description: 'The version that gives each `before`.' })
  from!: ModelVersion;

  @Field(() => ModelVersion, { description: 'The version that gives each `after`.' })
  to!: ModelVersion;

  @Field(() => GraphQLISODateTime, { description: 'When it was made.' })
  createdAt!: Date;
}

export const ComparisonConnection = connectionType('Comparison', () => Comparison);

@ObjectType({ description: 'How many changed answers have an outcome.' })
export class OutcomeCount {
  @Field(() => ChangeOutcome, { description: 'The outcome.' })
  outcome!: ChangeOutcome;

  @Field(() => Int, { description: 'How many have it.' })
  count!: number;
}

@ObjectType({ description: 'An answer that differs between two versions.' })
export class AnswerChange {
  @Field(() => String, { description: "The field's fingerprint, or the node's path." })
  item!: string;

  @Field(() => String, { description: 'What is answered: `label`, `group` or `type`.' })
  aspect!: string;

  @Field(() => String, { nullable: true, description: 'The answer of `from`. Null is none.' })
  before!: string | null;

  @Field(() => String, { nullable: true, description: 'The answer of `to`. Null is none.' })
  after!: string | null;

  @Field(() => String, { nullable: true, description: 'The right answer, unless the outcome is `UNKNOWN`.' })
  wanted!: string | null;

  @Field(() => ChangeOutcome, { description: 'What the change means.' })
  outcome!: ChangeOutcome;
}

export const AnswerChangeConnection = connectionType('AnswerChange', () => AnswerChange);
