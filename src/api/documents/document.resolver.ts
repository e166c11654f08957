import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { NodeAnswers } from '../../catalog/documents/node-answers.js';
import { knownLabels } from '../../catalog/documents/read-documents.js';
import { deleteDocument, undoNodeAnswers } from '../../catalog/documents/write-documents.js';
import { InputError } from '../../common/errors.js';
import { addDocument, annotateDocument, confirmDocument } from '../../jobs/documents/documents.js';
import type { DocumentCorrection as CorrectionRow, Domain as DomainRow } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import { pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { Domain } from '../domains/domain.type.js';
import {
  AddDocumentInput,
  AnnotateDocumentInput,
  DocumentInput,
  DocumentsArgs,
  nodeAnswersOf,
  UndoDocumentCorrectionInput,
} from './document.input.js';
import {
  LISTED,
  loadDocument,
  loadDocumentCorrection,
  loadDocumentCorrections,
  type DocumentRow,
} from './document.loaders.js';
import {
  Document,
  DocumentConnection,
  DocumentCorrection,
  DocumentCorrectionPayload,
  DocumentPayload,
  NodeLabel,
  WantedValue,
} from './document.type.js';

interface Corrected {
  document: DocumentRow | null;
  correction: CorrectionRow | null;
}

@Resolver(() => Document)
export class DocumentResolver {
  @Query(() => Document, { nullable: true, description: 'A document, by its id.' })
  document(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<DocumentRow | null> {
    return loadDocument.find(context, id);
  }

  @Query(() => DocumentConnection, { description: 'Stored documents, newest first.' })
  documents(@Args(() => DocumentsArgs) args: DocumentsArgs, @Ctx() { db }: Context): Promise<Connection<DocumentRow>> {
    const where = {
      ...(args.domain != null && { domain: { name: storableText(args.domain) } }),
      ...(args.source != null && { source: storableText(args.source) }),
      ...(args.reviewed != null && { corrections: { [args.reviewed ? 'some' : 'none']: { undoneAt: null } } }),
    };
    return pageById(args, {
      find: (slice) => db.document.findMany({ ...LISTED, ...slice, where: { ...where, ...slice.where } }),
      count: () => db.document.count({ where }),
      newestFirst: true,
    });
  }

  @Mutation(() => DocumentPayload, {
    description: 'Stores an XML or HTML document. The same content again is the same document.',
  })
  addDocument(
    @Arg('input', () => AddDocumentInput) input: AddDocumentInput,
    @Ctx() context: Context,
  ): PayloadOf<{ document: DocumentRow | null }> {
    return payload(async () => {
      const id = await addDocument(
        context.services,
        { ...input, answers: nodeAnswersOf(input, !input.partial) },
        context.actor,
      );
      return { document: await loadDocument(context, id) };
    });
  }

  @Mutation(() => DocumentCorrectionPayload, {
    description: 'Corrects nodes of a document. The correction outranks every version, and teaches the next.',
  })
  annotateDocument(
    @Arg('input', () => AnnotateDocumentInput) input: AnnotateDocumentInput,
    @Ctx() context: Context,
  ): PayloadOf<Corrected> {
    return payload(async () => {
      const document = await loadDocument.require(context, input.documentId);
      const answers = nodeAnswersOf(input, input.complete ?? false);
      if (!answers) throw new InputError('Give `labels` or `values`.');
      return { document, correction: await annotateDocument(context.services, document.id, answers, context.actor) };
    });
  }

  @Mutation(() => DocumentCorrectionPayload, {
    description: 'Says that every node of a document is served rightly. Such documents are what the gate judges by.',
  })
  confirmDocument(
    @Arg('input', () => DocumentInput) { documentId }: DocumentInput,
    @Ctx() context: Context,
  ): PayloadOf<Corrected> {
    return payload(async () => {
      const document = await loadDocument.require(context, documentId);
      return {
        document,
        correction: await confirmDocument(context.services, document.id, document.domain.name, context.actor),
      };
    });
  }

  @Mutation(() => DocumentCorrectionPayload, {
    description: 'Undoes a correction of a document. It stays in the history, and teaches no later version.',
  })
  undoDocumentCorrection(
    @Arg('input', () => UndoDocumentCorrectionInput) { correctionId }: UndoDocumentCorrectionInput,
    @Ctx() context: Context,
  ): PayloadOf<Corrected> {
    return payload(async () => {
      const { id, documentId } = await loadDocumentCorrection.require(context, correctionId);
      await context.services.store.write((tx) => undoNodeAnswers(tx, id, context.actor));
      return {
        document: await loadDocument(context, documentId),
        correction: await loadDocumentCorrection(context, id),
      };
    });
  }

  @Mutation(() => DocumentPayload, { description: 'Deletes a document with its corrections.' })
  deleteDocument(
    @Arg('input', () => DocumentInput) { documentId }: DocumentInput,
    @Ctx() { services }: Context,
  ): PayloadOf<object> {
    return payload(async () => {
      await services.store.write((tx) => deleteDocument(tx, fromGlobalId('Document', documentId)));
      return {};
    });
  }

  @FieldResolver(() => [DocumentCorrection], {
    description: 'What people have said about it, undone or not, newest first.',
  })
  corrections(@Root() { id }: DocumentRow, @Ctx() context: Context): Promise<CorrectionRow[]> {
    return loadDocumentCorrections(context, id);
  }
}

function answersIn({ answers }: CorrectionRow): NodeAnswers {
  return answers as unknown as NodeAnswers;
}

@Resolver(() => DocumentCorrection)
export class DocumentCorrectionResolver {
  @FieldResolver(() => [NodeLabel], { description: 'The labels that it gives by XPath.' })
  labels(@Root() correction: CorrectionRow): NodeLabel[] {
    return answersIn(correction).labels;
  }

  @FieldResolver(() => [WantedValue], { description: 'The labels that it gives by wanted text.' })
  values(@Root() correction: CorrectionRow): WantedValue[] {
    return answersIn(correction).values;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it says that no other node has a label.' })
  complete(@Root() correction: CorrectionRow): boolean {
    return answersIn(correction).complete;
  }
}

@Resolver(() => Domain)
export class DomainLabelsResolver {
  @FieldResolver(() => [String], {
    description: 'The node labels that its production TREE model can give, and those that people have given.',
  })
  nodeLabels(@Root() domain: DomainRow, @Ctx() { db }: Context): Promise<string[]> {
    return knownLabels(db, domain);
  }
}
