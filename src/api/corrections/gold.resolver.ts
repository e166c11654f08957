import { Arg, Ctx, Field, InputType, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { importGold, type GoldImport } from '../../jobs/models/import-gold.js';
import type { Context } from '../core/context.js';
import { Payload, payload, type PayloadOf } from '../core/payload.js';

@InputType({ description: 'Gold to store.' })
class ImportGoldInput {
  @Field(() => String, { description: 'The name of the domain that gets it, made on first use.' })
  domain!: string;

  @Field(() => String, { description: 'Lines of JSON that each hold a `snapshot`, as /files/gold.jsonl gives them.' })
  lines!: string;
}

@ObjectType({ description: 'A field of the gold that its page does not show.' })
class MissingField {
  @Field(() => String, { description: "The page's key, URL or file name." })
  page!: string;

  @Field(() => String, { description: 'Where the gold has the field.' })
  xpath!: string;
}

@ObjectType({ description: 'The result of importing gold.' })
class ImportGoldPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many pages were stored, or were there already.' })
  pageCount?: number;

  @Field(() => Int, { nullable: true, description: 'How many answers were new.' })
  correctionCount?: number;

  @Field(() => [MissingField], { nullable: true, description: 'The fields whose answers were left out.' })
  missingFields?: MissingField[];
}

@Resolver()
export class GoldResolver {
  @Mutation(() => ImportGoldPayload, {
    description: 'Stores pages from their snapshots, and their answers as corrections: all, or none.',
  })
  importGold(
    @Arg('input', () => ImportGoldInput) { domain, lines }: ImportGoldInput,
    @Ctx() { services, actor }: Context,
  ): PayloadOf<GoldImport> {
    return payload(() => importGold(services, domain, lines, actor));
  }
}
