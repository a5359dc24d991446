// Breaks the contracts' checks one at a time, in a copy, and fails unless a test notices each.
import { ExecaError } from 'execa';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { CONTRACTS_DIR, forge } from '../contracts/tools/forge.ts';
import { MUTANTS } from '../contracts/tools/mutants.ts';
import { ROOT, script } from './run.ts';

/** Beside the original, so that its relative paths hold. */
const COPY = `${ROOT}.mutants/`;

async function findFailingTest(): Promise<string | undefined> {
  try {
    // The gas snapshot would notice any change at all.
    await forge(
      [
        'test',
        '--root',
        COPY,
        '--fail-fast',
        '--dynamic-test-linking',
        '--no-match-contract',
        'Gas',
      ],
      {
        isQuiet: true,
      },
    );
  } catch (error) {
    const name =
      error instanceof ExecaError &&
      /^\[FAIL.*? ((?:test|invariant)\w+)\(/ms.exec(String(error.stdout))?.[1];
    if (!name) throw error;
    return name;
  }
}

await script(async () => {
  rmSync(COPY, { recursive: true, force: true });
  for (const name of ['src', 'test', 'script', 'foundry.toml'])
    cpSync(CONTRACTS_DIR + name, COPY + name, { recursive: true });
  for (const name of ['node_modules', 'tools']) symlinkSync(CONTRACTS_DIR + name, COPY + name);
  if (await findFailingTest()) throw new Error('The tests fail with nothing broken.');

  const [only = ''] = process.argv.slice(2);
  for (const [file, check, broken] of MUTANTS.filter((mutant) => mutant.join().includes(only))) {
    const path = `${COPY}src/${file}.sol`;
    const source = readFileSync(path, 'utf8');
    if (!source.includes(check)) throw new Error(`${file} no longer has: ${check}`);
    writeFileSync(path, source.replace(check, broken));
    const test = await findFailingTest();
    writeFileSync(path, source);
    console.log(`${file}: ${check}\n  ${test ? `caught by ${test}` : 'SURVIVED'}`);
    if (!test) process.exitCode = 1;
  }
  rmSync(COPY, { recursive: true });
});
