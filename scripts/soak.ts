import { forge } from '../contracts/tools/forge.ts';
import { script } from './run.ts';

await script(() => forge(['test', ...process.argv.slice(2)], { env: { FOUNDRY_PROFILE: 'soak' } }));
