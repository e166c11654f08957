import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { serveOnLoopback } from '../support/http.js';
import { eventually, startServer, type TestServer } from '../support/server.js';
import { MARKUP, ORDER_PAGE, bookFile, shopFiles } from './pages.js';
import { Visit } from './visit.js';

// One person's way through the dashboard: each test starts from what the ones before it stored.
let site: Awaited<ReturnType<typeof serveOnLoopback>>;
let server: TestServer;
let visit: Visit;
let orderFormId: string;

beforeAll(async () => {
  site = await serveOnLoopback((_request, response) => response.setHeader('content-type', 'text/html').end(ORDER_PAGE));
  server = await startServer({ FORMLEX_ALLOW_HOSTS: new URL(site.url).host });
  visit = await Visit.start(server.url);
});

afterEach(() => expect(visit.troubles.splice(0)).toEqual([]));

afterAll(async () => {
  await visit?.close();
  await Promise.all([server?.close(), site?.close()]);
});

async function servedMappings(): Promise<
  Record<string, { label: string | null; group: string | null; source: string }>
> {
  const query = 'query ($id: ID!) { form(id: $id) { elements { name mapping { label group source } } } }';
  const { form } = await server.query(query, { id: orderFormId });
  return Object.fromEntries(form.elements.map(({ name, mapping }: any) => [name, mapping]));
}

async function standingCorrections() {
  const { corrections } = await server.query(
    '{ corrections(domain: "shop", first: 1000) { edges { node { undoneAt } } } }',
  );
  return corrections.edges.filter(({ node }: any) => !node.undoneAt).length;
}

async function production(kind = 'LABELS') {
  return (await server.query(`{ model(domain: "shop", kind: ${kind}) { production { name } } }`)).model.production
    ?.name;
}

async function expectAccessible() {
  expect(await visit.barriers()).toEqual([]);
}

describe('a first visit', () => {
  test('every view of a new domain says what to do', async () => {
    await visit.page.goto('/?domain=shop');
    await visit.sees('Or try an example');
    await expectAccessible();
    const views = {
      Activity: 'No batch has been queued',
      Forms: 'shop has no forms yet',
      Review: 'Nothing is waiting for review',
      Models: 'This domain has no version of its own',
      Matching: 'Choose two different forms',
      Concepts: 'There are no concepts yet',
      Documents: 'shop has no documents yet',
    };
    for (const [name, text] of Object.entries(views)) {
      await visit.open(name);
      await visit.sees(text);
    }
    await expectAccessible();
  });

  test('an example opens as a picture, with its dynamic state', async () => {
    await visit.open('Extract');
    await visit.button(/^Checkout/).click();
    await visit.page.locator('svg image[href^="blob:"]').waitFor();
    await visit.choose('State of the page', /^After/);
    await visit.page
      .getByRole('button', { name: /revealed later/ })
      .and(visit.page.locator('[aria-current=true]'))
      .waitFor();
    await visit.button('Why').first().click();
    await visit.page.getByRole('columnheader', { name: 'Effect' }).waitFor();
    await expectAccessible();
  });

  test('a page that fails says why, and one that works opens its form', async () => {
    await visit.open('Extract');
    await visit.page.getByLabel('URLs').fill('ftp://127.0.0.1/order');
    await visit.page.keyboard.press('Enter');
    await visit.page.getByRole('alert').filter({ hasText: 'http' }).waitFor();

    await visit.page.getByLabel('URLs').fill(`${site.url}/order`);
    await visit.page.keyboard.press('Enter');
    await visit.sees('4 fields');
    orderFormId = new URL(visit.page.url()).pathname.split('/').at(-1)!;
    expect((await servedMappings()).email?.label).toBe('Email address');
  });

  test('a label that holds markup is shown as text, and nothing of the page runs', async () => {
    await visit.page.getByRole('button', { name: MARKUP }).click();
    expect(await visit.page.getByLabel('Label', { exact: true }).inputValue()).toBe(MARKUP);
    expect(await visit.page.locator('main img, main b, main iframe, main script').count()).toBe(0);
    expect(await visit.page.evaluate('window.ranInDashboard')).toBeUndefined();
  });

  test('dropped files make a batch that shows its progress, and are read in their own encoding', async () => {
    await visit.open('Extract');
    await visit.page.getByText('Files', { exact: true }).click();
    await visit.drop('Drop HTML or MHTML files here', shopFiles(24));
    await visit.sees('Batch of 24 pages');
    await visit.page.getByRole('status').getByText('Succeeded').waitFor();
    await expectAccessible();

    await visit.link('shop-0.html').click();
    await visit.page.locator('svg text', { hasText: 'Prénom' }).waitFor();
    expect(await visit.page.locator('svg image').count()).toBe(0);
  });

  test('forms are listed a page at a time, and searched', async () => {
    await visit.open('Forms');
    await visit.button('Show more').click();
    await visit.link('Checkout').waitFor();
    await expectAccessible();
    await visit.page.getByLabel('A label contains').fill('email address');
    await visit.link('Checkout').waitFor({ state: 'detached' });
    await visit.link('Order').click();
    await visit.sees('4 fields');
  });
});

