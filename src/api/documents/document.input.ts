import { ArgsType, Field, ID, InputType, Int, registerEnumType, type ClassType } from 'type-graphql';
import type { NodeAnswers } from '../../catalog/documents/node-answers.js';
import type { DocumentContent } from '../../jobs/documents/documents.js';
import type { Decoding as DecodingName } from '../../trees/crf/types.js';
import type { TreeFormat } from '../../trees/node.js';
import { ConnectionArgs } from '../core/connection.js';
import { DocumentFormat, NodeLabel, WantedValue } from './document.type.js';

const Decoding = { NODES: 'nodes', DOCUMENT: 'document' } satisfies Record<string, DecodingName>;

registerEnumType(Decoding, {
  name: 'Decoding',
  description: 'What a labelling aims at.',
  valuesConfig: {
    NODES: { description: 'The most right nodes.' },
    DOCUMENT: { description: 'The best chance that every node is right.' },
  },
});

/** Adds the fields that carry a document to an input type, or to arguments. */
function withContent<Base extends ClassType>(base: Base): Base & ClassType<DocumentContent> {
  @InputType()
  @ArgsType()
  class WithContent extends base {
    @Field(() => DocumentFormat, { description: 'How to parse it.' })
    format!: TreeFormat;

    @Field(() => String, { nullable: true, description: 'The document as text. Give this or `base64`.' })
    text?: string | null;

    @Field(() => String, {
      nullable: true,
      description: 'Its bytes, which are decoded by their byte order mark or declaration.',
    })
    base64?: string | null;
  }
  return WithContent;
}

@InputType()
class AnswersInput {
  @Field(() => [NodeLabel], { nullable: true, description: 'Labels by XPath. A later one outranks an earlier one.' })
  labels?: NodeLabel[] | null;

  @Field(() => [WantedValue], { nullable: true, description: 'Labels by the texts that are wanted.' })
  values?: WantedValue[] | null;
}

export function nodeAnswersOf({ labels, values }: AnswersInput, complete: boolean): NodeAnswers | undefined {
  if (labels == null && values == null) return undefined;
  return {
    labels: (labels ?? []).map(({ xpath, label }) => ({ xpath, label: label ?? null })),
    values: (values ?? []).map(({ label, value }) => ({ label, value })),
    complete,
  };
}

@InputType({ description: 'A document to store. With `labels` or `values` it is an example to learn from.' })
export class AddDocumentInput extends withContent(AnswersInput) {
  @Field(() => String, { description: 'The name of its domain, which is made on first use.' })
  domain!: string;

  @Field(() => String, { nullable: true, description: 'What to call it.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'The site or schema that it comes from.' })
  source?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Nothing is known of the other nodes. By default they have no label.',
  })
  partial?: boolean | null;
}

@InputType({ description: 'What is right for some nodes of a stored document.' })
export class AnnotateDocumentInput extends AnswersInput {
  @Field(() => ID, { description: "The document's id." })
  documentId!: string;

  @Field(() => Boolean, { nullable: true, description: 'No other node has a label, whatever was said before.' })
  complete?: boolean | null;
}

@InputType({ description: 'A stored document.' })
export class DocumentInput {
  @Field(() => ID, { description: "The document's id." })
  documentId!: string;
}

@InputType({ description: 'Which correction of a document to undo.' })
export class UndoDocumentCorrectionInput {
  @Field(() => ID, { description: "The correction's id." })
  correctionId!: string;
}

@ArgsType()
export class DocumentsArgs extends ConnectionArgs {
  @Field(() => String, { nullable: true, description: 'Only those of the domain with this name.' })
  domain?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those of this source.' })
  source?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Only those with a standing correction, or only those without.',
  })
  reviewed?: boolean | null;
}

@ArgsType()
class LabellerArgs {
  @Field(() => String, { nullable: true, description: 'The alias of the TREE version to use. Default: `production`.' })
  alias?: string | null;

  @Field(() => Int, { nullable: true, description: 'Its number, in place of an alias.' })
  number?: number | null;
}

@ArgsType()
export class LabellingArgs extends LabellerArgs {
  @Field(() => Decoding, { nullable: true, description: 'Default: `NODES`.' })
  decoding?: DecodingName | null;
}

@ArgsType()
export class LabelDocumentArgs extends withContent(LabellingArgs) {
  @Field(() => String, { description: 'The name of the domain whose version labels it.' })
  domain!: string;
}

@ArgsType()
export class PathMappingArgs extends LabellerArgs {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;

  @Field(() => String, { description: 'The source, as its documents name it.' })
  source!: string;

  @Field(() => Int, { defaultValue: 200, description: 'How many of its documents to read at most.' })
  sample!: number;
}

@ArgsType()
export class NodesArgs extends ConnectionArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Only the nodes that have a label.' })
  labelledOnly!: boolean;
}
