import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { countBy } from '../../src/common/collections.js';
import type { Transaction } from '../../src/store/store.js';
import { eventually } from '../../test/support/server.js';
import type { Installation } from './installation.js';
import { FIELDS_A_PAGE, samplePage } from './sample-site.js';

const ERRORS = 'userErrors { code message }';
const ENQUEUE = `mutation ($pages: [ExtractPageInput!]!) { enqueuePages(input: { pages: $pages }) { batch { id } ${ERRORS} } }`;
const EXTRACT = `mutation ($input: ExtractPageInput!) { extractPage(input: $input) { page { forms { elements { id } } } ${ERRORS} } }`;
const CORRECT = `mutation ($id: ID!, $label: String) { annotateElement(input: { elementId: $id, label: $label }) { ${ERRORS} } }`;
const BATCH = 'query ($id: ID!) { node(id: $id) { ... on Batch { total succeeded failed } } }';

/** A client that writes down what the server acknowledged, to hold the database to it afterwards. */
export class Ledger {
  /** By their keys. */
  readonly pages = new Set<string>();
  /** By their labels, no two of which are alike. */
  readonly corrections = new Set<string>();
  readonly #openBatches = new Set<string>();
  #elementIds: string[] = [];
  #number = 0;

  constructor(private readonly installation: Installation) {}

  /** Half of the pages go by URL, and half as HTML. */
  async enqueue(count: number): Promise<void> {
    const pages = Array.from({ length: count }, (_, index) => {
      const key = String(++this.#number);
      return index % 2 ? { key, html: samplePage(key) } : { key, url: `http://${this.installation.site.host}/${key}` };
    });
    const { batch } = await this.#mutate<{ batch: { id: string } }>(ENQUEUE, { pages });
    this.#openBatches.add(batch.id);
    for (const { key } of pages) this.pages.add(key);
  }

  async extract(): Promise<void> {
    const key = String(++this.#number);
    type Extracted = { page: { forms: { elements: { id: string }[] }[] } };
    const { page } = await this.#mutate<Extracted>(EXTRACT, { input: { key, html: samplePage(key) } });
    this.pages.add(key);
    this.#elementIds = page.forms[0]!.elements.map(({ id }) => id);
  }

  /** Corrects a field of the page that was extracted last. */
  async correct(): Promise<void> {
    const label = `Correction ${++this.#number}`;
    await this.#mutate(CORRECT, { id: this.#elementIds[this.#number % FIELDS_A_PAGE], label });
    this.corrections.add(label);
  }

  /** Keeps extracting and correcting while `work` runs. What fails meanwhile is simply not acknowledged. */
  async whileWriting(work: () => Promise<void>): Promise<void> {
    const done = new AbortController();
    const repeat = async (write: () => Promise<void>, pauseMs: number): Promise<void> => {
      while (!done.signal.aborted)
        await write()
          .catch(() => {})
          .then(() => sleep(pauseMs));
    };
    const writers = [repeat(() => this.correct(), 100), repeat(() => this.extract(), 1000)];
    await work().finally(() => (done.abort(), Promise.all(writers)));
  }

  /** How many of the enqueued pages have no outcome yet. */
  async waitingPages(): Promise<number> {
    let waiting = 0;
    for (const id of this.#openBatches) {
      const { total, succeeded, failed } = (await this.installation.server.query(BATCH, { id })).node;
      waiting += total - succeeded - failed;
      if (total === succeeded + failed) this.#openBatches.delete(id);
    }
    return waiting;
  }

  async waitForBatches(): Promise<void> {
    await eventually(async () => (await sleep(400), (await this.waitingPages()) === 0), 900);
  }

  /** Waits for the batches, stops the installation, and checks its database. Gives a summary. */
  async settle(): Promise<string> {
    await this.waitForBatches();
    const processes = await this.installation.stop();
    const store = await this.installation.database.open();
    await this.#check(store.db).finally(() => store.close());
    const stored = `${this.pages.size} pages and ${this.corrections.size} corrections acknowledged, each stored once`;
    return `${stored}; none of ${processes} browser processes left`;
  }

  async #check(db: Transaction): Promise<void> {
    const unfinished = await db.batchPage.findMany({
      where: { state: { not: 'SUCCEEDED' } },
      select: { key: true, error: true },
    });
    assert.deepEqual(unfinished, [], 'Pages of a batch did not succeed.');
    const pages = await db.page.findMany({ select: { key: true } });
    assertEachOnce(
      'Pages',
      this.pages,
      pages.map(({ key }) => key!),
    );
    const corrections = await db.correction.findMany({ select: { answer: true } });
    assertEachOnce(
      'Corrections',
      this.corrections,
      corrections.map(({ answer }) => (answer as { label: string }).label),
    );

    const fields = pages.length * FIELDS_A_PAGE;
    const parts = await Promise.all([db.snapshot.count(), db.form.count(), db.element.count(), db.mapping.count()]);
    assert.deepEqual(
      parts,
      [pages.length, pages.length, fields, fields],
      'A page is stored in part, or its parts twice.',
    );
    const { _sum: counted } = await db.domain.aggregate({ _sum: { pageCount: true, elementCount: true } });
    assert.deepEqual(counted, { pageCount: pages.length, elementCount: fields }, "The domain's counts are off.");
    for (const { total, succeeded } of await db.batch.findMany())
      assert.equal(succeeded, total, "A batch's count is off.");
  }

  async #mutate<Payload>(mutation: string, variables: Record<string, unknown>): Promise<Payload> {
    const data = await this.installation.server.query(mutation, variables);
    const payload = Object.values(data)[0] as Payload & { userErrors: unknown[] };
    if (payload.userErrors.length > 0) throw new Error(JSON.stringify(payload.userErrors));
    return payload;
  }
}

function assertEachOnce(what: string, acknowledged: Set<string>, stored: string[]): void {
  const counts = countBy(stored, (each) => each);
  const lost = [...acknowledged].filter((each) => !counts.has(each));
  const repeated = [...counts].filter(([, count]) => count > 1);
  assert.deepEqual({ lost, repeated }, { lost: [], repeated: [] }, `${what} were lost or stored twice.`);
}
