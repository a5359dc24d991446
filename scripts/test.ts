import { forge } from '../contracts/tools/forge.ts';
import { ensureChromium } from './chromium.ts';
import { run, script } from './run.ts';

await script(async () => {
  if (!process.argv.includes('--no-build')) await run('tsx', 'scripts/build.ts', 'all');
  // Forge first: it compiles the harnesses that the other tests deploy.
  await Promise.all([forge(['test'], { env: { FORGE_SNAPSHOT_CHECK: 'true' } }), ensureChromium()]);
  // Counting coverage slows all code, and only the engine's is counted.
  await Promise.all([
    run('tsx', 'contracts/proofs/run.ts'),
    run('vitest', 'run', '--coverage', 'packages/engine'),
  ]);
  await run('vitest', 'run', '--exclude', 'packages/engine/**');
  await run('size-limit');
  await run('playwright', 'test', '--grep-invert', 'arena.spec');
  // An Arena's turns run out in real seconds, so its journeys have the machine to themselves.
  await run('playwright', 'test', 'arena.spec', '--workers', '1');
});
