import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**', 'e2e/**', 'bench/**'];
const APPS = ['**/apps/**', '@blokaz/web', '@blokaz/cli'];
const REACT = ['react', 'react-dom', 'wagmi', 'zustand'];

const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

export default defineConfig(
  globalIgnores(['**/dist*/', '**/generated/', 'contracts/out/', 'coverage/', 'test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { project: './tsconfig.source.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['e2e/*.spec.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "CallExpression[callee.name='expect'] AwaitExpression > CallExpression[callee.property.name=/^(evaluate|getAttribute|inputValue|read|textContent)$/]",
          message: 'The page may be a few frames behind. Use `expect.poll` or a locator’s matcher.',
        },
      ],
    },
  },
  { files: ['apps/web/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['examples/**'],
    languageOptions: { globals: { console: false, fetch: false, process: false, URL: false } },
  },
  {
    files: ['packages/engine/src/**'],
    ignores: TESTS,
    rules: {
      ...forbid([...APPS, ...REACT, '@blokaz/sdk', '**/sdk/**', 'node:*'], 'The engine is pure.'),
      'no-restricted-globals': ['error', 'Date', 'crypto', 'fetch', 'window', 'document'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['packages/sdk/src/**'],
    ignores: TESTS,
    rules: forbid([...APPS, ...REACT], 'Imports run apps → sdk → engine.'),
  },
  {
    files: ['apps/web/src/game/canvas/**'],
    rules: forbid(REACT, 'The canvas knows nothing of React.'),
  },
);
