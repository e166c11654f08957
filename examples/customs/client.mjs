import { customsForm } from './forms.mjs';

const { FORMLEX_URL = 'http://127.0.0.1:4000', FORMLEX_KEY } = process.env;

function fail(message) {
  console.error(message);
  process.exit(1);
}

export async function mutate(name, inputType, input, selection = '') {
  const query = `mutation ($input: ${inputType}!) { ${name}(input: $input) { ${selection} userErrors { message } } }`;
  const response = await fetch(`${FORMLEX_URL}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(FORMLEX_KEY && { authorization: `Bearer ${FORMLEX_KEY}` }) },
    body: JSON.stringify({ query, variables: { input } }),
  }).catch(() => fail(`No server answers at ${FORMLEX_URL}. Run \`npm start\`, or set FORMLEX_URL.`));
  const { data, errors } = await response.json();
  const [error] = errors ?? data[name].userErrors;
  if (error) fail(error.message);
  return data[name];
}

/** Extracts the forms whose first and last numbers are on the command line, each with its right labels. */
export async function* extractForms() {
  const [first, last = first] = process.argv.slice(2).map(Number);
  for (let number = first; number <= last; number++) {
    const { key, html, labels } = customsForm(number);
    const selection = 'page { forms { id elements { id mapping { label modelVersion { name } } } } }';
    const { page } = await mutate('extractPage', 'ExtractPageInput', { domain: 'customs', key, html }, selection);
    yield { ...page.forms[0], key, labels };
  }
}
