import { afterAll, beforeAll, expect } from '@jest/globals';
import { formlex } from '../support/cli.js';
import { startServer, type TestServer } from '../support/server.js';

export const WORDS = [
  'Consignor',
  'Vessel',
  'Gross mass',
  'Currency',
  'Warehouse',
  'Carrier',
  'Guarantor',
  'Seal number',
  'Insurance',
  'Origin',
  'Freight',
];

export interface Sheet {
  key: string;
  html: string;
  /** The text to the left of each field, and the text under it. */
  left: string[];
  under: string[];
}

/** A form in which either of two texts could be a field's label. The generic model takes the one on the left. */
export function sheet(number: number): Sheet {
  const rows = [0, 1, 2, 3, 4, 5, 6];
  const left = rows.map((row) => `Box ${7 * number + row}`);
  const under = rows.map((row) => WORDS[(3 * number + row * (1 + (number % 5))) % WORDS.length]!);
  const cells = rows.map(
    (row) =>
      `<tr><th valign="top">${left[row]}:</th><td><input name="f${number}x${row}"><br><small>${under[row]}</small></td></tr>`,
  );
  return { key: `sheet-${number}`, html: `<form><table>${cells.join('')}</table></form>`, left, under };
}

const FORM =
  'id elements { id name type { name confidence } mapping { label group source confidence modelVersion { name } } }';

/** A server for one test file, and short ways to ask it. */
export function useRegistry() {
  let server: TestServer;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.close());

  /** Gives the payload, `userErrors` and all. */
  async function attempt(
    name: string,
    input: object,
    selection = '',
    type = `${name[0]!.toUpperCase()}${name.slice(1)}Input`,
  ) {
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${selection} userErrors { code message } } }`;
    return (await server.query(query, { input }))[name];
  }

  async function mutate(...args: Parameters<typeof attempt>) {
    const { userErrors, ...payload } = await attempt(...args);
    expect(userErrors).toEqual([]);
    return payload;
  }

  async function refusal(name: string, input: object, type?: string) {
    return (await attempt(name, input, '', type)).userErrors[0];
  }

  async function runJob(name: string, input: object, fields: string) {
    const { job } = await mutate(name, input, 'job { id }');
    const { state, error, ...result } = await server.finishedJob(job.id, `state error ${fields}`);
    expect({ state, error }).toEqual({ state: 'SUCCEEDED', error: null });
    return result;
  }

  async function extract(domain: string, { key, html }: { key: string; html: string }, more = {}) {
    return (await mutate('extractPage', { domain, key, html, ...more }, `page { forms { ${FORM} } }`)).page.forms[0];
  }

  async function correct(form: any, labels: string[]) {
    for (const [row, label] of labels.entries())
      await mutate('annotateElement', { elementId: form.elements[row].id, label });
  }

  return {
    get server() {
      return server;
    },
    attempt,
    mutate,
    refusal,
    runJob,
    extract,
    correct,
    form: async (id: string) => (await server.query(`query ($id: ID!) { form(id: $id) { ${FORM} } }`, { id })).form,
    model: async (domain: string, selection: string, kind = 'LABELS') =>
      (
        await server.query(`query ($domain: String!) { model(domain: $domain, kind: ${kind}) { ${selection} } }`, {
          domain,
        })
      ).model,
    train: async (domain: string, more = {}, fields = '') =>
      (await runJob('trainModel', { domain, kind: 'LABELS', ...more }, `modelVersion { id number checksum ${fields} }`))
        .modelVersion,
    cli: (...args: string[]) => formlex(['models', ...args], { env: { FORMLEX_URL: server.url } }),
  };
}

export const labelsOf = (form: any): string[] => form.elements.map((element: any) => element.mapping.label);
export const nodesOf = (connection: any): any[] => connection.edges.map((edge: any) => edge.node);
