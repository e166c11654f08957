import { expect, test } from '@jest/globals';
import { explainCandidates } from '../../src/labels/explain.js';
import { declaredAnswers, judgeLabels } from '../../src/labels/judge.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { exampleOf, labelsOf, mappingsOf, render, shipped } from './support.js';

test('a declared label is used as it stands, unless links are hidden', async () => {
  const snapshot = await render(`<form><p>Town <input name=a id=a><p>County <input name=b></p>
    <label for=a hidden>Place of birth:</label></form>`);
  expect(mappingsOf(snapshot).a).toMatchObject({
    label: 'Place of birth',
    source: 'declared',
    confidence: 1,
    labelBox: null,
  });
  expect(mappingsOf(snapshot, shipped, { hideDeclared: true }).a).toMatchObject({ label: 'Town', source: 'model' });
});

test('aria-labelledby joins its parts, and an error message is not taken for a second label', async () => {
  const snapshot =
    await render(`<form><h3 id=s>Billing</h3><p><span id=t>Street</span> <input name=a aria-labelledby="s t">
    <p><label for=b>Email</label> <input id=b name=b> <label for=b class=error>This is not a valid address.</label></form>`);
  expect(labelsOf(snapshot)).toEqual(['Billing Street', 'Email']);
});

test('aria-label and title serve only where nothing visible does', async () => {
  const snapshot = await render(`<input name=a aria-label="Site search"><div style="height:400px"></div>
    <form><p>Surname <input name=b title="As in your passport"></form>`);
  expect(mappingsOf(snapshot)).toMatchObject({
    a: { label: 'Site search', source: 'attribute' },
    b: { label: 'Surname' },
  });
});

test('a field is required by its attribute or by a mark in its caption', async () => {
  const snapshot = await render(`<form><p>City: <input name=a required><p>Street <b>*</b> <input name=b>
    <p>Phone (required) <input name=c><p>Fax <input name=d></form>`);
  const found = Object.values(mappingsOf(snapshot)).map(({ label, required }) => [label, required]);
  expect(found).toEqual([
    ['City', true],
    ['Street', true],
    ['Phone', true],
    ['Fax', false],
  ]);
});

test('a hint is the help near a field, and never the next caption or a link', async () => {
  const snapshot = await render(`<style>div{margin:12px 0}small{display:block;color:#666}</style><form>
    <div><b>User name</b><br><input name=a><small>Letters and digits only.</small></div>
    <div><b>Website</b><small>Leave blank if you have none.</small><input name=b></div>
    <div><b>Password</b><br><input name=c type=password> <a href="#f">Forgot it?</a></div>
    <div><b>Town</b><br><input name=d placeholder="e.g. Leeds"></div>
    <div><b>PIN</b><br><input name=e aria-describedby=h></div><p id=h style="margin-top:90px">Four digits.</p></form>`);
  const hints = Object.values(mappingsOf(snapshot)).map(({ hint }) => hint);
  expect(hints).toEqual([
    'Letters and digits only.',
    'Leave blank if you have none.',
    null,
    'e.g. Leeds',
    'Four digits.',
  ]);
});

test("a section's heading is not a group", async () => {
  const snapshot = await render(
    `<form><fieldset><legend>Your account</legend><p>Email <input name=a><p>Password <input name=b></fieldset></form>`,
  );
  expect(Object.values(mappingsOf(snapshot)).map(({ group }) => group)).toEqual([null, null]);
});

test('each listed candidate says why it scored as it did', async () => {
  const snapshot = await render('<h1>Join</h1><form><p>Name <input name=a><p>Age <input name=b> years</form>');
  const explained = explainCandidates(snapshot, shipped);
  for (const [fingerprint, { label, candidates }] of labelSnapshot(snapshot, shipped)) {
    const reasons = explained.get(fingerprint)!;
    expect(reasons).toMatchObject(candidates);
    expect(reasons[0]!.text).toBe(label);
    expect(reasons[0]!.features[0]!.contribution).toBeGreaterThan(0);
  }
});

test('only sound links to visible text count as declared answers', async () => {
  const snapshot = await render(`<style>label{display:block;margin-top:20px}</style><form>
    <label for=a>Name *</label><input id=a><label for=b style="display:none">Secret</label><input id=b>
    <label>City</label><input id=c><label>County</label><input><label for=c>Country</label><input></form>`);
  expect([...declaredAnswers(snapshot).values()]).toEqual([{ label: 'Name' }]);
});

test("judging counts a near match, but not another field's label or a field that was missed", async () => {
  const example = await exampleOf('<form><p>Address <input><p>Address <input><p>E-mail: <input></form>', [
    { label: 'Address' },
    { label: 'Address 2' },
    { label: 'Email (work)' },
  ]);
  example.answers.set('/html/body/input[9]', { label: 'Lost' });
  const judgements = judgeLabels(example, labelSnapshot(example.snapshot, shipped)).filter(({ slices }) =>
    slices.includes('label'),
  );
  expect(judgements.map(({ right }) => right)).toEqual([true, false, true, false]);
});

test('a page with no text, and a table of a thousand fields, are labelled', async () => {
  expect(labelsOf(await render('<input name=a><input name=b type=checkbox>'))).toEqual([null, null]);
  const rows = Array.from({ length: 500 }, (_, row) => `<tr><td><input name=a${row}><td><input name=b${row}>`).join('');
  const labels = labelsOf(await render(`<form><table><tr><th>Item<th>Quantity${rows}</table></form>`));
  expect(labels).toEqual(Array.from({ length: 500 }, () => ['Item', 'Quantity']).flat());
});
