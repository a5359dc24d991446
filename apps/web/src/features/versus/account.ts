// Which of a person's accounts plays Versus. A match must start with no prompt, so a wallet that has not signed in
// is played for by one of its guests, or else by a stand-in that it takes over once it has.
import * as api from '@blokaz/api';
import { signIn, type Blokaz, type BlokazError, type Wallet } from '@blokaz/sdk';
import * as v from 'valibot';
import { callAs, findSession, openSession } from '../../chain/server/session.ts';
import { guests } from '../../chain/wallets/guests.ts';
import { findKeyWallet, toWallet } from '../../chain/wallets/keyWallet.ts';
import { findOwnGuests } from '../../chain/wallets/people.ts';
import type { Player } from '../../chain/wallets/player.ts';
import { hexSchema, randomHex32 } from '../../platform/storage/hex.ts';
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
  const guest = findOwnGuests(player.address).at(-1);
  if (guest && !kept) return asGuest((await findKeyWallet(blokaz, guest))!);

  if (await canSignIn(blokaz, player)) {
    if (!kept) return player;
    const { token } = await signIn(blokaz, await toWallet(blokaz, kept.privateKey));
    await callAs(blokaz, player, api.adoptMatches, { token });
    standIn.update(() => null);
    return player;
  }
  if (!kept && !isStarting) return null;
  standIn.update((found) => found ?? { version: 1, privateKey: randomHex32() });
  return asGuest(await toWallet(blokaz, standIn.get()!.privateKey));
}
