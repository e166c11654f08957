import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { startServer, type TestServer } from '../support/server.js';

const OPERATIONS = readFileSync(packagePath('examples/operations.graphql'), 'utf8');

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

const operate = (name: string, variables: Record<string, unknown>) => server.query(OPERATIONS, variables, name);

let pages = 0;

/** Stores a form with a text box for each label, and gives the ids of its page, itself and its elements by label. */
async function addForm(domain: string, labels: string[], extra = '', key = `page-${++pages}`) {
  const html = `<title>${key}</title><form>${labels.map((label) => `<p><label>${label} <input></label></p>`).join('')}${extra}</form>`;
  const { page } = (await operate('ExtractPage', { input: { html, domain, key } })).extractPage;
  const [{ id, elements }] = page.forms;
  return {
    pageId: page.id,
    id,
    ...Object.fromEntries(elements.map((element: any) => [element.mapping.label, element.id])),
  } as any;
}

async function conceptsOf(domain: string) {
  const { edges } = (await operate('Concepts', { domain })).domain.concepts;
  return edges.map(({ node }: any) => ({ ...node, members: node.members.edges.map((edge: any) => edge.node.id) }));
}

async function conceptOf(id: string) {
  return (await server.query('query ($id: ID!) { node(id: $id) { ... on Element { concept { id name } } } }', { id }))
    .node.concept;
}

async function mutate(name: string, input: object, fields = 'concept { id name teaches }') {
  const type = `${name[0]!.toUpperCase()}${name.slice(1)}Input`;
  return (
    await server.query(`mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} userErrors { code } } }`, {
      input,
    })
  )[name];
}

test('concepts follow the forms: new ones join, ids last, and a deleted page leaves no word behind', async () => {
  const forms = [];
  for (const email of ['Email', 'Email', 'E-mail address']) forms.push(await addForm('contact', [email, 'Surname']));
  const [first] = (await conceptsOf('contact')).filter(({ name }: any) => name === 'Email');
  expect(first).toMatchObject({ coverage: 1, synonyms: ['E-mail address'] });

  const late = await addForm('contact', ['Your email', 'Shoe size']);
  expect(await conceptOf(late['Your email'])).toEqual({ id: first.id, name: 'Email' });
  expect((await conceptsOf('contact')).map(({ name, coverage }: any) => [name, coverage])).toEqual([
    ['Email', 1],
    ['Surname', 0.75],
    ['Shoe size', 0.25],
  ]);

  await mutate('deletePage', { pageId: late.pageId }, '');
  const left = await conceptsOf('contact');
  expect(left.map(({ id }: any) => id)).toContain(first.id);
  expect(JSON.stringify(left)).not.toMatch(/Shoe|Your email/);
  const { jsonSchema } = (await server.query('{ domain(name: "contact") { jsonSchema } }')).domain;
  expect(Object.keys(jsonSchema.properties).sort()).toEqual(['email', 'surname']);
  const id = jsonSchema.properties.email['x-concept-id'];
  expect((await server.query('query ($id: ID!) { concept(id: $id) { id } }', { id })).concept).toEqual({ id });
});

test('a verdict outranks the scores in either order, binds concepts, and can be withdrawn', async () => {
  const [a, b] = [await addForm('pairs', ['City', 'Zorp']), await addForm('pairs', ['Quux', 'City'])];
  const pairs = async (left: any, right: any) => {
    const { correspondences } = await operate('Correspondences', { left: left.id, right: right.id });
    return correspondences.map((pair: any) => [pair.left.id, pair.right.id, pair.verdict]);
  };
  expect(await pairs(a, b)).toContainEqual([a.City, b.City, null]);

  const judged = await operate('Judge', { left: a.Zorp, right: b.Quux, verdict: 'ACCEPTED' });
  expect(judged.judgeCorrespondence).toEqual({ correspondence: { verdict: 'ACCEPTED' }, userErrors: [] });
  await operate('Judge', { left: a.City, right: b.City, verdict: 'REJECTED' });
  expect(await pairs(b, a)).toEqual([
    [b.Quux, a.Zorp, 'ACCEPTED'],
    [b.City, a.City, 'REJECTED'],
  ]);
  expect(await conceptOf(a.Zorp)).toEqual(await conceptOf(b.Quux));
  expect((await conceptOf(a.City)).id).not.toBe((await conceptOf(b.City)).id);

  await mutate('judgeCorrespondence', { leftElementId: b.City, rightElementId: a.City }, '');
  expect(await pairs(a, b)).toContainEqual([a.City, b.City, null]);
  const csv = await server.query(
    'query ($a: ID!, $b: ID!) { correspondencesCsv(leftFormId: $a, rightFormId: $b, threshold: 0.99) }',
    { a: a.id, b: b.id },
  );
  expect(csv.correspondencesCsv).toContain(`${a.Zorp},,Zorp,${b.Quux},,Quux,1,true,ACCEPTED`);
  expect(
    (await operate('Judge', { left: a.City, right: a.Zorp, verdict: 'ACCEPTED' })).judgeCorrespondence.userErrors[0]
      .code,
  ).toBe('INVALID_INPUT');
});

