import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ASPECTS } from '../../catalog/corrections/fold-answers.js';
import { knownTypes } from '../../catalog/corrections/known-types.js';
import {
  confirmForm,
  recordCorrections,
  undoCorrections,
  type Statement,
} from '../../catalog/corrections/record-corrections.js';
import type { Answer } from '../../labels/types.js';
import { requireDomain } from '../../store/ensure-domain.js';
import type { Correction as CorrectionRow, Domain as DomainRow } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import { pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { Domain } from '../domains/domain.type.js';
import { loadElement } from '../elements/element.loaders.js';
import { Element } from '../elements/element.type.js';
import { loadForm } from '../forms/form.loaders.js';
import {
  AnnotateElementInput,
  answerOf,
  ConfirmElementInput,
  ConfirmFormInput,
  CorrectionsArgs,
  UndoCorrectionsInput,
} from './correction.input.js';
import { loadCorrection, loadElementCorrections } from './correction.loaders.js';
import {
  ConfirmFormPayload,
  CorrectedValue,
  Correction,
  CorrectionConnection,
  CorrectionsPayload,
  ElementCorrectionPayload,
} from './correction.type.js';

interface Corrected {
  element: object | null;
  correction: CorrectionRow | null;
}

async function correct(context: Context, statement: Statement): Promise<Corrected> {
  const [id] = await context.services.store.write((tx) =>
    recordCorrections(tx, [statement], { author: context.actor }),
  );
  return {
    element: await loadElement(context, statement.elementId),
    correction: id ? await loadCorrection(context, id) : null,
  };
}

async function loadAll(context: Context, ids: string[]): Promise<CorrectionRow[]> {
  return (await Promise.all(ids.map((id) => loadCorrection(context, id)))).filter((row) => row !== null);
}

@Resolver(() => Correction)
export class CorrectionResolver {
  @Query(() => CorrectionConnection, { description: "A domain's corrections, undone ones too, newest first." })
  corrections(
    @Args(() => CorrectionsArgs) args: CorrectionsArgs,
    @Ctx() context: Context,
  ): Promise<Connection<CorrectionRow>> {
    return listCorrections(context, args);
  }

  @Mutation(() => ElementCorrectionPayload, {
    description: "Corrects an element's label, group or type. The correction outlasts new versions and new renderings.",
  })
  annotateElement(
    @Arg('input', () => AnnotateElementInput) input: AnnotateElementInput,
    @Ctx() context: Context,
  ): PayloadOf<Corrected> {
    return payload(() =>
      correct(context, { elementId: fromGlobalId('Element', input.elementId), answer: answerOf(input) }),
    );
  }

  @Mutation(() => ElementCorrectionPayload, { description: 'Says that what is served for an element is right.' })
  confirmElement(
    @Arg('input', () => ConfirmElementInput) { elementId, aspects }: ConfirmElementInput,
    @Ctx() context: Context,
  ): PayloadOf<Corrected> {
    return payload(() =>
      correct(context, { elementId: fromGlobalId('Element', elementId), confirm: aspects ?? ASPECTS }),
    );
  }

  @Mutation(() => ConfirmFormPayload, {
    description:
      'Says that what is served for every element of a form is right. Such forms are what the gate judges by.',
  })
  confirmForm(
    @Arg('input', () => ConfirmFormInput) { formId, aspects }: ConfirmFormInput,
    @Ctx() context: Context,
  ): PayloadOf<{ form: object | null; corrections: CorrectionRow[] }> {
    return payload(async () => {
      const { id } = await loadForm.require(context, formId);
      const made = await context.services.store.write((tx) => confirmForm(tx, id, aspects ?? ASPECTS, context.actor));
      return { form: await loadForm(context, id), corrections: await loadAll(context, made) };
    });
  }

  @Mutation(() => CorrectionsPayload, {
    description: 'Undoes corrections. They stay in the history, and teach no later version.',
  })
  undoCorrections(
    @Arg('input', () => UndoCorrectionsInput) { correctionIds }: UndoCorrectionsInput,
    @Ctx() context: Context,
  ): PayloadOf<{ corrections: CorrectionRow[] }> {
    return payload(async () => {
      const ids = correctionIds.map((id) => fromGlobalId('Correction', id));
      await context.services.store.write((tx) => undoCorrections(tx, ids, context.actor));
      return { corrections: await loadAll(context, ids) };
    });
  }

  @FieldResolver(() => Element, { description: 'The field that it is about.' })
  element(@Root() { elementId }: CorrectionRow, @Ctx() context: Context): Promise<object | null> {
    return loadElement(context, elementId);
  }

  @FieldResolver(() => [CorrectedValue], { description: 'What it states.' })
  values(@Root() correction: CorrectionRow): CorrectedValue[] {
    const [answer, previous] = [correction.answer as Answer, correction.previous as Answer];
    return ASPECTS.flatMap((aspect) => {
      const after = answer[aspect];
      return after === undefined ? [] : { aspect, before: previous[aspect] ?? null, after };
    });
  }
}

async function listCorrections({ db }: Context, args: CorrectionsArgs): Promise<Connection<CorrectionRow>> {
  const { id: domainId } = await requireDomain(db, args.domain);
  const where = { domainId, author: args.author == null ? undefined : storableText(args.author) };
  return pageById(args, {
    find: (slice) => db.correction.findMany({ ...slice, where: { ...where, ...slice.where } }),
    count: () => db.correction.count({ where }),
    newestFirst: true,
  });
}

@Resolver(() => Element)
export class ElementCorrectionsResolver {
  @FieldResolver(() => [Correction], {
    name: 'corrections',
    description: 'What people have said about it, undone or not, newest first.',
  })
  elementCorrections(@Root() { id }: { id: string }, @Ctx() context: Context): Promise<CorrectionRow[]> {
    return loadElementCorrections(context, id);
  }
}

@Resolver(() => Domain)
export class DomainTypesResolver {
  @FieldResolver(() => [String], {
    description: 'The types that its production model can give, and those that people have given.',
  })
  fieldTypes(@Root() domain: DomainRow, @Ctx() { db }: Context): Promise<string[]> {
    return knownTypes(db, domain);
  }
}
