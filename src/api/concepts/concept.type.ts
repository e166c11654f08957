import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { Verdict } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

registerEnumType(Verdict, {
  name: 'Verdict',
  description: "A person's word on a match. It outranks every model.",
  valuesConfig: {
    ACCEPTED: { description: 'They ask for the same thing.' },
    REJECTED: { description: 'They do not.' },
  },
});

@ObjectType({
  implements: Node,
  description: "What the fields of a domain's forms ask for alike. The id of a merged concept leads to its successor.",
})
export class Concept {
  @Field(() => String, { description: 'Its commonest label, until a person names it.' })
  name!: string;

  @Field(() => [String], { description: 'Its other labels, commonest first.' })
  synonyms!: string[];

  @Field(() => [String], { description: "The texts of its members' options, commonest first." })
  values!: string[];

  @Field(() => Int, {
    name: 'formCount',
    description: 'How many forms have it. A form that a site repeats counts once.',
  })
  forms!: number;

  @Field(() => String, { description: 'The commonest kind of control among its members.' })
  kind!: string;

  @Field(() => String, { nullable: true, description: 'The field type that most of its members have.' })
  type!: string | null;

  @Field(() => Boolean, { description: 'A person has judged or changed it, so it keeps its name and members.' })
  curated!: boolean;
}

export const ConceptConnection = connectionType('Concept', () => Concept);

@ObjectType({ description: 'The result of a change to a concept.' })
export class ConceptPayload extends Payload {
  @Field(() => Concept, { nullable: true, description: 'The concept as it is now.' })
  concept?: Concept;
}
