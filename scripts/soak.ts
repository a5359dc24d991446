// `system` or `contracts` runs one half. Other arguments are for forge.
import { forge } from '../contracts/tools/forge.ts';
import { ROOT, run, script } from './run.ts';

const [first, ...rest] = process.argv.slice(2);

await script(async () => {
  if (first === undefined || first === 'system') {
    await run('tsx', 'scripts/build.ts', 'local');
    await run(`${ROOT}scripts/withPostgres.sh`, 'tsx', 'bench/soak/run.ts');
  }
  const args = first === 'contracts' ? rest : process.argv.slice(2);
  if (first !== 'system') await forge(['test', ...args], { env: { FOUNDRY_PROFILE: 'soak' } });
});
