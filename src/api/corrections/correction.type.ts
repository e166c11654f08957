import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { Aspect } from '../../catalog/corrections/fold-answers.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';
import { Undoable } from '../core/undoable.type.js';
import { Element } from '../elements/element.type.js';
import { Form } from '../forms/form.type.js';

export const AnswerAspect = { LABEL: 'label', GROUP: 'group', TYPE: 'type' } satisfies Record<string, Aspect>;

registerEnumType(AnswerAspect, {
  name: 'AnswerAspect',
  description: 'What a correction can state about a field.',
  valuesConfig: {
    LABEL: { description: 'Its own caption.' },
    GROUP: { description: 'The caption that it shares with other fields.' },
    TYPE: { description: 'What it asks for.' },
  },
});

@ObjectType({ description: 'What a correction states about one aspect of a field.' })
export class CorrectedValue {
  @Field(() => AnswerAspect, { description: 'The aspect.' })
  aspect!: Aspect;

  @Field(() => String, { nullable: true, description: 'What was served until then. Null is none.' })
  before!: string | null;

  @Field(() => String, { nullable: true, description: 'What is right. The same as `before` in a confirmation.' })
  after!: string | null;
}

@ObjectType({
  implements: Node,
  description: 'What a person said about a field. It outranks every model, and teaches the next.',
})
export class Correction extends Undoable {
  @Field(() => Boolean, { description: 'Whether it came from a gold file.' })
  imported!: boolean;
}

export const CorrectionConnection = connectionType('Correction', () => Correction);

@ObjectType({ description: "A field that is worth a person's look." })
export class ReviewItem {
  @Field(() => Float, { description: "The model's confidence in the answer under review." })
  confidence!: number;

  @Field(() => Int, { description: 'How many stored fields look the same and got the same answer, this one included.' })
  copies!: number;
}

export const ReviewItemConnection = connectionType('ReviewItem', () => ReviewItem);

@ObjectType({ description: 'The result of correcting or confirming an element.' })
export class ElementCorrectionPayload extends Payload {
  @Field(() => Element, { nullable: true, description: 'The element, as it is now served.' })
  element?: Element;

  @Field(() => Correction, { nullable: true, description: 'What to undo. Null if the same had been said already.' })
  correction?: Correction;
}

@ObjectType({ description: 'The result of a mutation that makes or undoes several corrections.' })
export class CorrectionsPayload extends Payload {
  @Field(() => [Correction], { nullable: true, description: 'The corrections that were made or undone.' })
  corrections?: Correction[];
}

@ObjectType({ description: 'The result of confirming a form.' })
export class ConfirmFormPayload extends CorrectionsPayload {
  @Field(() => Form, { nullable: true, description: 'The form.' })
  form?: Form;
}
