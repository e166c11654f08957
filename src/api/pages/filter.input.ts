import { ArgsType, Field, Float, GraphQLISODateTime, ID, InputType } from 'type-graphql';
import { ConnectionArgs } from '../core/connection.js';
import { FormPurpose } from '../forms/form.type.js';

@InputType({ description: 'Conditions on pages, all of which must hold. Text is matched in any letter case.' })
class PageFilter {
  @Field(() => String, { nullable: true, description: "The page's URL contains this." })
  url?: string | null;

  @Field(() => String, { nullable: true, description: "The page's title, key, URL or file name contains this." })
  text?: string | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'It last changed at or after this time.' })
  changedSince?: Date | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'It last changed before this time.' })
  changedBefore?: Date | null;
}

@InputType()
export abstract class MappingFilter extends PageFilter {
  @Field(() => String, { nullable: true, description: 'The label contains this.' })
  label?: string | null;

  @Field(() => String, { nullable: true, description: 'The type has this name.' })
  type?: string | null;

  @Field(() => Float, { nullable: true, description: "The label's confidence is at least this." })
  minConfidence?: number | null;

  @Field(() => Float, { nullable: true, description: "The label's confidence is at most this." })
  maxConfidence?: number | null;

  @Field(() => ID, { nullable: true, description: 'This version made the label or the type.' })
  modelVersionId?: string | null;
}

@InputType({ description: 'Conditions on forms, all of which must hold. Those on mappings must hold for one element.' })
class FormFilter extends MappingFilter {
  @Field(() => FormPurpose, { nullable: true, description: 'The form has this purpose.' })
  purpose?: string | null;
}

@InputType({ description: 'Conditions on elements, all of which must hold.' })
class ElementFilter extends MappingFilter {
  @Field(() => String, { nullable: true, description: 'The element is of this kind.' })
  kind?: string | null;
}

@ArgsType()
export abstract class CatalogArgs extends ConnectionArgs {
  @Field(() => String, { nullable: true, description: 'Only those of the domain with this name.' })
  domain?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Start with those stored last, and not with those stored first.',
  })
  newestFirst?: boolean | null;
}

@ArgsType()
export class PagesArgs extends CatalogArgs {
  @Field(() => PageFilter, { nullable: true, description: 'Only pages that pass this.' })
  filter?: PageFilter | null;
}

@ArgsType()
export class FormsArgs extends CatalogArgs {
  @Field(() => FormFilter, { nullable: true, description: 'Only forms that pass this.' })
  filter?: FormFilter | null;
}

@ArgsType()
export class ElementsArgs extends CatalogArgs {
  @Field(() => ElementFilter, { nullable: true, description: 'Only elements that pass this.' })
  filter?: ElementFilter | null;
}
