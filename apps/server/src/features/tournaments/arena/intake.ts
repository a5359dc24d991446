// Checks and saves an Arena turn that a player sends.
import {
  canPlayFor,
  describeTurn,
  hashTurn,
  isStrictSignature,
  playKeyScope,
  roundTimesOf,
  type SignedTurn,
} from '@blokaz/sdk';
import { and, eq, isNotNull } from 'drizzle-orm';
import { recoverTypedDataAddress } from 'viem';
import { cacheFor } from '../../../cache.ts';
import { turns } from '../../../db/schema/arena.ts';
import { parts } from '../../../db/schema/indexer.ts';
import { Refusal, refusal } from '../../../http/refusal.ts';
import type { Caller } from '../../../sponsor/context.ts';
import { NO_SPONSOR } from '../../../sponsor/routes.ts';
import type { ArenaContext } from './context.ts';
import { findSeals } from './sealed.ts';
import type { Sealer } from './sealer.ts';

/** A player's clock may be a little ahead of ours. */
const EARLY_SECONDS = 2;

/**
 * Makes the function that checks and saves a turn. That returns a refusal if the server will not seal the saved turn.
 */
export function createIntake(
  context: ArenaContext,
  sealer?: Sealer,
): (id: bigint, turn: SignedTurn, caller: Caller) => Promise<Refusal | undefined> {
  const { db, chain, clock, findArena } = context;
  const allowed = cacheFor<boolean>(60_000);

  return async (tournamentId, turn, caller) => {
    const { round, player, signature } = turn;
    const arena = await findArena(tournamentId);
    const { dealAt, sealBy } = roundTimesOf(arena, round);
    const now = clock.now();
    if (round >= arena.rounds || now < dealAt - EARLY_SECONDS) throw refusal('too-early.round');

    await allowed(`${tournamentId}:${player}`, async () => {
      const isSeated = and(
        eq(parts.tournamentId, tournamentId),
        eq(parts.player, player),
        isNotNull(parts.joinedIn),
      );
      if ((await db.$count(parts, isSeated)) === 0) throw refusal('not-found.seat');
      return true;
    });

    const key = await recoverTypedDataAddress({ ...describeTurn(arena, turn), signature }).catch(
      () => undefined,
    );
    const forged = refusal('bad-signature.turn');
    if (!key || !isStrictSignature(signature)) throw forged;
    const hash = hashTurn(turn);
    const row = { ...turn, tournamentId, hash, sealBy, claimedAt: 0 };
    if (now >= sealBy) {
      // A late turn is still saved if its hash is sealed on the chain, as when the player sealed it themselves. The
      // server can then show it and open it.
      const seals = await findSeals(db, tournamentId);
      const closed = refusal('too-late.round');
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
      const scope = playKeyScope(chain.addresses.BlokzGame, tournamentId);
      if (key !== player && !(await canPlayFor(chain, { player, key, scope }))) throw forged;
      return true;
    });
    const whyNot = sealer ? await sealer.admit(arena, { player, round, caller }) : NO_SPONSOR;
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
    if (first!.hash !== hash) throw refusal('nonce-taken.turn');
    sealer?.expect(arena, round);
    return whyNot;
  };
}
