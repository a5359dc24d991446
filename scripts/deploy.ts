import type { NetworkName } from '@blokaz/sdk';
import { deploy, upgrade } from '../contracts/tools/deploy.ts';
import { script } from './run.ts';

const [command, network, ...forgeArgs] = process.argv.slice(2);

await script(async () => {
  const job = { network: network as NetworkName, env: process.env, forgeArgs };
  if (command === 'upgrade') await upgrade(job);
  else console.log(await deploy(job));
});
