import { forge } from '../contracts/tools/forge.ts';
import { script } from './run.ts';

const args = process.argv.slice(2);

await script(() => forge(args, { env: args[0] === 'lint' ? { FOUNDRY_PROFILE: 'lint' } : {} }));
