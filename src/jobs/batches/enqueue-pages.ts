import { chunks } from '../../common/collections.js';
import { FormlexError, InputError } from '../../common/errors.js';
import { checkLimit, LIMITS } from '../../common/limits.js';
import { endpointOf, authorityOf } from '../../net/endpoint.js';
import { withoutCredentials } from '../../net/redact.js';
import { GENERIC_DOMAIN } from '../../pipeline/shipped-models.js';
import type { Batch } from '../../store/generated/client.js';
import { newId } from '../../store/new-id.js';
import { insertRows, type Row } from '../../store/write-rows.js';
import { pageRequestOf, type PageOrder, type PageRequest } from '../extraction/page-request.js';
import type { Services } from '../services.js';
import { checkQueueHasRoom, tallyBatch } from './batch-lifecycle.js';
import { firstTurns, laneOf } from './lanes.js';
import { checkCanWait } from './waiting-page.js';

/** Few enough that packing or inserting them holds nothing else up. */
const PAGES_A_STEP = 100;

/** Once this returns, the pages are on the disk. One that is malformed fails alone. */
export async function enqueuePages(services: Services, orders: PageOrder[]): Promise<Batch> {
  const { store } = services;
  const batch = { id: newId(), total: orders.length };
  if (batch.total === 0) throw new InputError('A batch needs at least one page.');
  checkLimit('batchPages', batch.total);
  await checkQueueHasRoom(store.db, batch.total);

  const steps: Row[][] = [];
  for (const some of chunks(orders, PAGES_A_STEP)) {
    const start = steps.length * PAGES_A_STEP;
    const rows = await rowsOf(services, some);
    const place = (row: Row, position: number): Row => ({
      ...row,
      batchId: batch.id,
      position,
      lane: laneOf(position, row.host as string | null, batch.total),
    });
    steps.push(rows.map((row, index) => place(row, start + index)));
  }
  const lanes = steps.flat().flatMap((row) => (row.state === 'QUEUED' ? [row.lane as number] : []));
  return store.write(async (tx) => {
    await tx.batch.create({ data: batch });
    for (const rows of steps) await insertRows(tx, 'BatchPage', rows);
    await store.queues.send(tx, 'pages', firstTurns(batch, lanes));
    return tallyBatch(store, tx, batch.id, { failed: batch.total - lanes.length });
  });
}

async function rowsOf({ threads }: Services, orders: PageOrder[]): Promise<Row[]> {
  const checked = orders.map(requestOrRefusal);
  const requests = checked.filter((each): each is PageRequest => !(each instanceof FormlexError));
  const packed = await threads.runBrief('packRequests', requests);
  return checked.map((each, index) => {
    if (each instanceof FormlexError) return refusedRow(orders[index]!, each);
    const { identity: _identity, ...name } = each.name;
    const host = name.url === null ? null : authorityOf(endpointOf(new URL(name.url)));
    return { ...name, host, ...packed.shift()!, state: 'QUEUED', errorCode: null, error: null, finishedAt: null };
  });
}

function requestOrRefusal(order: PageOrder): PageRequest | FormlexError {
  try {
    const request = pageRequestOf(order);
    checkCanWait(request);
    return request;
  } catch (error) {
    if (error instanceof FormlexError) return error;
    throw error;
  }
}

/** It keeps enough of what was given for the caller to know it by. */
function refusedRow({ domain, key, url, file }: PageOrder, { code, message }: FormlexError): Row {
  const brief = (text: string | null | undefined): string | null => text?.slice(0, LIMITS.keyLength.max) ?? null;
  return {
    domain: brief(domain) ?? GENERIC_DOMAIN,
    key: brief(key),
    url: brief(url && withoutCredentials(url)),
    fileName: brief(file?.name),
    host: null,
    request: null,
    secrets: null,
    state: 'FAILED',
    errorCode: code,
    error: message,
    finishedAt: new Date(),
  };
}
