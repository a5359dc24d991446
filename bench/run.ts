// `npm run bench` runs every part, and `npm run bench -- gas engine` those that are named.
import { startWorld } from '../packages/sdk/test/world.ts';
import { benchGas } from './gas.ts';

const PARTS = { gas: benchGas };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of names) {
  if (!(name in PARTS))
    throw new Error(`There is no part "${name}". There are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(name);
  const world = await startWorld();
  await PARTS[name](world).finally(world.stop);
}
