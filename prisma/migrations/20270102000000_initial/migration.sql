-- CreateEnum
CREATE TYPE "Role" AS ENUM ('READER', 'EDITOR', 'ADMIN');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('ACCEPTED', 'REJECTED');

-- CreateEnum
CREATE TYPE "DocumentFormat" AS ENUM ('xml', 'html');

-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "ModelKind" AS ENUM ('LABELS', 'FIELD_TYPES', 'TREE');

-- CreateEnum
CREATE TYPE "VersionOrigin" AS ENUM ('SHIPPED', 'TRAINED', 'IMPORTED');

-- CreateEnum
CREATE TYPE "SourceRole" AS ENUM ('LEARNED', 'VOCABULARY', 'HELD_OUT');

-- CreateEnum
CREATE TYPE "MoveReason" AS ENUM ('SHIPPED', 'PROMOTED', 'FORCED', 'ROLLED_BACK', 'SET', 'REMOVED');

-- CreateEnum
CREATE TYPE "ChangeOutcome" AS ENUM ('MENDED', 'BROKEN', 'STILL_WRONG', 'STILL_RIGHT', 'UNKNOWN');

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "hash" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MediatedSchema" (
    "domainId" UUID NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "distinctForms" INTEGER NOT NULL DEFAULT 0,
    "placedForms" INTEGER NOT NULL DEFAULT 0,
    "builtForms" INTEGER NOT NULL DEFAULT 0,
    "changedForms" INTEGER NOT NULL DEFAULT 0,
    "judged" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "MediatedSchema_pkey" PRIMARY KEY ("domainId")
);

