import {
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  Kind,
  type DocumentNode,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { createRequire } from 'node:module';
import type { ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { getOrInsert } from '../../common/collections.js';
import { checkLimit } from '../../common/limits.js';
import { DEFAULT_PAGE_SIZE } from '../core/connection.js';

// Its ES module loads a second copy of graphql, whose types are not those of the schema.
const { getComplexity } = createRequire(import.meta.url)(
  'graphql-query-complexity',
) as typeof import('graphql-query-complexity');

/** What a list with no `first` is taken to hold. */
const USUAL_LIST_LENGTH = 10;

interface SizedQuery {
  schema: GraphQLSchema;
  /** Already validated. */
  document: DocumentNode;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

/** Refuses a query that is too deep or too costly, before any of it runs. */
export function checkQuerySize({ schema, document, operationName, variables }: SizedQuery): void {
  checkLimit('queryDepth', depthOf(document));
  const options = { operationName: operationName ?? undefined, variables: variables ?? undefined };
  checkLimit('queryCost', getComplexity({ schema, query: document, estimators: [costOf], ...options }));
}

function costOf({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const result = getNamedType(field.type);
  if (isLeafType(result)) return 1;
  const asked = Math.max(0, args.first ?? args.last ?? NaN);
  if (result.name.endsWith('Connection'))
    return 1 + (Number.isNaN(asked) ? DEFAULT_PAGE_SIZE : asked) * childComplexity;
  const isList = isListType(getNullableType(field.type)) && !type.name.endsWith('Connection');
  return 1 + (isList ? (Number.isNaN(asked) ? USUAL_LIST_LENGTH : asked) : 1) * childComplexity;
}

function depthOf({ definitions }: DocumentNode): number {
  const fragments = new Map(
    definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION).map((each) => [each.name.value, each]),
  );
  const known = new Map<SelectionSetNode, number>();
  const depthWithin = (set: SelectionSetNode | undefined): number => {
    if (!set) return 0;
    return getOrInsert(known, set, () => {
      const depths = set.selections.map((selection) => {
        if (selection.kind === Kind.FRAGMENT_SPREAD)
          return depthWithin(fragments.get(selection.name.value)?.selectionSet);
        return depthWithin(selection.selectionSet) + (selection.kind === Kind.FIELD ? 1 : 0);
      });
      return Math.max(...depths);
    });
  };
  return Math.max(...definitions.map((each) => ('selectionSet' in each ? depthWithin(each.selectionSet) : 0)));
}
