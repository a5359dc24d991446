import * as sdk from '@blokaz/sdk';
import { getBalance } from 'viem/actions';
import { fundingErrand } from '../keys/playKeys.ts';
import { findKeyWallet } from '../player/keyWallet.ts';
import { isUnderWay, type Errand, type Errands } from '../sending/errands.ts';
import { hiddenFleets } from '../stores/fleets.ts';
import { forgetPlayKey, playKeys, savePlayKey, type PlayKey } from '../stores/playKeys.ts';
import { toast } from '../stores/toasts.ts';
import { findShutTurns, isBeingScored } from './secrets.ts';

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

/** `has-secret`: play is over, but the key is still to pay for a reveal or an opening, even once it has expired. */
async function readUse(
  blokaz: sdk.Blokaz,
  { href, scope, player }: PlayKey,
  now: Promise<number>,
): Promise<'in-play' | 'has-secret' | 'over'> {
  const id = BigInt(/\d+/.exec(href)?.[0] ?? 0);
  if (id === 0n) return 'in-play';
  if (scope === sdk.playKeyScope(blokaz.addresses.BlokzDuel, id)) {
    const duel = await sdk.getDuel(blokaz, id);
    const stage = duel && sdk.duelStageOf(duel, player, await now);
    if (stage === 'reveal' && hiddenFleets.get().byRoot[duel!.sides[duel!.lead].root])
      return 'has-secret';
    const goesOn = [null, 'waiting', 'joinable', 'my-turn', 'their-turn', 'unknown'];
    return goesOn.includes(stage) ? 'in-play' : 'over';
  }
  if (scope !== sdk.playKeyScope(blokaz.addresses.BlokzGame, id)) return 'in-play';
  const [tournament, seat] = await Promise.all([
    sdk.getTournament(blokaz, id),
    sdk.getSeat(blokaz, { tournamentId: id, player }),
  ]);
  if (!tournament) return 'in-play';
  if (!seat.joined) return sdk.whyJoiningClosed(tournament, await now) ? 'over' : 'in-play';
  const mayWin = tournament.prizePool > 0n && isBeingScored(tournament, await now);
  if (mayWin && (await findShutTurns(blokaz, id, player))) return 'has-secret';
  const { left, isOver } = sdk.attemptsOf(tournament, seat, await now);
  return isOver || (left === 0 && seat.openGameId === 0n) ? 'over' : 'in-play';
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
    const [time, use, wasRevoked] = await Promise.all([
      now,
      key.isEmptied ? 'over' : readUse(blokaz, key, now),
      !key.isEmptied && isRevoked(blokaz, key),
    ]);
    const isOld = time > key.expiry + KEEP_SECONDS;
    const isInUse = use === 'has-secret' || (use === 'in-play' && time < key.expiry);
    if ((isInUse && !wasRevoked) || (key.isEmptied && !isOld)) return;
    const { stage } = await returnFees(blokaz, errands, key);
    if (stage === 'done' && isOld) forgetPlayKey(key);
  }
  await Promise.allSettled([now, ...keys.map(retire)]);
}