test('merging, renaming, splitting and rejecting outlast a rebuild, and teach the next type model', async () => {
  const forms: any[] = [];
  for (const port of ['Blarg port', 'Blarg port', 'Vexing harbour', 'Vexing harbour'])
    forms.push(await addForm('ferries', [port, 'Email']));
  const [kept, lost] = [await conceptOf(forms[0]['Blarg port']), await conceptOf(forms[2]['Vexing harbour'])];
  expect(kept.id).not.toBe(lost.id);

  await mutate('mergeConcepts', { conceptId: kept.id, otherIds: [lost.id] });
  const origin = { id: kept.id, name: 'Home Port' };
  expect((await mutate('renameConcept', { conceptId: lost.id, name: 'Home Port' })).concept).toEqual({
    ...origin,
    teaches: 'home-port',
  });
  const email = await conceptOf(forms[0].Email);
  const split = (
    await mutate('splitConcept', { conceptId: email.id, name: 'Agent email', elementIds: [forms[3].Email] })
  ).concept;
  await mutate('judgeConceptMember', { conceptId: email.id, elementId: forms[2].Email, verdict: 'REJECTED' });

  const { job } = await mutate('rebuildConcepts', { domain: 'ferries' }, 'job { id }');
  expect(await server.finishedJob(job.id)).toEqual({ state: 'SUCCEEDED', error: null });
  expect(await conceptOf(forms[3]['Vexing harbour'])).toEqual(origin);
  expect((await conceptOf(forms[3].Email)).id).toBe(split.id);
  expect((await conceptOf(forms[2].Email)).id).not.toBe(email.id);
  expect((await server.query('query ($id: ID!) { concept(id: $id) { id name } }', { id: lost.id })).concept).toEqual(
    origin,
  );

  const training = await mutate('trainModel', { domain: 'ferries', kind: 'FIELD_TYPES' }, 'job { id }');
  const { modelVersion } = await server.finishedJob(training.job.id, 'modelVersion { id }');
  await operate('Promote', { id: modelVersion.id, force: true });
  const unseen = await addForm('ferries', ['Surname', 'Vexing harbour']);
  const { elements } = (await operate('Types', { id: unseen.id })).form;
  expect(elements.map(({ type }: any) => type.name)).toEqual(['family-name', 'home-port']);
  expect(elements[1].concept).toEqual(origin);
});

test('a concept of your own draws like fields, and takes no element of another domain', async () => {
  const [own, other] = [await addForm('hotels', ['Nights', 'Guests']), await addForm('elsewhere', ['Nights'])];
  const { concept } = await mutate('createConcept', { domain: 'hotels', name: 'stay', elementIds: [own.Nights] });
  expect((await conceptOf((await addForm('hotels', ['Nights', 'Rooms'])).Nights)).id).toBe(concept.id);
  const refused = await mutate('judgeConceptMember', {
    conceptId: concept.id,
    elementId: other.Nights,
    verdict: 'ACCEPTED',
  });
  expect(refused).toEqual({ concept: null, userErrors: [{ code: 'NOT_FOUND' }] });
});

test('a form is matched against a domain, and lists against each other, options and all', async () => {
  await addForm('shops', ['Postal code', 'Telephone']);
  const form = await addForm('strangers', ['Phone number', 'ZIP']);
  const { conceptMatches, fieldMatches } = await server.query(
    `query ($id: ID!) {
      conceptMatches(formId: $id, domain: "shops") { element { id } concept { name } }
      fieldMatches(left: [{ id: "st", label: "State", values: ["CA", "TX", "NY"] }], right: [{ label: "Name" }, { label: "State", values: ["California", "Texas", "Ohio"] }]) {
        left right options { left { text } right { text } }
      }
    }`,
    { id: form.id },
  );
  expect(conceptMatches.map(({ element, concept }: any) => [element.id, concept.name])).toEqual([
    [form['Phone number'], 'Telephone'],
    [form.ZIP, 'Postal code'],
  ]);
  expect(fieldMatches).toMatchObject([{ left: 'st', right: '1' }]);
  expect(fieldMatches[0].options).toContainEqual({ left: { text: 'CA' }, right: { text: 'California' } });
});
