import { Field, Float, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A rectangle, in CSS pixels from the top left corner of the top document.' })
export class Box {
  @Field(() => Float, { description: 'Its left edge.' })
  x!: number;

  @Field(() => Float, { description: 'Its top edge.' })
  y!: number;

  @Field(() => Float, { description: 'Its width.' })
  width!: number;

  @Field(() => Float, { description: 'Its height.' })
  height!: number;
}

@ObjectType({ description: 'An action that can be replayed on a freshly loaded page.' })
export class Step {
  @Field(() => String, { description: '`click` or `select`.' })
  action!: string;

  @Field(() => [String], {
    description: 'Selectors of the frames to enter before `selector` applies, outermost first.',
  })
  frames!: string[];

  @Field(() => String, { description: "The control's selector, for Puppeteer." })
  selector!: string;

  @Field(() => String, { nullable: true, description: 'The value of the option to select.' })
  value?: string;

  @Field(() => String, { description: 'What a person reads on the control or option.' })
  text!: string;
}

@ObjectType({ description: 'A frame or a shadow root on the way to an element.' })
export class Scope {
  @Field(() => String, { description: '`frame` or `shadow`.' })
  kind!: string;

  @Field(() => String, { description: "Its host's XPath, within the scope before." })
  xpath!: string;
}

@ObjectType({ description: 'A piece of visible text near the fields.' })
export class PageText {
  @Field(() => String, { description: 'With white space collapsed. A space at either end is kept.' })
  text!: string;

  @Field(() => Box, { description: 'Where it is.' })
  box!: Box;

  @Field(() => Int, { description: 'Shared by texts that flow together, with no break or control between them.' })
  run!: number;

  @Field(() => Float, { description: 'In CSS pixels.' })
  fontSize!: number;

  @Field(() => Float, { description: '400 is normal, and 700 is bold.' })
  fontWeight!: number;

  @Field(() => Boolean, { nullable: true, description: 'True if it is set in italics.' })
  italic?: boolean;

  @Field(() => Int, { description: 'As 0xRRGGBB.' })
  color!: number;

  @Field(() => String, { nullable: true, description: '`alt`, `generated` or `button`; null for ordinary text.' })
  origin?: string;
}

@ObjectType({ description: 'The page as it loaded, or as it looked when exploring revealed a field.' })
export class PageState {
  @Field(() => Int, { description: "What elements' `stateIndex` refers to. 0 is the page as it loaded." })
  index!: number;

  @Field(() => [Step], { description: 'What leads here from the page as it loaded.' })
  steps!: Step[];

  @Field(() => Float, { description: "The document's width, in CSS pixels." })
  width!: number;

  @Field(() => Float, { description: "The document's height, in CSS pixels." })
  height!: number;

  @Field(() => [PageText], { description: 'In document order. With the elements, enough to draw the form.' })
  texts!: PageText[];

  @Field(() => String, {
    nullable: true,
    description: 'The path of a WebP picture on this server, if the page was extracted with `pictures`.',
  })
  pictureUrl!: string | null;
}
