// The library: all that `import … from 'formlex'` gives.
export { FormlexError } from '../common/errors.js';

export { extract, Extractor, type ExtractInput, type ExtractorOptions, type Outcome } from './extractor.js';
export type { ExtractedField, ExtractedForm, ExtractedPage } from './analyse.js';
export { captureScript } from '../render/capture-script.js';
export type { RenderOptions } from '../render/options.js';
export type { Snapshot, Step } from '../snapshot/types.js';

export { readModel, writeModel, type Model, type ModelKind } from './model-file.js';
export { readExamples, type NamedExample } from './examples.js';
export { trainLabelModel, trainTypeModel, type TrainingOptions } from './train-model.js';
export { evaluateForms, evaluateTrees, type Evaluation } from './evaluate.js';
export type { Answer, Example } from '../labels/types.js';

export { typesOf } from '../matching/types/model.js';
export { withTypes } from '../matching/types/with-types.js';
export { findField, type FoundField } from '../matching/find-field.js';
export { matchFields, type Correspondence, type MatchOptions } from '../matching/match-fields.js';
export { matchOptions } from '../matching/match-options.js';
export { correspondencesToCsv } from '../matching/correspondences-csv.js';
export { buildSchema } from '../matching/concepts/build-schema.js';
export { conceptOf } from '../matching/concepts/concept-of.js';
export { joinForms } from '../matching/concepts/join-forms.js';
export { jsonSchemaOf } from '../matching/concepts/json-schema.js';
export type { Concept, ConceptForm, ConceptVerdict, MediatedSchema } from '../matching/concepts/types.js';
export type { Field, Verdict } from '../matching/field.js';

export { parseDocument } from '../trees/document.js';
export { readTreeExamples } from '../trees/document-files.js';
export { treeExamplesOf, type TreeExample } from '../trees/examples.js';
export { labelTree, type TreeLabelling } from '../trees/label.js';
export type { TreeModel } from '../trees/model.js';
export type { TreeDocument, TreeNode } from '../trees/node.js';
export { pathMappingOf } from '../trees/path-mapping.js';
export { listNodes } from '../trees/paths.js';
export { recordOf, type TreeRecord } from '../trees/record.js';
export { targetXmlOf } from '../trees/target-xml.js';
export { trainTree, type TreeOptions } from '../trees/train.js';
