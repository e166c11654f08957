import { ArgsType, Field, ID, InputType } from 'type-graphql';
import type { Aspect } from '../../catalog/corrections/fold-answers.js';
import { InputError } from '../../common/errors.js';
import type { Answer } from '../../labels/types.js';
import { ModelKind } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';
import { AnswerAspect } from './correction.type.js';

@InputType({ description: 'What is right for an element. What is left out or null stays as it is.' })
export class AnnotateElementInput {
  @Field(() => ID, { description: "The element's id." })
  elementId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Its label. Models can learn it only if the page has this text.',
  })
  label?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It has no label.' })
  noLabel?: boolean | null;

  @Field(() => String, { nullable: true, description: 'The caption that it shares with other fields.' })
  group?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'It is in no group.' })
  noGroup?: boolean | null;

  @Field(() => String, { nullable: true, description: 'Its type: one of `Domain.fieldTypes`, or a new name.' })
  type?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'No type fits it.' })
  noType?: boolean | null;
}

const NONE = { label: 'noLabel', group: 'noGroup', type: 'noType' } as const;

export function answerOf(input: AnnotateElementInput): Answer {
  const answer: Answer = {};
  for (const aspect of Object.values(AnswerAspect)) {
    const [text, none] = [input[aspect], input[NONE[aspect]]];
    if (text != null && none) throw new InputError(`Give \`${aspect}\` or \`${NONE[aspect]}\`, not both.`);
    if (text != null || none) answer[aspect] = text ?? null;
  }
  if (Object.keys(answer).length > 0) return answer;
  throw new InputError(
    'Give a `label`, `group` or `type`, or say with `noLabel`, `noGroup` or `noType` that there is none.',
  );
}

@InputType()
abstract class ConfirmInput {
  @Field(() => [AnswerAspect], { nullable: true, description: 'What was looked at. Default: all three.' })
  aspects?: Aspect[] | null;
}

@InputType({ description: 'Which element is served rightly.' })
export class ConfirmElementInput extends ConfirmInput {
  @Field(() => ID, { description: "The element's id." })
  elementId!: string;
}

@InputType({ description: 'Which form is served rightly, in all of its elements.' })
export class ConfirmFormInput extends ConfirmInput {
  @Field(() => ID, { description: "The form's id." })
  formId!: string;
}

@InputType({ description: 'Which corrections to undo.' })
export class UndoCorrectionsInput {
  @Field(() => [ID], { description: 'All are undone, or none.' })
  correctionIds!: string[];
}

@ArgsType()
export class CorrectionsArgs extends ConnectionArgs {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;

  @Field(() => String, { nullable: true, description: 'Only those that this author made.' })
  author?: string | null;
}

@ArgsType()
export class ReviewQueueArgs extends ConnectionArgs {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;

  @Field(() => ModelKind, {
    nullable: true,
    description: 'Whose answers to review: `LABELS`, the default, or `FIELD_TYPES`.',
  })
  kind?: ModelKind | null;
}
