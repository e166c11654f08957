import { Field, Float, GraphQLISODateTime, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';
import { Undoable } from '../core/undoable.type.js';
import { Domain } from '../domains/domain.type.js';

export const DocumentFormat = { XML: 'xml', HTML: 'html' } as const;

registerEnumType(DocumentFormat, {
  name: 'DocumentFormat',
  description: 'How a document is parsed.',
  valuesConfig: { XML: { description: 'As well-formed XML.' }, HTML: { description: 'As a browser parses HTML.' } },
});

const NodeKind = { ELEMENT: 'element', ATTRIBUTE: 'attribute', TEXT: 'text' } as const;

registerEnumType(NodeKind, {
  name: 'DocumentNodeKind',
  description: 'What a node of a document is.',
  valuesConfig: {
    ELEMENT: { description: 'An element.' },
    ATTRIBUTE: { description: 'An attribute of its parent.' },
    TEXT: { description: 'A text that is not blank.' },
  },
});

@ObjectType({ implements: Node, description: 'A stored XML or HTML document. Its content never changes.' })
export class Document {
  @Field(() => Domain, { description: 'The domain that it is in.' })
  domain!: Domain;

  @Field(() => String, { nullable: true, description: 'What its sender called it.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'The site or schema that it comes from.' })
  source!: string | null;

  @Field(() => DocumentFormat, { description: 'How it is parsed.' })
  format!: string;

  @Field(() => Int, { description: 'How many elements, attributes and texts it has, blank texts too.' })
  nodeCount!: number;

  @Field(() => GraphQLISODateTime, { description: 'When it was first stored.' })
  createdAt!: Date;
}

export const DocumentConnection = connectionType('Document', () => Document);

@ObjectType({ description: "A document's labels: a version's, under its corrections." })
export class Labelling {}

@ObjectType({ description: 'An element, attribute or text of a document.' })
export class DocumentNode {
  @Field(() => String, { description: 'Its absolute, positional XPath.' })
  path!: string;

  @Field(() => String, { nullable: true, description: "Its parent's `path`. Null for the root." })
  parentPath!: string | null;

  @Field(() => Int, { description: 'How many ancestors it has.' })
  depth!: number;

  @Field(() => NodeKind, { description: 'What it is.' })
  kind!: string;

  @Field(() => String, { description: 'As written, with its prefix. Empty for a text.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The content of an attribute or a text.' })
  text!: string | null;

  @Field(() => String, { nullable: true, description: 'Its label. Null is "not labelled".' })
  label!: string | null;

  @Field(() => Float, { nullable: true, description: 'The probability that the label is right, if it has one.' })
  confidence!: number | null;

  @Field(() => Boolean, { description: 'Whether a person named this node in giving or denying it a label.' })
  corrected!: boolean;
}

export const DocumentNodeConnection = connectionType('DocumentNode', () => DocumentNode);

@InputType('NodeLabelInput', { description: 'The label of some nodes.' })
@ObjectType({ description: 'The label of some nodes.' })
export class NodeLabel {
  @Field(() => String, { description: "An XPath that selects them, such as a node's `path`." })
  xpath!: string;

  @Field(() => String, { nullable: true, description: 'Null is "not labelled".' })
  label?: string | null;
}

@InputType('WantedValueInput', { description: 'A text that is wanted from a document.' })
@ObjectType({ description: 'A text that is wanted from a document.' })
export class WantedValue {
  @Field(() => String, { description: 'What it is, such as `title`. Several values may share a label.' })
  label!: string;

  @Field(() => String, { description: 'The text, as the document has it.' })
  value!: string;
}

@ObjectType({ implements: Node, description: "What a person said about a document's nodes." })
export class DocumentCorrection extends Undoable {}

@ObjectType({ description: "A path of a source's documents, and a label that its nodes get." })
export class MappedPath {
  @Field(() => String, { description: 'Without positions, such as `/record/artist`.' })
  path!: string;

  @Field(() => String, { description: 'The label.' })
  label!: string;

  @Field(() => Float, { description: "The label's confidence, averaged over all nodes at the path." })
  confidence!: number;

  @Field(() => Int, { description: 'How many nodes are at the path.' })
  nodes!: number;

  @Field(() => Int, { description: 'How many of them have the label.' })
  labelled!: number;
}

@ObjectType({ description: 'The result of a mutation that stores or deletes a document.' })
export class DocumentPayload extends Payload {
  @Field(() => Document, { nullable: true, description: 'The document, unless it was deleted.' })
  document?: Document;
}

@ObjectType({ description: 'The result of a mutation that makes or undoes a correction of a document.' })
export class DocumentCorrectionPayload extends DocumentPayload {
  @Field(() => DocumentCorrection, { nullable: true, description: 'The correction.' })
  correction?: DocumentCorrection;
}
