import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{apps,packages,contracts,scripts}/**/*.test.ts'],
    // The default leaves a core free, which on two cores means one file at a time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 180_000,
    coverage: {
      include: ['packages/engine/src/**'],
      reporter: ['text'],
      thresholds: { 100: true },
    },
  },
});
