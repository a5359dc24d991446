// Takes a player's turn, if it could count.
import {
  canPlayFor,
  describeTurn,
  hashTurn,
  playKeyScope,
  roundTimesOf,
  type SignedTurn,
} from '@blokaz/sdk';
import { and, eq, isNotNull } from 'drizzle-orm';
import { parseSignature, recoverTypedDataAddress } from 'viem';
import { turns } from '../../../db/schema/arena.ts';
import { parts } from '../../../db/schema/indexer.ts';
import { Refusal } from '../../../http/refusal.ts';
import { remembering } from '../../../cache.ts';
import type { Caller } from '../../../sponsor/context.ts';
import { NO_SPONSOR } from '../../../sponsor/routes.ts';
import { findSeals } from './sealed.ts';
import type { Sealer } from './sealer.ts';
import type { Stage } from './stage.ts';

/** The contract takes no signature whose `s` is above half the curve's order. */
const HIGHEST_S = 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0n;
/** A player's clock may be a little ahead of ours. */
const EARLY_SECONDS = 2;

/** The function that it gives keeps a turn, and returns why the server will not seal it, if it will not. */
export function createIntake(
  stage: Stage,
  sealer?: Sealer,
): (id: bigint, turn: SignedTurn, caller: Caller) => Promise<Refusal | undefined> {
  const { db, chain, clock, findArena } = stage;
  const allowed = remembering<boolean>(60_000);

  return async (tournamentId, turn, caller) => {
    const { round, player, signature } = turn;
    const arena = await findArena(tournamentId);
    const { dealAt, sealBy } = roundTimesOf(arena, round);
    const now = clock.now();
    if (round >= arena.rounds || now < dealAt - EARLY_SECONDS)
      throw new Refusal('too-early', 'This round has not been dealt.');

    const key = await recoverTypedDataAddress({ ...describeTurn(arena, turn), signature }).catch(
      () => undefined,
    );
    const forged = new Refusal(
      'bad-signature',
      'Neither this player nor their play key signed this turn.',
    );
    if (!key || BigInt(parseSignature(signature).s) > HIGHEST_S) throw forged;
    const hash = hashTurn(turn);
    const row = { ...turn, tournamentId, hash, sealBy, claimedAt: 0 };
    if (now >= sealBy) {
      // One that its player sealed is kept, so that it can be shown and opened. The chain vouches for it.
      const seals = await findSeals(db, tournamentId);
      const closed = new Refusal('too-late', 'This round has closed.');
      if (
        !seals.some((seal) => seal.round === round && seal.player === player && seal.hash === hash)
      )
        throw closed;
      await sealer?.admit(arena, { player, round, caller });
      const set = { ...row, isSent: true };
      const target = [turns.tournamentId, turns.player, turns.round];
      await db.insert(turns).values(set).onConflictDoUpdate({ target, set });
      return closed;
    }

    await allowed(`${tournamentId}:${player}:${key}`, async () => {
      const isSeated = and(
        eq(parts.tournamentId, tournamentId),
        eq(parts.player, player),
        isNotNull(parts.joinedIn),
      );
      if ((await db.$count(parts, isSeated)) === 0)
        throw new Refusal('not-found', 'This player has no seat in this Arena.');
      const scope = playKeyScope(chain.addresses.BlokzGame, tournamentId);
      if (key !== player && !(await canPlayFor(chain, { player, key, scope }))) throw forged;
      return true;
    });
    const refusal = sealer ? await sealer.admit(arena, { player, round, caller }) : NO_SPONSOR;
    await db
      .insert(turns)
      .values({ ...row, isSent: false })
      .onConflictDoNothing();
    const isSame = and(
      eq(turns.tournamentId, tournamentId),
      eq(turns.player, player),
      eq(turns.round, round),
    );
    const [first] = await db.select({ hash: turns.hash }).from(turns).where(isSame);
    if (first!.hash !== hash)
      throw new Refusal('nonce-taken', 'Another device has played this round for you.');
    sealer?.expect(arena, round);
    return refusal;
  };
}