describe('correcting', () => {
  test('a click on a field and then on a text corrects its label, or with Shift its group', async () => {
    await visit.page.locator('[data-field=phone]').click();
    await visit.page.locator('[data-text="Only for the courier"]').click();
    await visit.sees('Its label is now “Only for the courier”');
    await visit.page.locator('[data-text="Your order"]').click({ modifiers: ['Shift'] });
    await visit.sees('Its group is now “Your order”');
    expect((await servedMappings()).phone).toEqual({
      label: 'Only for the courier',
      group: 'Your order',
      source: 'CORRECTED',
    });
  });

  test('undo takes them back, and the address reopens the same field', async () => {
    await visit.press('u', 'u');
    await eventually(async () => (await standingCorrections()) === 0);
    await visit.page.reload();
    expect(await visit.page.getByLabel('Label', { exact: true }).inputValue()).toBe('Phone');
  });

  test('one key confirms a whole form', async () => {
    await visit.press('a');
    await visit.sees('The whole form is confirmed');
    expect(Object.values(await servedMappings()).map(({ source }) => source)).toEqual(Array(4).fill('CORRECTED'));
  });

  test('the review queue is worked through by keyboard alone, with undo', async () => {
    const before = await standingCorrections();
    const label = visit.page.getByLabel('Label', { exact: true });
    const openField = () => new URL(visit.page.url()).searchParams.get('field');
    await visit.link('Review').press('Enter');
    await label.waitFor();
    await expectAccessible();

    const first = openField();
    await visit.press('e');
    await visit.page.keyboard.type('Typed by hand\n');
    await visit.sees('Its label is now “Typed by hand”');
    await label.waitFor();
    expect(openField()).not.toBe(first);
    await visit.press('y');
    await visit.sees('The field is confirmed');
    expect(await standingCorrections()).toBe(before + 2);

    await visit.press('u', 'u');
    await eventually(() => openField() === first);
    expect(await standingCorrections()).toBe(before);
  });
});

describe('models', () => {
  test('training shows its progress, and makes a version with lineage, a vocabulary and a tree', async () => {
    await visit.open('Models');
    await visit.button('Train').click();
    await visit.choose('Algorithm', 'labelex');
    await expectAccessible();
    await visit.dialogButton('Start training').click();
    await visit.sees('It made shop v1');
    await visit.link('v1').waitFor();
    await expectAccessible();

    await visit.link('v1').click();
    await visit.sees('Checksum');
    const { model } = await server.query(
      '{ model(domain: "shop", kind: LABELS) { version(number: 1) { decisionTree } } }',
    );
    await expectAccessible();
    for (const [tab, text] of Object.entries({
      Lineage: 'shop-1.html',
      Vocabulary: 'Simpson index',
      'Decision tree': model.version.decisionTree,
    })) {
      await visit.page.getByRole('tab', { name: tab }).click();
      await visit.sees(text);
    }
  });

  test('a version is compared with production, promoted and rolled back', async () => {
    await visit.link('Compare').click();
    await visit.button('Compare').click();
    await visit.sees('Answers that would change');
    await expectAccessible();

    await visit.button('Promote').click();
    await visit.sees(/It passes the gate|The gate refuses it/);
    await visit.dialogButton(/^Promote/).click();
    await visit.sees('shop v1 is in production');
    expect(await production()).toBe('shop v1');

    await visit.open('Models');
    await visit.button('Roll back').click();
    await visit.dialogButton('Roll back').click();
    await visit.sees('production: v1 → generic');
    expect(await production()).toBe('generic v1');
  });

  test('a model file is imported, and a file that is none is named', async () => {
    const chooser = visit.page.locator('input[type=file]');
    await chooser.setInputFiles(packagePath('README.md'));
    await visit.sees('README.md was not imported');
    await chooser.setInputFiles(packagePath('models/generic.labels.model'));
    await visit.page.getByRole('heading', { name: 'shop v2' }).waitFor();
  });
});

