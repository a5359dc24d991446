// Runs every test. With `--checks` it also runs the formatter's check, the type checker and the linters.
import { ensureChromium } from './chromium.ts';
import { run, runInSpareTime, script } from './run.ts';

const has = (flag: string): boolean => process.argv.includes(flag);

async function check(): Promise<void> {
  await runInSpareTime('size-limit');
  if (!has('--checks')) return;
  for (const name of ['format:check', 'typecheck', 'lint'])
    await runInSpareTime('npm', 'run', '-s', name);
}

async function test(contractTests: Promise<void>): Promise<void> {
  // An Arena's turns run out in real seconds, so no other test runs beside its journeys.
  await run('playwright', 'test', 'arena.spec', '--workers', '1');
  await run('playwright', 'test', '--grep-invert', 'arena.spec');
  // Counting coverage slows all code, and only the engine's is counted.
  await Promise.all([
    run('tsx', 'contracts/proofs/run.ts'),
    run('vitest', 'run', '--coverage', 'packages/engine'),
  ]);
  // Some of the rest deploy harnesses that forge compiles with its own tests.
  await contractTests;
  await run('vitest', 'run', '--exclude', 'packages/engine/**');
}

await script(async () => {
  await Promise.all([has('--no-build') || run('tsx', 'scripts/build.ts', 'all'), ensureChromium()]);
  process.env.FORGE_SNAPSHOT_CHECK = 'true';
  // The browser tests wait for blocks a good deal. What only computes fills those waits.
  const contractTests = runInSpareTime('tsx', 'scripts/forge.ts', 'test');
  await Promise.all([contractTests, check(), test(contractTests)]);
});
