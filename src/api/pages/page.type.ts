import { Field, GraphQLISODateTime, ObjectType, registerEnumType } from 'type-graphql';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

@ObjectType({ implements: Node, description: 'A page, as it was last extracted.' })
export class Page {
  @Field(() => String, { nullable: true, description: 'The URL that was asked for, without credentials.' })
  url!: string | null;

  @Field(() => String, { nullable: true, description: 'The URL after redirects.' })
  finalUrl!: string | null;

  @Field(() => String, { nullable: true, description: "The caller's own name for it." })
  key!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the file that it came in.' })
  fileName!: string | null;

  @Field(() => String, { description: 'Its title, which may be empty.' })
  title!: string;

  @Field(() => String, { description: 'The language that it declares, which may be empty.' })
  lang!: string;

  @Field(() => [String], {
    description: 'Why fields may be missing: `not-explored`, `state-budget`, `time-budget` or `network-blocked`.',
  })
  unexplored!: string[];

  @Field(() => GraphQLISODateTime, { description: 'When it was first extracted.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { description: 'When it last changed, or was labelled by another version.' })
  updatedAt!: Date;

  @Field(() => GraphQLISODateTime, { description: 'When it was last extracted, changed or not.' })
  extractedAt!: Date;
}

export const PageConnection = connectionType('Page', () => Page);

const FieldChangeKind = { ADDED: 'added', REMOVED: 'removed', CHANGED: 'changed' };
registerEnumType(FieldChangeKind, { name: 'FieldChangeKind', description: 'What happened to a field.' });

@ObjectType({ description: 'A field that was added, removed or changed. One that only moved is not reported.' })
export class FieldChange {
  @Field(() => FieldChangeKind, { description: 'What happened to it.' })
  kind!: string;

  @Field(() => String, { nullable: true, description: 'Its name at the time.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Its label at the time.' })
  label!: string | null;

  @Field(() => [String], { description: 'What differs in a changed field, such as `label` or `options`.' })
  aspects!: string[];
}

@ObjectType({ implements: Node, description: "How a page's fields differed when it was extracted again." })
export class PageChange {
  @Field(() => [FieldChange], { description: 'Each field that differed.' })
  fields!: FieldChange[];

  @Field(() => GraphQLISODateTime, { description: 'When the difference was found.' })
  createdAt!: Date;
}

export const PageChangeConnection = connectionType('PageChange', () => PageChange);

const ExtractionOutcome = { CREATED: 'created', UPDATED: 'updated', UNCHANGED: 'unchanged' };
registerEnumType(ExtractionOutcome, { name: 'ExtractionOutcome', description: 'What an extraction did to the store.' });

@ObjectType({ description: 'The result of extracting one page.' })
export class ExtractPagePayload extends Payload {
  @Field(() => Page, { nullable: true, description: 'The stored page.' })
  page?: Page;

  @Field(() => ExtractionOutcome, { nullable: true, description: 'Whether the page was new, different or the same.' })
  outcome?: string;

  @Field(() => PageChange, { nullable: true, description: 'How its fields differ from last time, if they do.' })
  change?: PageChange;
}
