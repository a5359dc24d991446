import { createTournament, getChainTime } from '@blokaz/sdk';
import { createClient, http } from 'viem';
import { getAddresses } from 'viem/actions';
import type { Anvil } from './anvil.ts';
import type { LocalChain } from './chain.ts';

const DAY = 86_400;

export async function openSampleTournament({
  blokaz,
  client,
  url,
  addresses,
}: Anvil & LocalChain): Promise<void> {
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
