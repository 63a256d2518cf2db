import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importArrows } from './tooling/lint/import-arrows.js';
import { noImportCircles } from './tooling/lint/no-import-circles.js';

const source = ['{packages,apps}/*/{src,site}/**/*.{ts,tsx}'];
const WORD = '[A-Za-z][a-z]';
const tests = ['**/*.test.*', '**/fixtures/**'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.{js,jsx,ts,tsx}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { curly: ['error', 'all'], eqeqeq: 'error' },
  },
  {
    files: source,
    ignores: tests,
    plugins: {
      parlour: { rules: { 'import-arrows': importArrows, 'no-import-circles': noImportCircles } },
    },
    rules: {
      'parlour/import-arrows': 'error',
      'parlour/no-import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: source,
    ignores: [...tests, '**/*.stories.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `JSXText[value=/${WORD}/], JSXAttribute[name.name=/^(aria-label|alt|label|placeholder|title)$/] > Literal[value=/${WORD}/]`,
          message: "Text belongs in the package's catalogue.",
        },
      ],
    },
  },
  {
    files: source,
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
