import { correspondencesToCsv } from '../../matching/correspondences-csv.js';
import type { IdentifiedField } from '../../matching/field.js';
import { toGlobalId } from '../../store/global-id.js';
import type { Services } from '../services.js';
import { matchForms } from './match-stored.js';

/** Two stored forms' correspondences as CSV. A `threshold` takes every pair that reaches it, unless it was rejected. */
export async function exportCorrespondences(
  services: Services,
  [leftId, rightId]: [string, string],
  { top, threshold }: { top?: number | null; threshold?: number | null },
): Promise<string> {
  const matches = await matchForms(services, leftId, rightId, top ?? (threshold == null ? 0 : Infinity));
  const kept = matches.filter(
    ({ score, verdict }) => threshold == null || (score >= threshold && verdict !== 'REJECTED'),
  );
  const named = (field: IdentifiedField): IdentifiedField => ({ ...field, id: toGlobalId('Element', field.id) });
  return correspondencesToCsv(kept.map((match) => ({ ...match, left: named(match.left), right: named(match.right) })));
}
