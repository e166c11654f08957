import { Field, ObjectType } from 'type-graphql';
import { Detail } from '../core/detail.js';
import { Scope } from '../pages/layout.type.js';

/** Where something is on its page. */
@ObjectType()
export abstract class Addressed {
  @Field(() => [Scope], { description: 'The frames and shadow roots on the way to it. Empty in the top document.' })
  @Detail()
  path!: Scope[];

  @Field(() => String, { description: 'Absolute and positional, within the last scope of `path`.' })
  @Detail()
  xpath!: string;

  @Field(() => [String], {
    description: 'Selectors of the frames to enter before `selector` applies, outermost first.',
  })
  @Detail()
  frames!: string[];

  @Field(() => String, { description: 'A selector that Puppeteer resolves.' })
  @Detail()
  selector!: string;
}
