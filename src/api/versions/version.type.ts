import { Field, Float, GraphQLISODateTime, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { ModelKind, SourceRole, VersionOrigin } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

registerEnumType(ModelKind, {
  name: 'ModelKind',
  description: 'What a model answers.',
  valuesConfig: {
    LABELS: { description: "A field's label, group and hint." },
    FIELD_TYPES: { description: 'What a field asks for.' },
    TREE: { description: 'The labels of the nodes of an XML or HTML document.' },
  },
});

registerEnumType(VersionOrigin, {
  name: 'VersionOrigin',
  description: 'How a version came to the registry.',
  valuesConfig: {
    SHIPPED: { description: 'With a release of formlex.' },
    TRAINED: { description: 'By `trainModel`.' },
    IMPORTED: { description: 'By `importModelVersion`.' },
  },
});

registerEnumType(SourceRole, {
  name: 'SourceRole',
  description: 'What a form or document was to a version.',
  valuesConfig: {
    LEARNED: { description: 'The version learned from its corrections or declared labels.' },
    VOCABULARY: { description: 'None of its answers was known, so it gave words at most.' },
    HELD_OUT: { description: 'The version never saw it, and was judged on it.' },
  },
});

@InputType('TagInput', { description: 'A note on a version.' })
@ObjectType({ description: 'A note on a version.' })
export class Tag {
  @Field(() => String, { description: 'Unique within the version.' })
  key!: string;

  @Field(() => String, { description: 'Any text.' })
  value!: string;
}

@ObjectType({ description: 'A setting that a version was trained with.' })
export class Parameter {
  @Field(() => String, { description: 'The setting.' })
  name!: string;

  @Field(() => String, { description: 'Its value, as text.' })
  value!: string;
}

@ObjectType({ implements: Node, description: 'A trained model. Only what is said about it can change.' })
export class ModelVersion {
  @Field(() => Int, { description: 'From 1 within its domain and kind, and never given twice.' })
  number!: number;

  @Field(() => VersionOrigin, { description: 'How it came to the registry.' })
  origin!: VersionOrigin;

  @Field(() => String, { description: 'SHA-256 of what decides its answers. The same data and seed give the same.' })
  checksum!: string;

  @Field(() => String, { description: 'Such as `ranker`, `labelex` or `xcrf`.' })
  algorithm!: string;

  @Field(() => Float, { description: 'The whole number that seeded its training.' })
  seed!: number;

  @Field(() => String, { description: 'What its makers wrote about it.' })
  description!: string;

  @Field(() => String, { description: 'Whose data it, or the version that it started from, learned from.' })
  credit!: string;

  @Field(() => [Tag], { description: 'Notes on it.' })
  tags!: Tag[];

  @Field(() => [String], { description: 'The types or node labels that it can give.' })
  classes!: string[];

  @Field(() => String, {
    nullable: true,
    description: "The `name` of its parent, which outlives the parent's deletion.",
  })
  parentName!: string | null;

  @Field(() => String, { nullable: true, description: "The `name` of its base, which outlives the base's deletion." })
  baseName!: string | null;

  @Field(() => String, { description: 'Who trained or imported it.' })
  createdBy!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it was registered.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, {
    nullable: true,
    description: 'Since when no alias may be moved to it, except by rollback.',
  })
  archivedAt!: Date | null;
}

export const ModelVersionConnection = connectionType('ModelVersion', () => ModelVersion);

@ObjectType({ description: 'A form or document that went into a version. It stays named after it is deleted.' })
export class TrainingSource {
  @Field(() => SourceRole, { description: 'What it was to the version.' })
  role!: SourceRole;

  @Field(() => String, { description: 'The key, URL or title of its page or document.' })
  name!: string;

  @Field(() => String, { description: 'The site that it counted under.' })
  site!: string;
}

export const TrainingSourceConnection = connectionType('TrainingSource', () => TrainingSource);

@ObjectType({ description: "The words of a domain's labels, frozen with a version." })
export class Vocabulary {
  @Field(() => Float, {
    description: 'The chance that two labels drawn from different forms are the same. Higher is more uniform.',
  })
  simpsonIndex!: number;
}

@ObjectType({ description: 'A stemmed word of a vocabulary.' })
export class VocabularyTerm {
  @Field(() => String, { description: 'The stem.' })
  stem!: string;

  @Field(() => Float, { description: 'How often it is in a label (TF).' })
  frequency!: number;

  @Field(() => Float, { description: 'How often it is a label alone (STF).' })
  singletonFrequency!: number;
}

export const VocabularyTermConnection = connectionType('VocabularyTerm', () => VocabularyTerm);

@ObjectType({ description: 'The result of a mutation that adds or changes a version.' })
export class ModelVersionPayload extends Payload {
  @Field(() => ModelVersion, { nullable: true, description: 'The version.' })
  modelVersion?: ModelVersion;
}
