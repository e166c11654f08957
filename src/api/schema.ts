import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { enforceRoles } from './access/enforce-roles.js';
import { BatchPageResolver, BatchResolver } from './batches/batch.resolver.js';
import {
  ComparisonResolver,
  AnswerChangeResolver,
  JobComparisonResolver,
  ModelComparisonsResolver,
} from './comparisons/comparison.resolver.js';
import { ConceptMutationsResolver } from './concepts/concept-mutations.resolver.js';
import { ConceptResolver, DomainConceptsResolver, ElementConceptResolver } from './concepts/concept.resolver.js';
import { CorrespondenceResolver } from './correspondences/correspondence.resolver.js';
import { NodeResolver } from './core/node.js';
import {
  CorrectionResolver,
  ElementCorrectionsResolver,
  DomainTypesResolver,
} from './corrections/correction.resolver.js';
import { GoldResolver } from './corrections/gold.resolver.js';
import { ReviewQueueResolver } from './corrections/review-queue.resolver.js';
import { DocumentResolver, DocumentCorrectionResolver, DomainLabelsResolver } from './documents/document.resolver.js';
import { LabellingResolver, DocumentLabellingResolver } from './documents/labelling.resolver.js';
import { DomainResolver } from './domains/domain.resolver.js';
import { CandidateResolver } from './elements/candidate.resolver.js';
import { ElementResolver } from './elements/element.resolver.js';
import { FormResolver } from './forms/form.resolver.js';
import { JobResolver } from './jobs/job.resolver.js';
import { KeyResolver } from './keys/key.resolver.js';
import { AliasResolver } from './models/alias.resolver.js';
import { ModelResolver, DomainModelsResolver } from './models/model.resolver.js';
import { ExtractionResolver } from './pages/extraction.resolver.js';
import { FieldChangeResolver, PageChangeResolver } from './pages/page-change.resolver.js';
import { PageResolver } from './pages/page.resolver.js';
import { VersionMutationsResolver } from './versions/version-mutations.resolver.js';
import {
  VersionResolver,
  VocabularyResolver,
  TrainingSourceResolver,
  JobVersionResolver,
  MappingVersionResolver,
} from './versions/version.resolver.js';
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
  CorrespondenceResolver,
  ConceptResolver,
  DomainConceptsResolver,
  ElementConceptResolver,
  ConceptMutationsResolver,
  BatchResolver,
  BatchPageResolver,
  JobResolver,
  KeyResolver,
  WebhookResolver,
  ComparisonResolver,
  AnswerChangeResolver,
  JobComparisonResolver,
  ModelComparisonsResolver,
  CorrectionResolver,
  ElementCorrectionsResolver,
  DomainTypesResolver,
  GoldResolver,
  ReviewQueueResolver,
  DocumentResolver,
  DocumentCorrectionResolver,
  DomainLabelsResolver,
  LabellingResolver,
  DocumentLabellingResolver,
  AliasResolver,
  ModelResolver,
  DomainModelsResolver,
  VersionMutationsResolver,
  VersionResolver,
  VocabularyResolver,
  TrainingSourceResolver,
  JobVersionResolver,
  MappingVersionResolver,
] as const;

export function buildApiSchema(): GraphQLSchema {
  // type-graphql demands a PubSub, though every subscription brings its own stream of the store's events.
  return enforceRoles(buildSchemaSync({ resolvers: RESOLVERS, pubSub: {} as PubSub }));
}
