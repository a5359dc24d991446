import { tsImport } from 'tsx/esm/api';
import { defineConfig } from 'vitest/config';

const { words } = await tsImport('./apps/web/build/words.ts', import.meta.url);

export default defineConfig({
  resolve: { tsconfigPaths: true },
  plugins: [words(false)],
  test: {
    // They start in the order of their names, and the slowest file is the app's.
    projects: [
      // These put stand-ins for the browser in the globals, so each file has a process of its own.
      { extends: true, test: { name: 'app', include: ['apps/web/**/*.test.ts'] } },
      // The rest share processes, and so load and compile the libraries only once.
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{apps,packages,contracts,scripts}/**/*.test.ts', '!apps/web/**'],
          isolate: false,
        },
      },
    ],
    // A test often waits for its chain, so two cores carry three. A percentage would stop at two.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    coverage: {
      include: ['packages/engine/src/**'],
      reporter: ['text'],
      thresholds: { 100: true },
    },
  },
});
