import { forge } from '../contracts/tools/forge.ts';
import { ensureChromium } from './chromium.ts';
import { run, script } from './run.ts';

await script(async () => {
  // Forge first: it compiles the harnesses that the other tests deploy.
  await Promise.all([forge(['test'], { env: { FORGE_SNAPSHOT_CHECK: 'true' } }), ensureChromium()]);
  await run('tsx', 'contracts/proofs/run.ts');
  await run('vitest', 'run', '--coverage');
  await run('size-limit');
  await run('playwright', 'test');
});
