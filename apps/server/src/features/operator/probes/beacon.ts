// Waits for drand's next round as an Arena would, and compares it with the chain's clock.
import { ARENA_LIMITS, beaconAbi, getChainTime, loadBeaconCheck } from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import { concat, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import type { Deployment } from '../../../deployment.ts';
import { get, probe, TIMEOUT_MS, type Finding } from './finding.ts';

const POLL_MS = 120;
/** A proxy shows a block up to a second after it is made. */
const SHOWN_AFTER_SECONDS = 1;

async function waitForRound(url: string): Promise<Hex> {
  for (const end = Date.now() + TIMEOUT_MS; ; await setTimeout(POLL_MS)) {
    try {
      const { signature } = (await (await get(url)).json()) as { signature: string };
      return `0x${signature}`;
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export function probeBeacon(chain: Deployment, relay: string): Promise<Finding> {
  const fix = 'Name relays of drand’s quicknet that this machine can reach in BEACON_URLS.';
  const contract = { address: chain.beacon, abi: beaconAbi };
  return probe({ key: 'beacon', name: `drand ${new URL(relay).host}`, fix }, async () => {
    const { isSignatureOf } = await loadBeaconCheck();
    const soon = BigInt(Math.ceil(Date.now() / 1000) + 1);
    const [key, [round, dueAt]] = await Promise.all([
      readContract(chain.client, { ...contract, functionName: 'publicKey' }),
      readContract(chain.client, { ...contract, functionName: 'firstRoundFrom', args: [soon] }),
    ]);
    await setTimeout(Math.max(0, Number(dueAt) * 1000 - Date.now()));
    const signature = await waitForRound(`${relay}/public/${round}`);
    const delay = Date.now() / 1000 - Number(dueAt);
    const chainLag = Number(dueAt) - (await getChainTime(chain)) - SHOWN_AFTER_SECONDS;

    const { sealingSeconds, clockMargin } = ARENA_LIMITS;
    const text = `A round came ${delay.toFixed(1)} s after it was due, against a margin of ${sealingSeconds} s.`;
    if (!isSignatureOf(concat(key), Number(round), signature))
      return { text: 'Its signature is not by the key that the contracts trust.', fix };
    if (chainLag >= clockMargin)
      return {
        text: `The chain’s clock was ${chainLag} s behind drand’s, so a player could see a deal before sealing the turn before it.`,
        fix: 'Try another node. If it agrees, hold no Arena with a prize until this passes.',
      };
    return delay > sealingSeconds ? { text, fix: 'Name a nearer relay in BEACON_URLS.' } : { text };
  });
}
