// Saves a change to a game, and does what follows from its end.
import { and, eq, lt, sql, gt } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { matches, tables, type MatchRow, type TableRow, pulse } from '../../db/schema/versus.ts';
import type { Context } from '../feature.ts';
import { notify } from '../notifications/gather.ts';
import { isUndecided, rate } from './ratings.ts';
import { asOf, isOver, outcomeOf } from './turns.ts';
import { opponentOf, readSeated, type Seated } from './view.ts';

export type Saving = Pick<Context, 'db' | 'index'>;

const PER_CHORE = 1000;
/** The sweep runs every five minutes, so a longer silence than this was an outage. */
const OUTAGE_MS = 15 * 60_000;

/** Rates every match at a table whose result has become certain. It is safe to repeat. */
async function rateTable({ db }: Saving, { game, table, others }: Seated): Promise<void> {
  const all = [game, ...others];
  for (const one of all) {
    const opponent = opponentOf({ game: one, table, others: all.filter((other) => other !== one) });
    if (opponent) await rate(db, one, opponent);
  }
}

async function tellBeaten({ db, index }: Saving, { game, others }: Seated): Promise<void> {
  const beaten = others.filter((other) => !other.hasLeft && outcomeOf(game, other) === 'won');
  for (const { id, player } of beaten)
    if (player)
      await notify(db, { topic: 'beaten', player, about: `${game.id} ${id}` }, index.status().time);
}

/**
 * Applies a change to a game as time has left it, and gives the result. If another request has changed the game
 * meanwhile, it starts again from that.
 */
export async function changeMatch(
  saving: Saving,
  seated: Seated,
  change: (game: MatchRow, table: TableRow, now: number) => MatchRow = (game) => game,
): Promise<Seated> {
  const { db } = saving;
  const { game: before, table } = seated;
  const now = Date.now();
  const game = change(asOf(before, now), table, now);
  if (game === before) return seated;

  const { turns, times, score, dealtAt, lapsesAt, hasLeft, changedAt } = game;
  const saved = await db
    .update(matches)
    .set({
      turns,
      times,
      score,
      dealtAt,
      lapsesAt,
      hasLeft,
      changedAt,
      version: before.version + 1,
      ...(hasLeft && { isOffered: false }),
    })
    .where(and(eq(matches.id, before.id), eq(matches.version, before.version)))
    .returning({ id: matches.id });
  if (saved.length === 0) return changeMatch(saving, await readSeated(db, before.id), change);
  if (!isOver(game)) return { ...seated, game };

  // The table is read again, since another of its games may have ended at the same moment.
  const ended = await readSeated(db, game.id);
  await (game.pool === 'challenge' ? tellBeaten : rateTable)(saving, ended);
  return readSeated(db, game.id);
}

/** Gives the matches in play back the time for which no instance ran. Call it before anything can end one. */
export function allowForOutage(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const at = Date.now();
    await tx.insert(pulse).values({ id: 1, at }).onConflictDoNothing();
    const [last] = await tx.select().from(pulse).for('update');
    await tx.update(pulse).set({ at });
    if (at - last!.at < OUTAGE_MS) return;
    await tx
      .update(matches)
      .set({
        lapsesAt: sql`${matches.lapsesAt} + ${at - last!.at}`,
        version: sql`${matches.version} + 1`,
      })
      .where(gt(matches.lapsesAt, last!.at));
  });
}

/** Ends the games that have been left, rates any match that a crash left unrated, and retires old tables. */
export async function sweepMatches(saving: Saving): Promise<void> {
  const { db } = saving;
  await allowForOutage(db);
  const now = Date.now();
  const { id, lapsesAt, opponentId, hasLeft } = matches;
  const lapsed = await db.select({ id }).from(matches).where(lt(lapsesAt, now)).limit(PER_CHORE);
  for (const one of lapsed) await changeMatch(saving, await readSeated(db, one.id));

  const isCertain = sql`(${hasLeft} or exists (select from matches raced where raced.id = ${opponentId} and raced.lapses_at is null))`;
  const undecided = await db
    .select({ id })
    .from(matches)
    .where(and(isUndecided, isCertain))
    .limit(PER_CHORE);
  for (const one of undecided) await rateTable(saving, await readSeated(db, one.id));

  await db
    .update(matches)
    .set({ isOffered: false })
    .from(tables)
    .where(
      and(sql`${matches.isOffered}`, eq(tables.id, matches.tableId), lt(tables.closesAt, now)),
    );
}
