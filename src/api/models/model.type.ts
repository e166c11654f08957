import { Field, GraphQLISODateTime, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { Domain as DomainRow } from '../../store/generated/client.js';
import { ModelKind, MoveReason } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';
import { Domain } from '../domains/domain.type.js';
import { Job } from '../jobs/job.type.js';
import { Assessment } from '../versions/assessment.type.js';
import { ModelVersion } from '../versions/version.type.js';

registerEnumType(MoveReason, {
  name: 'MoveReason',
  description: 'Why an alias moved.',
  valuesConfig: {
    SHIPPED: { description: 'A release brought a version, and no user had chosen one.' },
    PROMOTED: { description: 'The version passed the gate.' },
    FORCED: { description: 'The version was promoted without the gate.' },
    ROLLED_BACK: { description: 'A promotion was taken back.' },
    SET: { description: 'An alias other than `production` was pointed at a version.' },
    REMOVED: { description: 'An alias other than `production` was taken away.' },
  },
});

/** What resolves to a `Model`. Every domain has one of each kind, whether or not it has a row yet. */
export interface ModelRef {
  domain: DomainRow;
  kind: ModelKind;
}

@ObjectType({ description: "A domain's versions of one kind of model, and the aliases that name them." })
export class Model {
  @Field(() => Domain, { description: 'The domain.' })
  domain!: Domain;

  @Field(() => ModelKind, { description: 'What its versions answer.' })
  kind!: ModelKind;
}

@ObjectType({ description: 'A name that points at a version.' })
export class Alias {
  @Field(() => String, { description: 'Such as `production` or `staging`.' })
  name!: string;

  @Field(() => ModelVersion, { description: 'What it points at.' })
  version!: ModelVersion;
}

@ObjectType({ implements: Node, description: 'One move of an alias.' })
export class AliasMove {
  @Field(() => Model, { description: 'Whose alias it is.' })
  model!: Model;

  @Field(() => String, { description: 'The alias.' })
  alias!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'The version that it left. Null for none, which for `production` means `generic`.',
  })
  fromNumber!: number | null;

  @Field(() => Int, { nullable: true, description: 'The version that it went to. Null as in `fromNumber`.' })
  toNumber!: number | null;

  @Field(() => MoveReason, { description: 'Why it moved.' })
  reason!: MoveReason;

  @Field(() => String, { nullable: true, description: 'What the gate said.' })
  note!: string | null;

  @Field(() => String, { description: 'Who moved it.' })
  actor!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it moved.' })
  movedAt!: Date;
}

export const AliasMoveConnection = connectionType('AliasMove', () => AliasMove);

@ObjectType({ description: 'What the gate says about promoting a version now.' })
export class GateVerdict {
  @Field(() => Boolean, { description: 'Whether it would be promoted without force.' })
  passed!: boolean;

  @Field(() => String, { nullable: true, description: 'Why not: `WORSE_THAN_PRODUCTION` or `TOO_LITTLE_DATA`.' })
  refusal!: string | null;

  @Field(() => String, { description: 'The verdict in words, with both figures.' })
  message!: string;

  @Field(() => Assessment, {
    nullable: true,
    description: "The version's figures. Null if it is the same model as production.",
  })
  candidate!: Assessment | null;

  @Field(() => Assessment, { nullable: true, description: "Production's figures on the same forms or documents." })
  production!: Assessment | null;
}

@ObjectType({ description: 'The result of a mutation that moves an alias or deletes a version.' })
export class ModelPayload extends Payload {
  @Field(() => Model, { nullable: true, description: 'The model, as it is now.' })
  model?: Model;
}

@ObjectType({ description: 'The result of a promotion or a rollback.' })
export class ProductionPayload extends ModelPayload {
  @Field(() => Job, {
    nullable: true,
    description: 'The job that labels the stored forms again, if `relabel` asked for it.',
  })
  job?: Job;
}
