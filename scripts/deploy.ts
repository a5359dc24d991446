import type { NetworkName } from '@blokaz/sdk';
import { deploy } from '../contracts/tools/deploy.ts';
import { stock } from '../contracts/tools/stock.ts';
import { execute, upgrade } from '../contracts/tools/upgrade.ts';
import { script } from './run.ts';

const [command, network, ...forgeArgs] = process.argv.slice(2);

await script(async () => {
  const job = { network: network as NetworkName, env: process.env, forgeArgs };
  if (command === 'upgrade') console.log(await upgrade(job));
  else if (command === 'execute') console.log(await execute(job));
  else if (command === 'stock')
    console.log(await stock({ ...job, forgeArgs: forgeArgs.slice(1) }, forgeArgs[0]));
  else console.log(await deploy(job));
});
