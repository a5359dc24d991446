// `npm run levels` makes Adventure's levels again, with a three-star solution of each for the tests.
import { mkdirSync, writeFileSync } from 'node:fs';
import { LEVEL_COUNT } from '../../apps/web/src/features/adventure/progress.ts';
import { script } from '../run.ts';
import { makeLevel } from './make.ts';

function write(folder: string, file: string, head: string, rows: unknown[]): void {
  const url = new URL(`${folder}/generated/`, import.meta.url);
  const lines = rows.map((row) => `  ${JSON.stringify(row).replace(/"(\w+)":/g, '$1:')},\n`);
  mkdirSync(url, { recursive: true });
  writeFileSync(
    new URL(file, url),
    `// Written by \`npm run levels\`.\n${head} = [\n${lines.join('')}];\n`,
  );
}

await script(async () => {
  const made = Array.from({ length: LEVEL_COUNT }, (_, index) => makeLevel(index + 1));
  write(
    '../../apps/web/src/features/adventure',
    'levels.ts',
    "import type { Level } from '../level.ts';\n\nexport const LEVELS: Level[]",
    made.map(({ level }) => level),
  );
  write(
    '.',
    'solutions.ts',
    'export const SOLUTIONS: string[]',
    made.map(({ solution }) => solution),
  );
  console.log(`Wrote ${made.length} levels.`);
});
