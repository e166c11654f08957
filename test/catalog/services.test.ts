import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { graphql } from 'graphql';
import pg from 'pg';
import { createContext } from '../../src/api/core/context.js';
import { buildApiSchema } from '../../src/api/schema.js';
import { claimHostTurn } from '../../src/jobs/batches/host-turns.js';
import { forgetPage } from '../../src/jobs/concepts/forget-page.js';
import { refreshConcepts } from '../../src/jobs/concepts/refresh-concepts.js';
import { extractPage } from '../../src/jobs/extraction/extract-page.js';
import { cancelJob, startJob } from '../../src/jobs/job-lifecycle.js';
import { runJob } from '../../src/jobs/run-job.js';
import { openServices, type Services } from '../../src/jobs/services.js';
import { parseSettings } from '../../src/store/settings.js';
import { createDatabase, type TestDatabase } from '../support/database.js';
import { operation } from '../support/operations.js';

let database: TestDatabase;
let services: Services;
beforeAll(async () => {
  database = await createDatabase();
  services = await openServices(parseSettings({ ...database.env, FORMLEX_LOG_LEVEL: 'silent' }));
});
afterAll(async () => {
  await services.close();
  await database.drop();
});

const page = (forms: number, fields: number, word = 'Field') =>
  Array.from({ length: forms }, (_, form) => {
    const rows = Array.from({ length: fields }, (_, i) => `<p>${word} ${i}: <input name=f${form}x${i}></p>`);
    return `<form name=form${form}>${rows.join('')}</form>`;
  }).join('');

/** The statements on our own tables, without the queue's and the upkeep's. */
async function statementsOf(work: () => Promise<unknown>) {
  const query = jest.spyOn(pg.Client.prototype, 'query');
  await work();
  const count = query.mock.calls.filter(([statement]: any) => statement.rowMode === 'array').length;
  query.mockRestore();
  return count;
}

test('the statements that store, update and read a page of forms do not grow with the page', async () => {
  const schema = buildApiSchema();
  const fragment = /fragment[^]*?\n}/.exec(operation('FormMappings'))![0];
  const source = `${fragment} query ($domain: String) { forms(domain: $domain) { totalCount edges { node { ...Mappings } } } }`;
  const measure = async (domain: string, pages: number, forms: number, fields: number) => {
    for (let i = 1; i <= pages; i++) await extractPage(services, { domain, key: `${i}`, html: page(forms, fields) });
    const contextValue = createContext(services, services.keyring.viewerOf(undefined)!);
    const read = async () => {
      const { data, errors } = await graphql({ schema, source, variableValues: { domain }, contextValue });
      expect([errors, (data as any).forms.edges.length]).toEqual([undefined, (pages + 1) * forms]);
    };
    return [
      await statementsOf(() => extractPage(services, { domain, key: 'k', html: page(forms, fields) })),
      await statementsOf(() => extractPage(services, { domain, key: 'k', html: page(forms, fields, 'Box') })),
      await statementsOf(read),
    ];
  };
  const small = await measure('small', 1, 1, 2);
  expect(Math.min(...small)).toBeGreaterThan(0);
  expect(await measure('large', 4, 8, 12)).toEqual(small);
});

test('a snapshot that is replaced is pruned, unless a correction was made on it', async () => {
  const { db } = services.store;
  const extract = (word: string) => extractPage(services, { key: 'pruned', html: page(1, 1, word) });
  const { pageId } = await extract('One');
  await extract('Two');
  expect(await db.snapshot.count({ where: { pageId } })).toBe(1);
  const variableValues = {
    elementId: `Element_${(await db.element.findFirstOrThrow({ where: { pageId } })).id}`,
    label: 'x',
  };
  const contextValue = createContext(services, services.keyring.viewerOf(undefined)!);
  await graphql({ schema: buildApiSchema(), source: operation('Correct'), variableValues, contextValue });
  await extract('Three');
  await extract('Four');
  expect(await db.snapshot.count({ where: { pageId } })).toBe(2);
});

test("a deleted page's words leave the stored concepts before anyone reads them", async () => {
  const { db } = services.store;
  const extract = (word: string) => extractPage(services, { domain: 'forgetting', html: page(1, 1, word) });
  const [, { pageId }] = [await extract('Surname'), await extract('Quokka')];
  const { domainId } = await db.page.findUniqueOrThrow({ where: { id: pageId } });
  const stored = async () => JSON.stringify(await db.concept.findMany({ where: { domainId } }));
  await refreshConcepts(services, domainId);
  expect(await stored()).toMatch(/quokka/i);
  await forgetPage(services, pageId);
  expect(await stored()).toMatch(/Surname/);
  expect(await stored()).not.toMatch(/quokka/i);
});

test("a host's turns are spaced, and one that is far off is not claimed", async () => {
  const claim = (host: string) => claimHostTurn(services.store.db, host, 600);
  expect(await claim('a.example:443')).toBeCloseTo(0, 1);
  expect(await claim('a.example:443')).toBeNull();
  expect(await claim('b.example:443')).toBeCloseTo(0, 1);
});

test('a job that meets a fault goes back to the queue, and once cancelled it is never started', async () => {
  const { store } = services;
  const { id: jobId } = await store.write((tx) =>
    startJob(store, tx, { kind: 'FROM_A_NEWER_RELEASE', input: {} } as never),
  );
  const attempt = () => runJob(services, { jobId }, new AbortController().signal);
  const read = () => store.db.job.findUnique({ where: { id: jobId } });
  await expect(attempt()).rejects.toThrow();
  expect(await read()).toMatchObject({ state: 'QUEUED', attempts: 1, error: null });
  await cancelJob(store, jobId);
  await attempt();
  expect(await read()).toMatchObject({ state: 'CANCELLED', attempts: 1 });
  await expect(cancelJob(store, jobId)).rejects.toMatchObject({ code: 'ALREADY_FINISHED' });
});
