import { z } from 'zod';
import type { Answer } from '../labels/types.js';
import { reportedFields } from '../snapshot/reported-fields.js';
import type { Scope, Snapshot } from '../snapshot/types.js';

const goldFieldSchema = z.object({
  xpath: z.string().trim().min(1),
  /** The frames and shadow roots that `xpath` is within. */
  path: z.array(z.object({ kind: z.enum(['frame', 'shadow']), xpath: z.string() })).optional(),
  /** Tells apart fields that take the same place in different states of a dynamic form. */
  fingerprint: z.string().optional(),
  kind: z.string().optional(),
  label: z.string().nullable().optional(),
  accept: z.array(z.string()).optional(),
  group: z.string().nullable().optional(),
  type: z.string().nullable().optional(),
});

/** A line of a gold file. */
export const goldPageSchema = z
  .object({
    /** A URL, or a path relative to the gold file. */
    page: z.string().min(1).optional(),
    /** Stands in for the page: a snapshot itself, or the path of its file. */
    snapshot: z.union([z.string().min(1), z.record(z.string(), z.unknown())]).optional(),
    /** The key that a server stores the page under. */
    key: z.string().min(1).optional(),
    source: z.string().optional(),
    site: z.string().optional(),
    styled: z.boolean().optional(),
    fields: z.array(goldFieldSchema),
  })
  .refine((gold) => gold.page !== undefined || gold.snapshot !== undefined, 'needs a "page" or a "snapshot"');

export type GoldField = z.infer<typeof goldFieldSchema>;
export type GoldPage = z.infer<typeof goldPageSchema>;

/** The same for `/HTML/body/input` and `/html[1]/body[1]/input[1]`. */
function placeOf({ path = [], xpath }: { path?: Scope[]; xpath: string }): string {
  return [...path.map((scope) => scope.xpath), xpath]
    .map((part) => part.toLowerCase().replace(/(?<=[^/\]])(?=\/|$)/g, '[1]'))
    .join(' ');
}

/** A gold field that the snapshot lacks is kept under its XPath, so that it counts as missed. */
export function answersOf(gold: Pick<GoldPage, 'fields'>, snapshot: Snapshot): Map<string, Answer> {
  const fields = reportedFields(snapshot).map(({ field }) => field);
  const fingerprints = new Set(fields.map((field) => field.fingerprint));
  const byPlace = new Map(fields.toReversed().map((field) => [placeOf(field), field.fingerprint]));
  return new Map(
    gold.fields.map(({ xpath, path, fingerprint, kind: _kind, ...answer }) => [
      fingerprint && fingerprints.has(fingerprint) ? fingerprint : (byPlace.get(placeOf({ path, xpath })) ?? xpath),
      answer,
    ]),
  );
}

export function goldFieldsOf(snapshot: Snapshot, answers: Map<string, Answer>): GoldField[] {
  return reportedFields(snapshot).flatMap(({ field: { xpath, path, fingerprint, kind } }) => {
    const answer = answers.get(fingerprint);
    return answer ? { xpath, ...(path.length > 0 && { path }), fingerprint, kind, ...answer } : [];
  });
}
