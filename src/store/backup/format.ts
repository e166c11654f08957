// A backup is gzipped JSON lines: a header; each table's heading and then its rows; the queues' unfinished messages;
// and an end. A value is null or PostgreSQL's own text for it, which every version reads; bytes are in base64.
import { z } from 'zod';

export const BACKUP_FORMAT = 1;

/** What every format starts with. */
export const signatureSchema = z.object({ formlex: z.literal('backup'), format: z.int().positive() });

export const headerSchema = signatureSchema.extend({
  createdAt: z.iso.datetime(),
  /** The shape of the tables: a later release builds these, loads the rows, and then applies its newer ones. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

const messageSchema = z.object({
  id: z.uuid(),
  data: z.record(z.string(), z.unknown()).optional(),
  priority: z.int32(),
  startAfter: z.iso.datetime({ offset: true }),
  singletonKey: z.string().optional(),
  group: z.object({ id: z.string().min(1) }).optional(),
});

export const rowSchema = z.array(z.string().nullable());

export const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('table'), name: z.string(), columns: z.array(z.string()).min(1) }),
  z.object({ type: z.literal('message'), queue: z.string(), message: messageSchema }),
  z.object({ type: z.literal('end'), rows: z.int(), messages: z.int() }),
]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupRow = z.infer<typeof rowSchema>;
export type BackupEntry = z.infer<typeof entrySchema>;
export type QueuedMessage = Extract<BackupEntry, { type: 'message' }>;

export interface BackupTotals {
  rows: number;
  messages: number;
}
