import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { enforceRoles } from './access/enforce-roles.js';
import { BatchPageResolver, BatchResolver } from './batches/batch.resolver.js';
import { NodeResolver } from './core/node.js';
import { DomainResolver } from './domains/domain.resolver.js';
import { CandidateResolver } from './elements/candidate.resolver.js';
import { ElementResolver } from './elements/element.resolver.js';
import { FormResolver } from './forms/form.resolver.js';
import { ExtractionResolver } from './pages/extraction.resolver.js';
import { FieldChangeResolver, PageChangeResolver } from './pages/page-change.resolver.js';
import { PageResolver } from './pages/page.resolver.js';
import { JobResolver } from './jobs/job.resolver.js';
import { KeyResolver } from './keys/key.resolver.js';
import { WebhookResolver } from './webhooks/webhook.resolver.js';

const RESOLVERS = [
  NodeResolver,
  DomainResolver,
  ExtractionResolver,
  PageResolver,
  PageChangeResolver,
  FieldChangeResolver,
  FormResolver,
  ElementResolver,
  CandidateResolver,
  BatchResolver,
  BatchPageResolver,
  JobResolver,
  KeyResolver,
  WebhookResolver,
] as const;

export function buildApiSchema(): GraphQLSchema {
  // type-graphql demands a PubSub, though every subscription brings its own stream of the store's events.
  return enforceRoles(buildSchemaSync({ resolvers: RESOLVERS, pubSub: {} as PubSub }));
}
