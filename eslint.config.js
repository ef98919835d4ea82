import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import tseslint from 'typescript-eslint'

const forbidImports = (files, ...group) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message: 'Imports point one way.' }] }] },
})

export default defineConfig(
  globalIgnores(['dist', '.tools', '.scratch']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['{machines,src,scripts}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/harness/internals.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'Literal[value=/^(internal.|loader$)/], MemberExpression[property.name=/^(fiber|loader|reflect)$/]',
          message: "A host's internals belong in src/harness/internals.ts.",
        },
      ],
    },
  },
  forbidImports(['machines/**'], '../*', 'node:*', '@deepseek-ai/*', 'zod'),
  forbidImports(['src/{inspector,cli}/**'], '**/harness/*'),
  forbidImports(['src/{journal,harness}/**'], '../*/*', '!../core/*', '!../../machines'),
  forbidImports(['src/core/**'], '@deepseek-ai/*', '../harness/*', '../inspector/*', '../journal/*'),
)
