import { forge } from '../contracts/tools/forge.ts';
import { script } from './run.ts';

await script(() => forge(process.argv.slice(2)));
