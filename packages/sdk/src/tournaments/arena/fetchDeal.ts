import * as api from '@blokaz/api';
import { arenaDealSeed } from '@blokaz/engine';
import { sha256, type Hex } from 'viem';
import type { Blokaz } from '../../blokaz.ts';
import { BlokazError, problem } from '../../errors.ts';
import { NETWORKS } from '../../networks.ts';
import { urlOf } from '../../server/callServer.ts';
import type { Arena } from './getArena.ts';

const QUICKNET = '52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971';
const DRAND_RELAYS = ['api.drand.sh', 'api2.drand.sh', 'drand.cloudflare.com'].map(
  (host) => `https://${host}/${QUICKNET}`,
);
/** In milliseconds: the delay between retries, the server's head start over drand's relays, and the overall timeout. */
const WAIT = { retry: 120, relays: 1200, all: 5000 };

export interface Dealt {
  /** The beacon's signature, compressed. */
  signature: Hex;
  dealSeed: bigint;
}

export const beaconRoundOf = ({ beacon, turnSeconds }: Arena, round: number): number =>
  beacon.firstRound + (round * turnSeconds) / 3;

/** The drand relays to ask: the ones given, or else quicknet's public ones. A local chain has no default. */
export const beaconUrlsOf = (
  { beaconUrls }: Pick<Blokaz, 'beaconUrls'>,
  chainId: number,
): string[] => beaconUrls ?? (chainId === NETWORKS.local.id ? [] : DRAND_RELAYS);

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Loads the code that verifies beacon signatures. Call it early, so that loading does not
 * use up the first round's time.
 */
export const loadBeaconCheck = (): Promise<typeof import('./bls.ts')> => import('./bls.ts');

/**
 * Fetches a round's deal from Blokaz's server, or else from drand's own relays. Neither is trusted: the
 * signature is checked against the contract's public key. It polls for five seconds, so call it when
 * the round is due or just before.
 */
export async function fetchDeal(
  { server, beaconUrls }: Blokaz,
  arena: Arena,
  round: number,
): Promise<Dealt> {
  const { isSignatureOf } = await loadBeaconCheck();
  const beaconRound = beaconRoundOf(arena, round);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), WAIT.all);
  const { signal } = stop;

  async function ask(url: string, delay: number): Promise<Hex> {
    for (let wait = delay; ; wait = WAIT.retry) {
      await pause(wait);
      signal.throwIfAborted();
      const answer = await fetch(url, { signal })
        .then((response) => response.json() as Promise<{ signature?: unknown } | null>)
        .catch(() => undefined);
      if (typeof answer?.signature !== 'string' || signal.aborted) continue;
      const signature: Hex = `0x${answer.signature.toLowerCase().replace(/^0x/, '')}`;
      if (!isSignatureOf(arena.beacon.publicKey, beaconRound, signature))
        throw new Error(`${url} is false.`);
      stop.abort();
      return signature;
    }
  }

  const relays = beaconUrlsOf({ beaconUrls }, arena.chainId);
  const signature = await Promise.any([
    ...(server ? [ask(urlOf(server, api.getArenaDeal, { id: arena.tournamentId, round }), 0)] : []),
    ...relays.map((url) => ask(`${url}/public/${beaconRound}`, server ? WAIT.relays : 0)),
  ])
    .catch((cause) => {
      throw new BlokazError(problem('beacon-down'), { cause });
    })
    .finally(() => clearTimeout(timer));
  return { signature, dealSeed: arenaDealSeed(sha256(signature), arena.tournamentId) };
}
