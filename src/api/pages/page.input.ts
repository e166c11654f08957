import { GraphQLJSON } from 'graphql-scalars';
import { Field, ID, InputType, Int } from 'type-graphql';

@InputType({ description: 'A saved page.' })
class FileInput {
  @Field(() => String, { description: 'A name that ends in `.mhtml` or `.mht` marks an archive; any other, HTML.' })
  name!: string;

  @Field(() => String, { description: 'Its bytes, which are decoded as a browser would decode them.' })
  base64!: string;
}

@InputType({ description: "The size of the browser's window, in CSS pixels." })
class ViewportInput {
  @Field(() => Int, { description: 'Its width.' })
  width!: number;

  @Field(() => Int, { description: 'Its height.' })
  height!: number;
}

@InputType({ description: 'An HTTP header.' })
class HeaderInput {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { description: 'Its value.' })
  value!: string;
}

@InputType({ description: 'A cookie.' })
class CookieInput extends HeaderInput {
  @Field(() => String, { nullable: true, description: "By default, the page's host." })
  domain?: string | null;

  @Field(() => String, { nullable: true, description: 'By default, `/`.' })
  path?: string | null;
}

@InputType()
abstract class DestinationInput {
  @Field(() => String, {
    nullable: true,
    description: 'The domain to store it in, made on first use: `generic` by default.',
  })
  domain?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Your own name for the page. Without one, a page is known by its URL, or else by its content.',
  })
  key?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The alias of the LABELS version to use: `production` by default.',
  })
  alias?: string | null;

  @Field(() => Int, { nullable: true, description: 'The number of the LABELS version to use, in place of `alias`.' })
  version?: number | null;

  @Field(() => String, { nullable: true, description: 'As `alias`, for the FIELD_TYPES version.' })
  typesAlias?: string | null;

  @Field(() => Int, { nullable: true, description: 'As `version`, for the FIELD_TYPES version.' })
  typesVersion?: number | null;
}

@InputType({ description: 'A page to extract: exactly one of `url`, `html` and `file`.' })
export class ExtractPageInput extends DestinationInput {
  @Field(() => String, { nullable: true, description: 'An http or https URL.' })
  url?: string | null;

  @Field(() => String, { nullable: true, description: "The page's markup." })
  html?: string | null;

  @Field(() => FileInput, { nullable: true, description: 'An HTML file, or, outside a batch, an MHTML file.' })
  file?: FileInput | null;

  @Field(() => Boolean, { nullable: true, description: 'Try controls to reveal more fields: true by default.' })
  explore?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'While exploring, let the page make GET requests to its own site.',
  })
  allowReads?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Keep a picture of each state, which takes longer.' })
  pictures?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The time that the page may take, in milliseconds: 30,000 by default.',
  })
  timeout?: number | null;

  @Field(() => String, { nullable: true, description: "In place of the browser's own." })
  userAgent?: string | null;

  @Field(() => String, { nullable: true, description: 'A language tag, such as `de-DE`.' })
  locale?: string | null;

  @Field(() => ViewportInput, { nullable: true, description: '1280 by 900 by default.' })
  viewport?: ViewportInput | null;

  @Field(() => [HeaderInput], {
    nullable: true,
    description: "Sent to the URL's origin only, and not kept afterwards.",
  })
  headers?: HeaderInput[] | null;

  @Field(() => [CookieInput], { nullable: true, description: 'Set before the page loads, and not kept afterwards.' })
  cookies?: CookieInput[] | null;
}

@InputType({ description: 'A snapshot that your own browser took.' })
export class IngestSnapshotInput extends DestinationInput {
  @Field(() => GraphQLJSON, { description: 'What the capture script gave.' })
  snapshot!: unknown;
}

@InputType({ description: 'Which page to delete.' })
export class DeletePageInput {
  @Field(() => ID, { description: "The page's id." })
  pageId!: string;
}
