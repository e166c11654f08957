import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder of src/ imports only from those listed before it. */
const LAYERS = [
  'common',
  'learn',
  'snapshot',
  'net',
  'render',
  'labels',
  'trees',
  'matching',
  'pipeline',
  'store',
  'registry',
  'catalog',
  'jobs',
  'api',
  'cli',
  'dashboard',
];

function restrictionsOf(layer) {
  const index = LAYERS.indexOf(layer);
  const closed = layer === 'dashboard' ? LAYERS.slice(0, index) : LAYERS.slice(index + 1);
  const patterns = [{ regex: `^(\\.\\./)+(${closed.join('|')})/`, message: `${layer}/ may not import this folder.` }];
  if (layer !== 'render') patterns.push({ regex: '^puppeteer', message: 'Only render/ knows Puppeteer.' });
  if (index < LAYERS.indexOf('store')) {
    patterns.push({ regex: '^(@prisma/|pg|graphql|type-graphql)', message: `${layer}/ knows no database or GraphQL.` });
  }
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', '**/generated', 'coverage', '.cache', 'test/fixtures']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  LAYERS.map(restrictionsOf),
);
