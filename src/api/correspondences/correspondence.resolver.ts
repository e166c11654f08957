import { Arg, Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { judgePair } from '../../catalog/concepts/pair-verdicts.js';
import { exportCorrespondences } from '../../jobs/concepts/export-correspondences.js';
import { matchConcepts, matchForms, type Matches } from '../../jobs/concepts/match-stored.js';
import type { IdentifiedField } from '../../matching/field.js';
import { requireDomain } from '../../store/ensure-domain.js';
import { freshConcepts, loadConcept } from '../concepts/concept.loaders.js';
import type { Context } from '../core/context.js';
import type { Loader } from '../core/loaders.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { loadElement } from '../elements/element.loaders.js';
import { loadForm } from '../forms/form.loaders.js';
import {
  ConceptMatchesArgs,
  CorrespondencesCsvArgs,
  FieldListsArgs,
  FormPairArgs,
  JudgeCorrespondenceInput,
  type ListedFieldInput,
} from './correspondence.input.js';
import { ConceptMatch, Correspondence, CorrespondencePayload, FieldMatch } from './correspondence.type.js';

async function formIdsOf(context: Context, { leftFormId, rightFormId }: FormPairArgs): Promise<[string, string]> {
  const [left, right] = await Promise.all([leftFormId, rightFormId].map((id) => loadForm.require(context, id)));
  return [left!.id, right!.id];
}

/** Puts rows in place of the fields that matching read. */
function withRows(
  context: Context,
  matches: Awaited<Matches>,
  loadRight: Loader<object | null> = loadElement,
): Promise<object[]> {
  return Promise.all(
    matches.map(async (match) => {
      const [left, right] = await Promise.all([
        loadElement(context, match.left.id),
        loadRight(context, match.right.id),
      ]);
      return { ...match, left, right };
    }),
  );
}

function listed(fields: ListedFieldInput[]): IdentifiedField[] {
  return fields.map(({ id, values, kind, ...captions }, index) => {
    return { ...captions, id: id ?? String(index), kind: kind?.toLowerCase(), options: values ?? [] };
  });
}

@Resolver()
export class CorrespondenceResolver {
  @Query(() => [Correspondence], {
    description: 'Which elements of two forms ask for the same thing: the best assignment, and every judged pair.',
  })
  async correspondences(@Args(() => FormPairArgs) args: FormPairArgs, @Ctx() context: Context): Promise<object[]> {
    const [left, right] = await formIdsOf(context, args);
    return withRows(context, await matchForms(context.services, left, right, args.top ?? 0));
  }

  @Query(() => String, { description: 'The same as `correspondences`, as CSV.' })
  async correspondencesCsv(
    @Args(() => CorrespondencesCsvArgs) args: CorrespondencesCsvArgs,
    @Ctx() context: Context,
  ): Promise<string> {
    return exportCorrespondences(context.services, await formIdsOf(context, args), args);
  }

  @Query(() => [ConceptMatch], { description: "Matches a form against a whole domain's 300 most widespread concepts." })
  async conceptMatches(
    @Args(() => ConceptMatchesArgs) args: ConceptMatchesArgs,
    @Ctx() context: Context,
  ): Promise<object[]> {
    const form = await loadForm.require(context, args.formId);
    const domain = await requireDomain(context.db, args.domain);
    await freshConcepts(context, domain.id);
    return withRows(context, await matchConcepts(context.services, form.id, domain.id, args.top ?? 0), loadConcept);
  }

  @Query(() => [FieldMatch], { description: 'Matches two lists of fields that come from no stored page.' })
  async fieldMatches(
    @Args(() => FieldListsArgs) { left, right, top }: FieldListsArgs,
    @Ctx() { services }: Context,
  ): Promise<object[]> {
    const matches = await services.threads.runBrief('matchLists', {
      left: listed(left),
      right: listed(right),
      top: top ?? 0,
    });
    return matches.map((match) => ({ ...match, left: match.left.id, right: match.right.id }));
  }

  @Mutation(() => CorrespondencePayload, {
    description:
      'Says whether two elements ask for the same thing. Correspondences and concepts follow it from now on.',
  })
  judgeCorrespondence(
    @Arg('input', () => JudgeCorrespondenceInput) input: JudgeCorrespondenceInput,
    @Ctx() context: Context,
  ): PayloadOf<{ correspondence: object | undefined }> {
    const { services, actor } = context;
    return payload(async () => {
      const left = await loadElement.require(context, input.leftElementId);
      const right = await loadElement.require(context, input.rightElementId);
      await services.store.write((tx) => judgePair(tx, [left, right], input.verdict ?? null, actor));
      const matches = await matchForms(services, left.formId, right.formId, input.verdict ? 0 : Infinity);
      const own = matches.filter((match) => match.left.id === left.id && match.right.id === right.id);
      return { correspondence: (await withRows(context, own))[0] };
    });
  }
}
