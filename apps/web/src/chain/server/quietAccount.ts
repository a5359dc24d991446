// Which of a person's accounts plays Versus and shares deals. Neither may open a prompt, so a wallet that has not signed
// in is played for by one of its guests, or else by a stand-in that it takes over once it has.
import * as api from '@blokaz/api';
import { callServer, signIn, type Blokaz, type BlokazError, type Wallet } from '@blokaz/sdk';
import * as v from 'valibot';
import { callAs, findSession, openSession } from './session.ts';
import { guests } from '../wallets/guests.ts';
import { toWallet } from '../wallets/keyWallet.ts';
import { findOwnGuests } from '../wallets/people.ts';
import type { Player } from '../wallets/player.ts';
import { hexSchema, randomHex32, type Hex } from '../../platform/storage/hex.ts';
import { personal } from '../../platform/storage/personal.ts';
import { unixNow } from '../../platform/ui/useNow.ts';

/** A session must last at least this long, so that it does not end in the middle of a match. */
const MATCH_SECONDS = 600;

export const standIn = personal(
  'versus-stand-in',
  v.nullable(v.object({ version: v.literal(1), privateKey: hexSchema })),
  null,
);

const asGuest = (wallet: Wallet): Player => ({
  address: wallet.account.address,
  wallet,
  kind: 'guest',
});

/** Whether a wallet has a session, or can open one with no prompt. */
async function canSignIn(blokaz: Blokaz, player: Player): Promise<boolean> {
  const kept = findSession(blokaz, player.address);
  if (kept && kept.expiresAt > unixNow() + MATCH_SECONDS) return true;
  return openSession(blokaz, player).then(
    () => true,
    (error: BlokazError) => (error.code === 'signed-out' ? false : Promise.reject(error)),
  );
}

async function adopt(blokaz: Blokaz, player: Player, privateKey: Hex): Promise<void> {
  const { token } = await signIn(blokaz, await toWallet(blokaz, privateKey));
  // A stand-in that has been taken for a program is left behind.
  await callAs(blokaz, player, api.adoptMatches, { token }).catch(
    (error: BlokazError) => error.code === 'not-yours' || Promise.reject(error),
  );
  standIn.update(() => null);
}

/**
 * The account to play as.
 *
 * @param isStarting The player has asked for a match. Otherwise nobody new is signed in, and the result may be null.
 */
export async function findAccount(
  blokaz: Blokaz,
  player: Player,
  isStarting: boolean,
): Promise<Player | null> {
  if (player.kind === 'guest') {
    const hasPlayed = guests
      .get()
      .all.some(({ address, isUsed }) => isUsed && address === player.address);
    return hasPlayed || isStarting ? player : null;
  }
  const kept = standIn.get();
  if (await canSignIn(blokaz, player)) {
    if (kept) await adopt(blokaz, player, kept.privateKey);
    return player;
  }
  const own = guests
    .get()
    .all.filter(({ address }) => findOwnGuests(player.address).includes(address));
  const guest = own.find(({ parent }) => parent === player.address) ?? own.at(-1);
  // A wallet that has a rating plays under it, even though that takes a signature on a new device.
  const isRated = async (): Promise<boolean> =>
    (await callServer(blokaz, api.getRating, { address: player.address })).count > 0;
  if (!kept && !guest?.parent && (await isRated())) return isStarting ? player : null;
  if (!kept && guest) return asGuest(await toWallet(blokaz, guest.privateKey));
  if (!kept && !isStarting) return null;
  standIn.update((found) => found ?? { version: 1, privateKey: randomHex32() });
  return asGuest(await toWallet(blokaz, standIn.get()!.privateKey));
}
