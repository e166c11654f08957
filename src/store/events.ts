/** What can happen, by name. An event carries ids, not content: NOTIFY takes at most 8,000 bytes. */
export interface EventData {
  /** A job's state or progress moved. */
  'job.updated': { jobId: string };
  'job.finished': { jobId: string; kind: string; state: string };
  'batch.updated': { batchId: string };
  'batch.finished': { batchId: string; total: number; succeeded: number; failed: number; cancelled: number };
  /** A page's elements have new mappings: it is new, it changed, or another version labelled it. */
  'page.mapped': { pageId: string; domain: string };
  /** A page was extracted again, and its fields differ. */
  'page.changed': { pageId: string; domain: string; changeId: string; added: number; removed: number; changed: number };
  /** An API key was made or revoked. */
  'keys.changed': { keyId: string };
  /** An alias points at another version. A null number is no version. */
  'alias.moved': {
    moveId: string;
    domain: string;
    kind: string;
    alias: string;
    fromNumber: number | null;
    toNumber: number | null;
    reason: string;
    actor: string;
  };
}

export type EventName = keyof EventData;

export type StoreEvent<Name extends EventName = EventName> = { [N in Name]: { name: N } & EventData[N] }[Name];
