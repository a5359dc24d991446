import { createTournament, getChainTime, type Addresses, type Blokaz } from '@blokaz/sdk';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient, http, type Address, type Hex } from 'viem';
import { getAddresses } from 'viem/actions';
import { startAnvil, type Anvil } from './anvil.ts';

/** What the deploy script leaves on an empty chain. The build records it, so that playing needs no compiler. */
export interface Genesis {
  addresses: Addresses & { USDC: Address; USDm: Address };
  accounts: Record<Address, { code: Hex }>;
}

export interface LocalChain extends Anvil {
  blokaz: Blokaz;
  addresses: Genesis['addresses'];
  /** It had no saved state to go on from. */
  isNew: boolean;
}

interface ChainOptions {
  /** The folder that the build filled. */
  dist: URL;
  /** The folder in which the chain's state is kept between runs. */
  data: string;
}

const DAY = 86_400;

/** Starts the local chain, which mines a block for each transaction until it is given a block time. */
export async function startChain({ dist, data }: ChainOptions): Promise<LocalChain> {
  const { addresses, accounts } = JSON.parse(
    readFileSync(new URL('genesis.json', dist), 'utf8'),
  ) as Genesis;
  const stateFile = join(data, 'chain.json');
  const isNew = !existsSync(stateFile);
  mkdirSync(data, { recursive: true });
  if (isNew)
    writeFileSync(stateFile, JSON.stringify({ block: null, accounts, best_block_number: null }));

  const anvil = await startAnvil(['--state', stateFile, '--state-interval', '30']);
  const blokaz = { client: anvil.client, addresses };
  // A saved chain keeps its storage and takes this release's code, as an upgrade would have it.
  for (const [address, { code }] of Object.entries(accounts)) {
    await anvil.client.setCode({ address: address as Address, bytecode: code });
  }
  const now = Math.max(Math.floor(Date.now() / 1000), (await getChainTime(blokaz)) + 1);
  await anvil.client.setNextBlockTimestamp({ timestamp: BigInt(now) });
  await anvil.client.mine({ blocks: 1 });
  return { ...anvil, blokaz, addresses, isNew };
}

export async function openSampleTournament({
  blokaz,
  client,
  url,
  addresses,
}: LocalChain): Promise<void> {
  const [owner] = await getAddresses(client);
  const now = await getChainTime(blokaz);
  await createTournament(blokaz, createClient({ account: owner!, transport: http(url) }), {
    terms: {
      name: 'Welcome Cup',
      token: addresses.USDC,
      entryFee: 1_000_000n,
      startTime: 0,
      joinDeadline: now + 6 * DAY,
      endTime: now + 7 * DAY,
      maxPlayers: 16,
      format: 'live',
      moveLimit: 90,
      attempts: 3,
    },
  });
}
