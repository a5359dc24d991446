import { forge } from '../contracts/tools/forge.ts';
import { generate } from '../contracts/tools/generate.ts';
import { script } from './run.ts';

await script(async () => {
  generate('shapes');
  await forge(['build', '--skip', 'test/**']);
  generate('abis');
  generate('supportAbis');
  generate('arenaAbis');
  generate('fuelAbis');
  generate('adminAbis');
});
