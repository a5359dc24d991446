// Breaks the contracts' checks one at a time, in a copy, and fails unless a test notices each.
// Arguments keep only the mutants whose file or code contains one of them.
import { ExecaError } from 'execa';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { CONTRACTS_DIR, forge } from '../contracts/tools/forge.ts';
import { MUTANTS } from '../contracts/tools/mutants.ts';
import { ROOT, script } from './run.ts';

/** Beside the original, so that its relative paths hold. */
const COPY = `${ROOT}.mutants/`;
const BUILD_FOLDERS = ['out', 'cache'];

/** The test files most likely to notice a change, by the start of the changed file's path. */
const NEAREST_TESTS = {
  'core/BlokzTrophy': /^trophies|Forwarded/,
  'core/Fuel': /^fuel/,
  'core/Games': /^ranked|Play\./,
  'core/Parents': /^parents/,
  'core/PlayKeys': /^live/,
  'core/': /^(Admin|Ledger|Roles|signed)|Money|Stoppages/,
  'duels/': /^duels|Consents|Minting|Money/,
  'libraries/Prizes': /^tournaments/,
  'libraries/Text': /^trophies/,
  'libraries/Timeline': /Stoppages/,
  'libraries/': /^arena/,
  'ranked/': /^ranked|Roles/,
  'tournaments/ArenaScores': /^arena/,
  'tournaments/BlokzArena': /^arena/,
  'tournaments/LiveTurns': /^live/,
  'tournaments/': /^tournaments|Consents/,
};

/** Invariants, and long runs against a plain model. */
const SLOW_TESTS = /^absence|Invariants|Leaderboard|Replay/;

const TEST_FILES = readdirSync(`${CONTRACTS_DIR}test`, {
  recursive: true,
  encoding: 'utf8',
}).filter((path) => path.endsWith('.t.sol'));

interface Round {
  files: string[];
  env?: Record<string, string>;
}

const WHOLE_SUITE: Round = { files: TEST_FILES };

/** From the cheapest to the whole suite. Most mutants are caught in the first. */
function roundsFor(file: string): Round[] {
  const nearest = Object.entries(NEAREST_TESTS).find(([start]) => file.startsWith(start))?.[1];
  const quick = TEST_FILES.filter((path) => !SLOW_TESTS.test(path));
  const env = { FOUNDRY_FUZZ_RUNS: '8' };
  return [
    { files: quick.filter((path) => nearest?.test(path)), env },
    { files: quick.filter((path) => !nearest?.test(path)), env },
    WHOLE_SUITE,
  ].filter(({ files }) => files.length > 0);
}

async function findFailingTest(rounds: Round[]): Promise<string | undefined> {
  try {
    for (const { files, env } of rounds) {
      // Not `--match-path`: with any such filter, forge first has every test parsed again, which takes seconds.
      const skips = TEST_FILES.filter((path) => !files.includes(path)).flatMap((path) => [
        '--skip',
        `test/${path}`,
      ]);
      await forge(['test', '--root', COPY, '--fail-fast', ...skips], {
        env: { FOUNDRY_PROFILE: 'mutants', ...env },
        isQuiet: true,
      });
    }
  } catch (error) {
    const name =
      error instanceof ExecaError &&
      /^\[FAIL.*? ((?:test|invariant|setUp)\w*)\(/ms.exec(String(error.stdout))?.[1];
    if (!name) throw error;
    return name;
  }
}

function copyBuild(from: string, to: string): void {
  for (const name of BUILD_FOLDERS) {
    rmSync(to + name, { recursive: true, force: true });
    cpSync(from + name, to + name, { recursive: true });
  }
}

await script(async () => {
  const filters = process.argv.slice(2);
  const mutants = MUTANTS.filter(
    (mutant) => filters.length === 0 || filters.some((text) => mutant.join().includes(text)),
  );
  if (mutants.length === 0) throw new Error(`No mutant contains ${filters.join(' or ')}.`);

  rmSync(COPY, { recursive: true, force: true });
  for (const name of ['src', 'test', 'script', 'foundry.toml'])
    cpSync(CONTRACTS_DIR + name, COPY + name, { recursive: true });
  for (const name of ['node_modules', 'tools']) symlinkSync(CONTRACTS_DIR + name, COPY + name);
  const failing = await findFailingTest([WHOLE_SUITE]);
  if (failing) throw new Error(`${failing} fails with nothing broken.`);
  // Each mutant starts from this build, so that none pays for compiling away the one before.
  copyBuild(COPY, `${COPY}unbroken/`);

  let survivors = 0;
  for (const [file, check, broken] of mutants) {
    const start = Date.now();
    const path = `${COPY}src/${file}.sol`;
    const source = readFileSync(path, 'utf8');
    if (!source.includes(check)) throw new Error(`${file} no longer has: ${check}`);
    writeFileSync(path, source.replace(check, broken));
    const test = await findFailingTest(roundsFor(file));
    writeFileSync(path, source);
    copyBuild(`${COPY}unbroken/`, COPY);

    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(`${file}: ${check}\n  ${test ? `caught by ${test}` : 'SURVIVED'} (${seconds} s)`);
    if (!test) survivors++;
  }
  rmSync(COPY, { recursive: true });
  if (survivors > 0) throw new Error(`${survivors} of ${mutants.length} mutants survived.`);
  console.log(`All ${mutants.length} mutants were caught.`);
});
