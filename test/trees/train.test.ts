import { expect, it } from '@jest/globals';
import { parseDocument } from '../../src/trees/document.js';
import { answersSchema, treeExamplesOf, type AnsweredDocument } from '../../src/trees/examples.js';
import { judgeTree } from '../../src/trees/judge.js';
import { labelTree } from '../../src/trees/label.js';
import { treeModelSchema, type TreeModel } from '../../src/trees/model.js';
import { recordOf } from '../../src/trees/record.js';
import { targetXmlOf } from '../../src/trees/target-xml.js';
import { trainTree, type TreeOptions } from '../../src/trees/train.js';

const xml = (content: string) => parseDocument({ format: 'xml', content });
const train = (answered: AnsweredDocument[], options?: TreeOptions) => trainTree(treeExamplesOf(answered), options);
const labelsOf = (content: string, model: TreeModel) => labelTree(xml(content), model).nodes.map(({ label }) => label);

const film = {
  document: xml('<m y="1979"><t>Alien</t><cast><n>Weaver</n><n>Hurt &amp; co</n></cast><by><n>Scott</n></by></m>'),
  labels: { '/m': 'film', '//@y': 'year', '//t': 'film title', '//cast/n': 'actor', '//by/n': 'director' },
};

it('gives records and XML in the target schema', () => {
  const labelling = labelTree(film.document, train([film]));
  expect(recordOf(labelling)).toEqual({
    film: { year: '1979', 'film title': 'Alien', actor: ['Weaver', 'Hurt & co'], director: 'Scott' },
  });
  expect(targetXmlOf(labelling)).toBe(
    '<film><year>1979</year><film_title>Alien</film_title><actor>Weaver</actor><actor>Hurt &amp; co</actor><director>Scott</director></film>',
  );
});

it('gives the same model twice, and one that survives JSON', () => {
  expect(treeModelSchema.parse(JSON.parse(JSON.stringify(train([film]))))).toEqual(train([film]));
});

it('judges missed and extra labels, but not the unknown nodes of a partial example', () => {
  const labelling = labelTree(film.document, train([film]));
  const wrongOf = (partial: boolean) =>
    judgeTree(treeExamplesOf([{ ...film, labels: { '//t': 'name' }, partial }])[0]!, labelling).filter(
      ({ right }) => !right,
    );
  expect(wrongOf(true)).toMatchObject([{ item: '/m[1]/t[1]', wanted: 'name', given: 'film title' }]);
  expect(wrongOf(false)).toHaveLength(6);
});

it('does not label everything when it has only partial examples', () => {
  const model = train([{ ...film, labels: { '//t': 'title' }, partial: true }]);
  expect(labelTree(film.document, model).nodes.map(({ path }) => path)).toEqual(['/m[1]/t[1]']);
});

it.each(['node', 'edge', 'triangle'] as const)("learns from a user's %s feature", (clique) => {
  const row = (...numbers: number[]) => `<r>${numbers.map((number) => `<n>${number}</n>`).join('')}</r>`;
  const xpath = '//n[. mod 7 = 0]';
  const example = {
    document: xml(row(1, 7, 14, 3, 4, 21, 5, 28, 35, 6, 8)),
    labels: { '//n': 'plain', [xpath]: 'lucky' },
  };
  const model = train([example], { featureSet: 'structure', rules: { features: [{ clique, xpath }] } });
  expect(labelsOf(row(2, 9, 49, 10, 70), model)).toEqual(['plain', 'plain', 'lucky', 'plain', 'lucky']);
});

it('never gives a forbidden combination', () => {
  const example = {
    document: xml('<r><k>a</k><v>1</v><k>b</k><v>2</v></r>'),
    labels: { '//k': 'key', '//v': 'value' },
  };
  const twoKeys = '<r><k>a</k><k>b</k><v>2</v></r>';
  expect(labelsOf(twoKeys, train([example])).join()).toContain('key,key');
  const rules = { forbidden: [{ left: 'key', right: 'key' }] };
  expect(labelsOf(twoKeys, train([example], { rules })).join()).not.toContain('key,key');
});

it('takes __proto__ for an ordinary label', () => {
  const answers = answersSchema.parse(JSON.parse('{"values": {"__proto__": "Alien"}}'));
  const labelling = labelTree(film.document, train([{ document: film.document, ...answers }]));
  expect(JSON.stringify(recordOf(labelling))).toBe('{"__proto__":"Alien"}');
});

it('names the answer that it cannot find', () => {
  const { document } = film;
  expect(() => train([{ id: 'a.xml', document, values: { title: 'Dune' } }])).toThrow('a.xml: "Dune", wanted as title');
  expect(() => train([{ document, labels: { '//nope': 'x' } }])).toThrow('//nope selects no');
  expect(() => train([{ document, labels: { '//[': 'x' } }])).toThrow('XPST0003');
  expect(() => train([{ document, labels: {} }])).toThrow('No example has a label');
});

it('labels very deep and very wide documents', () => {
  const model = train([{ document: xml('<a><a><a><b>1</b><b>2</b></a></a></a>'), labels: { '//b': 'leaf' } }]);
  expect(labelsOf(`${'<a>'.repeat(10_000)}<b>1</b>${'</a>'.repeat(10_000)}`, model)).toEqual(['leaf']);
  expect(labelsOf(`<a>${'<b>1</b>'.repeat(10_000)}</a>`, model)).toHaveLength(10_000);
});
