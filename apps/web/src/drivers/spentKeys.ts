import * as sdk from '@blokaz/sdk';
import { getBalance } from 'viem/actions';
import { fundingErrand } from '../keys/playKeys.ts';
import { findKeyWallet } from '../player/keyWallet.ts';
import { isUnderWay, type Errand, type Errands } from '../sending/errands.ts';
import { forgetPlayKey, playKeys, savePlayKey, type PlayKey } from '../stores/playKeys.ts';
import { toast } from '../stores/toasts.ts';

/** A key is kept this long after it expires, in case its funding was still on the way. */
const KEEP_SECONDS = 86_400;

/** Sends a key's leftover gas back to its player. The key is not used again. */
export async function returnFees(
  blokaz: sdk.Blokaz,
  errands: Errands,
  key: PlayKey,
): Promise<Errand> {
  const end = await errands.run(`${key.player}:sweep:${key.address}`, undefined, async (options) =>
    sdk.sweepPlayKey(blokaz, (await findKeyWallet(blokaz, key.address))!, {
      to: key.player,
      ...options,
    }),
  );
  if (end.stage === 'done') savePlayKey({ ...key, isEmptied: true });
  if (end.hash) toast('Your play key’s unused fees are back in your wallet');
  return end;
}

async function isContestOver(
  blokaz: sdk.Blokaz,
  { href, scope, player }: PlayKey,
  now: Promise<number>,
): Promise<boolean> {
  const id = BigInt(/\d+/.exec(href)?.[0] ?? 0);
  if (id === 0n) return false;
  if (scope === sdk.playKeyScope(blokaz.addresses.BlokzDuel, id)) {
    const duel = await sdk.getDuel(blokaz, id);
    const stage = duel && sdk.duelStageOf(duel, player, await now);
    return ![null, 'waiting', 'joinable', 'my-turn', 'their-turn', 'unknown'].includes(stage);
  }
  if (scope !== sdk.playKeyScope(blokaz.addresses.BlokzGame, id)) return false;
  const [tournament, seat] = await Promise.all([
    sdk.getTournament(blokaz, id),
    sdk.getSeat(blokaz, { tournamentId: id, player }),
  ]);
  if (!tournament) return false;
  const { left, isOver } = sdk.attemptsOf(tournament, seat, await now);
  if (!seat.joined) return sdk.whyJoiningClosed(tournament, await now) !== undefined;
  return isOver || (left === 0 && seat.openGameId === 0n);
}

async function isRevoked(
  blokaz: sdk.Blokaz,
  { address: key, player, scope }: PlayKey,
): Promise<boolean> {
  const [canPlay, balance] = await Promise.all([
    sdk.canPlayFor(blokaz, { player, key, scope }),
    getBalance(blokaz.client, { address: key }),
  ]);
  if (canPlay || balance === 0n) return false;
  return (await sdk.getPlayKeys(blokaz, player)).some(
    (grant) => grant.key === key && grant.revoked,
  );
}

/** Empties each of this device's keys that has no more to do, and in the end forgets it. */
export async function retireSpentKeys(blokaz: sdk.Blokaz, errands: Errands): Promise<void> {
  const keys = playKeys.get().keys.filter(({ chainId }) => chainId === blokaz.client.chain!.id);
  if (keys.length === 0) return;
  const now = sdk.getChainTime(blokaz);

  async function retire(key: PlayKey): Promise<void> {
    if (isUnderWay(errands.store.getState()[`${key.player}:${fundingErrand(key)}`])) return;
    const signs = key.isEmptied ? [] : [isContestOver(blokaz, key, now), isRevoked(blokaz, key)];
    const [time, ...areSpent] = await Promise.all([now, ...signs]);
    const isOld = time > key.expiry + KEEP_SECONDS;
    if (!isOld && (key.isEmptied || (time < key.expiry && !areSpent.includes(true)))) return;
    const { stage } = await returnFees(blokaz, errands, key);
    if (stage === 'done' && isOld) forgetPlayKey(key);
  }
  await Promise.allSettled([now, ...keys.map(retire)]);
}