-- CreateTable
CREATE TABLE "Concept" (
    "id" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "named" BOOLEAN NOT NULL DEFAULT false,
    "curated" BOOLEAN NOT NULL,
    "forms" INTEGER NOT NULL,
    "synonyms" TEXT[],
    "values" TEXT[],
    "kind" TEXT NOT NULL,
    "type" TEXT,
    "memory" JSON NOT NULL,
    "successorId" UUID,

    CONSTRAINT "Concept_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ConceptMember" (
    "elementId" UUID NOT NULL,
    "conceptId" UUID NOT NULL,

    CONSTRAINT "ConceptMember_pkey" PRIMARY KEY ("elementId")
);

-- CreateTable
CREATE TABLE "MemberVerdict" (
    "id" UUID NOT NULL,
    "elementId" UUID NOT NULL,
    "conceptId" UUID NOT NULL,
    "verdict" "Verdict" NOT NULL,
    "author" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "MemberVerdict_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PairVerdict" (
    "id" UUID NOT NULL,
    "leftId" UUID NOT NULL,
    "rightId" UUID NOT NULL,
    "verdict" "Verdict" NOT NULL,
    "author" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PairVerdict_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" UUID NOT NULL,
    "elementId" UUID NOT NULL,
    "formId" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "snapshotId" UUID NOT NULL,
    "answer" JSON NOT NULL,
    "previous" JSON NOT NULL,
    "imported" BOOLEAN NOT NULL,
    "author" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undoneBy" TEXT,
    "undoneAt" TIMESTAMP(3),

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Document" (
    "id" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "digest" TEXT NOT NULL,
    "name" TEXT,
    "source" TEXT,
    "format" "DocumentFormat" NOT NULL,
    "content" BYTEA NOT NULL,
    "nodeCount" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DocumentCorrection" (
    "id" UUID NOT NULL,
    "documentId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "answers" JSON NOT NULL,
    "author" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "undoneBy" TEXT,
    "undoneAt" TIMESTAMP(3),

    CONSTRAINT "DocumentCorrection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Form" (
    "id" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "purpose" TEXT NOT NULL,
    "signature" TEXT,
    "details" JSON NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "unplaced" BOOLEAN NOT NULL DEFAULT true,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Form_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Element" (
    "id" UUID NOT NULL,
    "formId" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT,
    "details" JSON NOT NULL,
    "answer" JSONB,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Element_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mapping" (
    "elementId" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "prediction" JSON NOT NULL,
    "label" TEXT,
    "type" TEXT,
    "confidence" DOUBLE PRECISION NOT NULL,
    "labelVersionId" UUID NOT NULL,
    "typeVersionId" UUID NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Mapping_pkey" PRIMARY KEY ("elementId")
);

-- CreateTable
CREATE TABLE "CandidateMappings" (
    "elementId" UUID NOT NULL,
    "ranked" JSON NOT NULL,

    CONSTRAINT "CandidateMappings_pkey" PRIMARY KEY ("elementId")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'QUEUED',
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "input" JSON NOT NULL,
    "result" JSON,
    "errorCode" TEXT,
    "error" TEXT,
    "domainId" UUID,
    "modelVersionId" UUID,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startedAt" TIMESTAMP(3),
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" UUID NOT NULL,
    "total" INTEGER NOT NULL,
    "succeeded" INTEGER NOT NULL DEFAULT 0,
    "failed" INTEGER NOT NULL DEFAULT 0,
    "cancelled" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BatchPage" (
    "batchId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "lane" INTEGER NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'QUEUED',
    "notBefore" TIMESTAMP(3),
    "host" TEXT,
    "fileName" TEXT,
    "domain" TEXT NOT NULL,
    "url" TEXT,
    "key" TEXT,
    "request" BYTEA,
    "secrets" JSON,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "errorCode" TEXT,
    "error" TEXT,
    "pageId" UUID,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "BatchPage_pkey" PRIMARY KEY ("batchId","position")
);

-- CreateTable
CREATE TABLE "HostTurn" (
    "host" TEXT NOT NULL,
    "nextAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "HostTurn_pkey" PRIMARY KEY ("host")
);

-- CreateTable
CREATE TABLE "Model" (
    "id" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "kind" "ModelKind" NOT NULL,
    "lastNumber" INTEGER NOT NULL DEFAULT 0,
    "shippedFiles" TEXT[],

    CONSTRAINT "Model_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelVersion" (
    "id" UUID NOT NULL,
    "modelId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "origin" "VersionOrigin" NOT NULL,
    "checksum" TEXT NOT NULL,
    "algorithm" TEXT NOT NULL,
    "parameters" JSON NOT NULL,
    "seed" DOUBLE PRECISION NOT NULL,
    "description" TEXT NOT NULL,
    "credit" TEXT NOT NULL,
    "tags" JSONB NOT NULL DEFAULT '[]',
    "assessment" JSON,
    "classes" TEXT[],
    "simpsonIndex" DOUBLE PRECISION,
    "parentId" UUID,
    "parentName" TEXT,
    "baseId" UUID,
    "baseName" TEXT,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" TIMESTAMP(3),

    CONSTRAINT "ModelVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelFile" (
    "versionId" UUID NOT NULL,
    "data" BYTEA NOT NULL,
    "decisionTree" TEXT,

    CONSTRAINT "ModelFile_pkey" PRIMARY KEY ("versionId")
);

-- CreateTable
CREATE TABLE "VocabularyTerm" (
    "versionId" UUID NOT NULL,
    "rank" INTEGER NOT NULL,
    "stem" TEXT NOT NULL,
    "frequency" DOUBLE PRECISION NOT NULL,
    "singletonFrequency" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "VocabularyTerm_pkey" PRIMARY KEY ("versionId","rank")
);

-- CreateTable
CREATE TABLE "TrainingSource" (
    "versionId" UUID NOT NULL,
    "sourceId" UUID NOT NULL,
    "role" "SourceRole" NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "correctionIds" UUID[],

    CONSTRAINT "TrainingSource_pkey" PRIMARY KEY ("versionId","sourceId")
);

-- CreateTable
CREATE TABLE "ModelAlias" (
    "modelId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "versionId" UUID NOT NULL,

    CONSTRAINT "ModelAlias_pkey" PRIMARY KEY ("modelId","name")
);

-- CreateTable
CREATE TABLE "AliasMove" (
    "id" UUID NOT NULL,
    "modelId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "alias" TEXT NOT NULL,
    "fromNumber" INTEGER,
    "toNumber" INTEGER,
    "reason" "MoveReason" NOT NULL,
    "note" TEXT,
    "actor" TEXT NOT NULL,
    "movedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AliasMove_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Comparison" (
    "id" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "fromId" UUID NOT NULL,
    "toId" UUID NOT NULL,
    "summary" JSON,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Comparison_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AnswerChange" (
    "comparisonId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "sourceId" UUID NOT NULL,
    "item" TEXT NOT NULL,
    "elementId" UUID,
    "aspect" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT,
    "wanted" TEXT,
    "outcome" "ChangeOutcome" NOT NULL,

    CONSTRAINT "AnswerChange_pkey" PRIMARY KEY ("comparisonId","position")
);

-- CreateTable
CREATE TABLE "Domain" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "pageCount" INTEGER NOT NULL DEFAULT 0,
    "formCount" INTEGER NOT NULL DEFAULT 0,
    "elementCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Domain_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Page" (
    "id" UUID NOT NULL,
    "domainId" UUID NOT NULL,
    "identity" TEXT NOT NULL,
    "key" TEXT,
    "url" TEXT,
    "fileName" TEXT,
    "finalUrl" TEXT,
    "site" TEXT,
    "title" TEXT NOT NULL,
    "lang" TEXT NOT NULL,
    "unexplored" TEXT[],
    "snapshotId" UUID NOT NULL,
    "digest" TEXT NOT NULL,
    "labelVersionId" UUID NOT NULL,
    "typeVersionId" UUID NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "extractedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Page_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Snapshot" (
    "id" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "data" BYTEA NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Snapshot_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Picture" (
    "pageId" UUID NOT NULL,
    "state" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("pageId","state")
);

-- CreateTable
CREATE TABLE "PageChange" (
    "id" UUID NOT NULL,
    "pageId" UUID NOT NULL,
    "fields" JSON NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PageChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "domain" TEXT,
    "secret" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" UUID NOT NULL,
    "webhookId" UUID NOT NULL,
    "event" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'QUEUED',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "responseStatus" INTEGER,
    "error" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");

-- CreateIndex
CREATE INDEX "Concept_domainId_forms_id_idx" ON "Concept"("domainId", "forms" DESC, "id");

-- CreateIndex
CREATE INDEX "Concept_successorId_idx" ON "Concept"("successorId");

-- CreateIndex
CREATE INDEX "ConceptMember_conceptId_elementId_idx" ON "ConceptMember"("conceptId", "elementId");

-- CreateIndex
CREATE INDEX "MemberVerdict_conceptId_idx" ON "MemberVerdict"("conceptId");

-- CreateIndex
CREATE UNIQUE INDEX "MemberVerdict_elementId_conceptId_key" ON "MemberVerdict"("elementId", "conceptId");

-- CreateIndex
CREATE INDEX "PairVerdict_rightId_idx" ON "PairVerdict"("rightId");

-- CreateIndex
CREATE UNIQUE INDEX "PairVerdict_leftId_rightId_key" ON "PairVerdict"("leftId", "rightId");

-- CreateIndex
CREATE INDEX "Correction_formId_idx" ON "Correction"("formId");

-- CreateIndex
CREATE INDEX "Correction_domainId_id_idx" ON "Correction"("domainId", "id");

-- CreateIndex
CREATE INDEX "Correction_snapshotId_idx" ON "Correction"("snapshotId");

-- CreateIndex
CREATE UNIQUE INDEX "Correction_elementId_sequence_key" ON "Correction"("elementId", "sequence");

-- CreateIndex
CREATE INDEX "Document_domainId_id_idx" ON "Document"("domainId", "id");

-- CreateIndex
CREATE INDEX "Document_domainId_source_idx" ON "Document"("domainId", "source");

-- CreateIndex
CREATE UNIQUE INDEX "Document_domainId_digest_key" ON "Document"("domainId", "digest");

-- CreateIndex
CREATE UNIQUE INDEX "DocumentCorrection_documentId_sequence_key" ON "DocumentCorrection"("documentId", "sequence");

-- CreateIndex
CREATE INDEX "Form_signature_idx" ON "Form"("signature");

-- CreateIndex
CREATE INDEX "Form_domainId_id_idx" ON "Form"("domainId", "id");

-- CreateIndex
CREATE INDEX "Form_domainId_unplaced_idx" ON "Form"("domainId", "unplaced");

-- CreateIndex
CREATE INDEX "Form_updatedAt_idx" ON "Form"("updatedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Form_pageId_fingerprint_key" ON "Form"("pageId", "fingerprint");

-- CreateIndex
CREATE INDEX "Element_formId_idx" ON "Element"("formId");

-- CreateIndex
CREATE INDEX "Element_domainId_id_idx" ON "Element"("domainId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Element_pageId_fingerprint_key" ON "Element"("pageId", "fingerprint");

-- CreateIndex
CREATE INDEX "Mapping_domainId_confidence_idx" ON "Mapping"("domainId", "confidence");

-- CreateIndex
CREATE INDEX "Mapping_labelVersionId_idx" ON "Mapping"("labelVersionId");

-- CreateIndex
CREATE INDEX "Mapping_typeVersionId_idx" ON "Mapping"("typeVersionId");

-- CreateIndex
CREATE INDEX "Job_domainId_id_idx" ON "Job"("domainId", "id");

-- CreateIndex
CREATE INDEX "Job_state_id_idx" ON "Job"("state", "id");

-- CreateIndex
CREATE INDEX "Job_modelVersionId_idx" ON "Job"("modelVersionId");

-- CreateIndex
CREATE INDEX "Batch_finishedAt_idx" ON "Batch"("finishedAt");

-- CreateIndex
CREATE INDEX "BatchPage_batchId_lane_state_position_idx" ON "BatchPage"("batchId", "lane", "state", "position");

-- CreateIndex
CREATE INDEX "BatchPage_pageId_idx" ON "BatchPage"("pageId");

-- CreateIndex
CREATE UNIQUE INDEX "Model_domainId_kind_key" ON "Model"("domainId", "kind");

-- CreateIndex
CREATE UNIQUE INDEX "ModelVersion_modelId_number_key" ON "ModelVersion"("modelId", "number");

-- CreateIndex
CREATE INDEX "ModelAlias_versionId_idx" ON "ModelAlias"("versionId");

-- CreateIndex
CREATE UNIQUE INDEX "AliasMove_modelId_sequence_key" ON "AliasMove"("modelId", "sequence");

-- CreateIndex
CREATE INDEX "Comparison_domainId_toId_idx" ON "Comparison"("domainId", "toId");

-- CreateIndex
CREATE INDEX "AnswerChange_elementId_idx" ON "AnswerChange"("elementId");

-- CreateIndex
CREATE UNIQUE INDEX "Domain_name_key" ON "Domain"("name");

-- CreateIndex
CREATE INDEX "Page_domainId_id_idx" ON "Page"("domainId", "id");

-- CreateIndex
CREATE INDEX "Page_url_idx" ON "Page" USING HASH ("url");

-- CreateIndex
CREATE UNIQUE INDEX "Page_domainId_identity_key" ON "Page"("domainId", "identity");

-- CreateIndex
CREATE INDEX "Snapshot_pageId_idx" ON "Snapshot"("pageId");

-- CreateIndex
CREATE INDEX "PageChange_pageId_id_idx" ON "PageChange"("pageId", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON "WebhookDelivery"("webhookId", "id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_finishedAt_idx" ON "WebhookDelivery"("finishedAt");

-- AddForeignKey
ALTER TABLE "MediatedSchema" ADD CONSTRAINT "MediatedSchema_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Concept" ADD CONSTRAINT "Concept_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Concept" ADD CONSTRAINT "Concept_successorId_fkey" FOREIGN KEY ("successorId") REFERENCES "Concept"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConceptMember" ADD CONSTRAINT "ConceptMember_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConceptMember" ADD CONSTRAINT "ConceptMember_conceptId_fkey" FOREIGN KEY ("conceptId") REFERENCES "Concept"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemberVerdict" ADD CONSTRAINT "MemberVerdict_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemberVerdict" ADD CONSTRAINT "MemberVerdict_conceptId_fkey" FOREIGN KEY ("conceptId") REFERENCES "Concept"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairVerdict" ADD CONSTRAINT "PairVerdict_leftId_fkey" FOREIGN KEY ("leftId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairVerdict" ADD CONSTRAINT "PairVerdict_rightId_fkey" FOREIGN KEY ("rightId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correction" ADD CONSTRAINT "Correction_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correction" ADD CONSTRAINT "Correction_snapshotId_fkey" FOREIGN KEY ("snapshotId") REFERENCES "Snapshot"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Document" ADD CONSTRAINT "Document_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DocumentCorrection" ADD CONSTRAINT "DocumentCorrection_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Form" ADD CONSTRAINT "Form_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Form" ADD CONSTRAINT "Form_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Element" ADD CONSTRAINT "Element_formId_fkey" FOREIGN KEY ("formId") REFERENCES "Form"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mapping" ADD CONSTRAINT "Mapping_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mapping" ADD CONSTRAINT "Mapping_labelVersionId_fkey" FOREIGN KEY ("labelVersionId") REFERENCES "ModelVersion"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mapping" ADD CONSTRAINT "Mapping_typeVersionId_fkey" FOREIGN KEY ("typeVersionId") REFERENCES "ModelVersion"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CandidateMappings" ADD CONSTRAINT "CandidateMappings_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_modelVersionId_fkey" FOREIGN KEY ("modelVersionId") REFERENCES "ModelVersion"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchPage" ADD CONSTRAINT "BatchPage_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchPage" ADD CONSTRAINT "BatchPage_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Model" ADD CONSTRAINT "Model_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelVersion" ADD CONSTRAINT "ModelVersion_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelFile" ADD CONSTRAINT "ModelFile_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "VocabularyTerm" ADD CONSTRAINT "VocabularyTerm_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrainingSource" ADD CONSTRAINT "TrainingSource_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelAlias" ADD CONSTRAINT "ModelAlias_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelAlias" ADD CONSTRAINT "ModelAlias_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AliasMove" ADD CONSTRAINT "AliasMove_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comparison" ADD CONSTRAINT "Comparison_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comparison" ADD CONSTRAINT "Comparison_fromId_fkey" FOREIGN KEY ("fromId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comparison" ADD CONSTRAINT "Comparison_toId_fkey" FOREIGN KEY ("toId") REFERENCES "ModelVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnswerChange" ADD CONSTRAINT "AnswerChange_comparisonId_fkey" FOREIGN KEY ("comparisonId") REFERENCES "Comparison"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnswerChange" ADD CONSTRAINT "AnswerChange_elementId_fkey" FOREIGN KEY ("elementId") REFERENCES "Element"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Page" ADD CONSTRAINT "Page_domainId_fkey" FOREIGN KEY ("domainId") REFERENCES "Domain"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Snapshot" ADD CONSTRAINT "Snapshot_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PageChange" ADD CONSTRAINT "PageChange_pageId_fkey" FOREIGN KEY ("pageId") REFERENCES "Page"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WebhookDelivery" ADD CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;