describe('matching', () => {
  test('a pair of the heat map is rejected, another accepted, and the result exported', async () => {
    await visit.page.goto(`/match?domain=shop&left=${orderFormId}`);
    await visit.page.getByRole('combobox', { name: 'Columns' }).fill('Shop 23');
    await visit.page.getByRole('option', { name: /Shop 23/ }).click();
    await visit.button(/^Email address and E-mail: \d+%/).click();
    await visit.button('Reject').click();
    await visit.button('Email address and E-mail: rejected').waitFor();
    await visit.button(/^Phone and City/).click();
    await visit.press('y');
    await visit.button('Phone and City: accepted').waitFor();
    await expectAccessible();

    const csv = await visit.download('Export CSV');
    expect(csv).toMatch(/Phone.*City/);
    expect(csv).not.toMatch(/Email address.*E-mail/);
  });

  test('concepts are shown against forms, renamed and exported', async () => {
    await visit.open('Concepts');
    await visit.page
      .getByRole('rowheader', { name: /Postcode/i })
      .getByRole('button')
      .first()
      .click();
    await visit.button('Rename').click();
    await visit.page.getByRole('textbox', { name: 'Name' }).fill('Postal code');
    await visit.dialogButton('Rename').click();
    await visit.page.getByRole('heading', { name: 'Postal code', exact: true }).waitFor();
    await expectAccessible();
    expect(JSON.stringify(JSON.parse(await visit.download('Export JSON Schema')).properties)).toContain('Postal code');
  });

  test('two concepts are merged, and a field is split off again', async () => {
    await visit.button('Merge').click();
    await visit.choose('Concepts that mean the same', /^City/);
    await visit.dialogButton('Merge').click();
    await visit.page.getByRole('dialog').waitFor({ state: 'detached' });
    await visit.page.getByRole('checkbox', { name: 'Tick City' }).first().check();
    await visit.button('Split off').click();
    await visit.page.getByRole('textbox', { name: 'Name' }).fill('Home town');
    await visit.dialogButton('Split').click();
    await visit.page.getByRole('rowheader', { name: /Home town/ }).waitFor();
  });
});

describe('documents', () => {
  test('a corrected node teaches a version that labels the next document', async () => {
    await visit.open('Documents');
    await visit.drop('Drop XML or HTML files here', [bookFile('Dune')]);
    await visit.page.getByRole('treeitem', { name: '<title>' }).click();
    await visit.press('e');
    await visit.page.keyboard.type('name\n');
    await visit.sees('"name": "Dune"');
    await visit.press('a');
    await visit.sees('The whole document is confirmed');
    await expectAccessible();

    await visit.button('Train').click();
    await visit.dialogButton('Start training').click();
    await visit.link('shop v1').click();
    await visit.button('Promote').click();
    await visit.sees(/It passes the gate|The gate refuses it/);
    await visit.dialogButton(/^Promote/).click();
    await eventually(() => production('TREE'));

    await visit.open('Documents');
    await visit.drop('Drop XML or HTML files here', [bookFile('Emma')]);
    await visit.sees('"name": "Emma"');
  });
});

test('in a narrow window, the sections are behind a menu that closes on a choice', async () => {
  const wide = visit.page.viewportSize()!;
  await visit.page.setViewportSize({ width: 390, height: 844 });
  await visit.button('Menu').click();
  await visit.open('Forms');
  await visit.link('Review').waitFor({ state: 'hidden' });
  expect(await visit.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await visit.page.setViewportSize(wide);
});

describe('with API keys', () => {
  test('it asks for a key, refuses a wrong one, and lets a reader see but not change', async () => {
    const create =
      'mutation ($name: String!, $role: Role!) { createApiKey(input: { name: $name, role: $role }) { secret } }';
    const admin = (await server.query(create, { name: 'root', role: 'ADMIN' })).createApiKey.secret;
    server.headers.authorization = `Bearer ${admin}`;
    const reader = (await server.query(create, { name: 'auditor', role: 'READER' })).createApiKey.secret;

    await visit.page.goto(`/forms/${orderFormId}`);
    const key = visit.page.getByLabel('API key');
    await key.fill('wrong');
    await key.press('Enter');
    await visit.sees('That key is unknown');
    await expectAccessible();
    // Chromium itself logs each refused request.
    expect(visit.troubles.splice(0).filter((trouble) => !trouble.includes('401'))).toEqual([]);

    await key.fill(reader);
    await key.press('Enter');
    await visit.sees('auditor');
    await visit.page.locator('svg image[href^="blob:"]').waitFor();
    expect(await visit.button('All right').count()).toBe(0);
  });

  test('GraphiQL uses the key that was signed in with', async () => {
    const [graphiql] = await Promise.all([visit.page.waitForEvent('popup'), visit.button('Explore the API').click()]);
    const introspection = await graphiql.waitForResponse((response) => response.request().method() === 'POST');
    expect(introspection.status()).toBe(200);
  });
});
