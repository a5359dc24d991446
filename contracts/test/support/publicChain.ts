// An empty anvil under a public network's chain id, with stand-ins where that network's own contracts live.
import { startAnvil } from '@blokaz/local-chain';
import { NETWORKS } from '@blokaz/sdk';
import { toHex } from 'viem';
import {
  deployContract,
  getAddresses,
  getCode,
  getStorageAt,
  waitForTransactionReceipt,
} from 'viem/actions';
import { readArtifact } from '../../tools/forge.ts';

export const TOKENS = {
  celo: [
    '0xcebA9300f2b948710d2653dD7B07f33A8B32118C',
    '0x765DE816845861e75A25fCA122bb6898B8B1282a',
    '0x48065fbBE25f71C9282ddf5e1cD6D6A887483D5e',
  ],
  'celo-sepolia': [
    '0x01C5C0122039549AD1493B8220cABEdD739BC44E',
    '0xdE9e4C3ce781b4bA68120d6261cbad65ce0aB00b',
    '0xd077A400968890Eacc75cdc901F0356c943e4fDb',
  ],
} as const;

/** Mainnet's. A rehearsal of the testnet is told to look there too. */
export const DIRECTORY = '0x15F344b9E6c3Cb6F0376A36A64928b13F62C6276';

/** Where a token keeps its name and its symbol. */
const NAME_SLOTS = [3, 4];

export async function startPublicChain(
  network: keyof typeof TOKENS,
  args: string[] = [],
  tokens: [string, number][] = [
    ['USDC', 6],
    ['USDm', 18],
    ['USD₮', 6],
  ],
) {
  const anvil = await startAnvil(['--chain-id', String(NETWORKS[network].id), ...args]);
  const { client } = anvil;
  const [account] = await getAddresses(client);
  for (const [index, token] of tokens.entries()) {
    const hash = await deployContract(client, {
      ...readArtifact('TestToken'),
      args: token,
      account: account!,
      chain: null,
    });
    const original = {
      address: (await waitForTransactionReceipt(client, { hash })).contractAddress!,
    };
    const address = TOKENS[network][index]!;
    await client.setCode({ address, bytecode: (await getCode(client, original))! });
    for (const slot of NAME_SLOTS) {
      const value = (await getStorageAt(client, { ...original, slot: toHex(slot) }))!;
      await client.setStorageAt({ address, index: slot, value });
    }
  }
  // It answers 1 and 1 to whatever it is asked.
  await client.setCode({ address: DIRECTORY, bytecode: '0x60015f52600160205260405ff3' });
  return anvil;
}
