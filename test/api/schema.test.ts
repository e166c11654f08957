import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildSchema, printSchema, validate } from 'graphql';
import { buildApiSchema } from '../../src/api/schema.js';
import { packagePath } from '../../src/common/package-path.js';
import { OPERATIONS } from '../support/operations.js';

const committed = readFileSync(packagePath('schema.graphql'), 'utf8');
const schema = buildSchema(committed);

test('schema.graphql is what the resolvers make (if not, run `npm run schema`)', () => {
  expect(committed).toBe(`${printSchema(buildApiSchema())}\n`);
});

test('the example operations validate', () => {
  expect(validate(schema, OPERATIONS).map(String)).toEqual([]);
});

test('every type and every field has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const bare = types.flatMap((type) => {
    const fields: any[] = 'getFields' in type ? Object.values(type.getFields()) : [];
    const isRoot = ['Query', 'Mutation', 'Subscription'].includes(type.name);
    const bareFields = fields.filter((field) => !field.description).map((field) => `${type.name}.${field.name}`);
    return type.description || isRoot ? bareFields : [type.name, ...bareFields];
  });
  expect(bare).toEqual([]);
});

test('every mutation gives userErrors', () => {
  const mutations = Object.values(schema.getMutationType()!.getFields());
  const without = mutations.filter(({ type }: any) => !type.ofType.getFields().userErrors);
  expect(without.map(({ name }) => name)).toEqual([]);
});
