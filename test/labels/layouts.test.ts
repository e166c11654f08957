// Each page of test/fixtures/layouts is held against the JSON file of the same name. None of them is training data.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { sameLabel } from '../../src/labels/same-label.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import { renderer, shipped } from './support.js';

interface Expected {
  name: string;
  value?: string;
  label: string | null;
  accept?: string[];
  group?: string;
}

const FOLDER = packagePath('test/fixtures/layouts');
const pages = readdirSync(FOLDER).flatMap((file) => /^(.+)\.html$/.exec(file)?.[1] ?? []);

/** Pages that the shipped model misreads. Their tests fail once it reads them, so that this list is kept true. */
const MISREAD = ['caption-outside-form.2', 'hint-nearer-than-caption.3'];

test.each(pages.filter((page) => !MISREAD.includes(page)))('the shipped model reads %s', expectRightLabels);
test.failing.each(MISREAD)('the shipped model does not yet read %s', expectRightLabels);

async function expectRightLabels(page: string) {
  const expected: Expected[] = JSON.parse(readFileSync(`${FOLDER}/${page}.json`, 'utf8')).fields;
  const snapshot = await renderer.render({ file: `${FOLDER}/${page}.html` });
  const mappings = labelSnapshot(snapshot, shipped);
  const fields = reportedFields(snapshot).map(({ field }) => field);

  const found = expected.map((wanted) => {
    const field = fields.find(
      ({ name, id, value }) => (name || id) === wanted.name && (wanted.value ?? value) === value,
    );
    const { label, group } = mappings.get(field?.fingerprint ?? '') ?? {};
    const isAccepted = label && [wanted.label ?? '', ...(wanted.accept ?? [])].some((text) => sameLabel(text, label));
    return { ...wanted, label: isAccepted ? wanted.label : label, ...(wanted.group && { group }) };
  });
  expect(found).toEqual(expected);
  expect(fields).toHaveLength(expected.length);
}
