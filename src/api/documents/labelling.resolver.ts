import { GraphQLJSON } from 'graphql-scalars';
import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { ServedNode } from '../../jobs/documents/document-tasks.js';
import { labelStored, labelUnstored, mapSource, type Labelling as Planned } from '../../jobs/documents/documents.js';
import type { Version } from '../../registry/version.js';
import { pageByNumber, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { loadVersion } from '../versions/version.loaders.js';
import { ModelVersion } from '../versions/version.type.js';
import { LabelDocumentArgs, LabellingArgs, NodesArgs, PathMappingArgs } from './document.input.js';
import type { DocumentRow } from './document.loaders.js';
import { Document, DocumentNodeConnection, Labelling, MappedPath } from './document.type.js';

@Resolver(() => Labelling)
export class LabellingResolver {
  @Query(() => Labelling, { description: 'Labels a document without storing it.' })
  labelDocument(
    @Args(() => LabelDocumentArgs) args: LabelDocumentArgs,
    @Ctx() { services }: Context,
  ): Promise<Planned> {
    return labelUnstored(services, args);
  }

  @Query(() => [MappedPath], {
    description: "The mapping from a source's paths to the domain's labels, the most confident first for each path.",
  })
  pathMapping(@Args(() => PathMappingArgs) args: PathMappingArgs, @Ctx() { services }: Context): Promise<MappedPath[]> {
    return mapSource(services, args);
  }

  @FieldResolver(() => ModelVersion, {
    nullable: true,
    description: 'The version that labels it. With none, only corrections do.',
  })
  async modelVersion(@Root() { versionId }: Planned, @Ctx() context: Context): Promise<Version | null> {
    return versionId === null ? null : loadVersion(context, versionId);
  }

  @FieldResolver(() => DocumentNodeConnection, { description: 'Its nodes in document order, each after its parent.' })
  nodes(
    @Root() { order }: Planned,
    @Args(() => NodesArgs) args: NodesArgs,
    @Ctx() { services }: Context,
  ): Promise<Connection<ServedNode>> {
    let count = 0;
    return pageByNumber(args, 'place', {
      count: () => count,
      find: async ({
        where: {
          place: { gt: after = -1, lt: before = Infinity },
        },
        orderBy,
        take,
      }) => {
        const range = { labelledOnly: args.labelledOnly, after, before, take, fromEnd: orderBy.place === 'desc' };
        const { total, nodes } = await services.threads.run('labelledNodes', { ...order, ...range });
        count = total;
        return nodes;
      },
    });
  }

  @FieldResolver(() => GraphQLJSON, {
    description: 'The texts of its labelled nodes by label, nested as in the document.',
  })
  record(@Root() { order }: Planned, @Ctx() { services }: Context): Promise<object> {
    return services.threads.run('labelledRecord', order);
  }

  @FieldResolver(() => String, { description: 'The document in the target schema: an element for each labelled node.' })
  xml(@Root() { order }: Planned, @Ctx() { services }: Context): Promise<string> {
    return services.threads.run('labelledXml', order);
  }
}

@Resolver(() => Document)
export class DocumentLabellingResolver {
  @FieldResolver(() => Labelling, {
    description: 'Its labels. They are worked out when asked for, and so follow every promotion.',
  })
  labelling(
    @Root() { id, domain }: DocumentRow,
    @Args(() => LabellingArgs) args: LabellingArgs,
    @Ctx() { db }: Context,
  ): Promise<Planned> {
    return labelStored(db, id, { ...args, domain: domain.name });
  }
}
