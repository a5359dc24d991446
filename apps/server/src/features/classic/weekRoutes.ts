import * as api from '@blokaz/api';
import DataLoader from 'dataloader';
import { and, asc, desc, eq, gt, gte, lt, lte, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwners } from '../../db/family.ts';
import { bests } from '../../db/schema/indexer.ts';
import { profiles } from '../../db/schema/people.ts';
import { groupBy } from '../../groupBy.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';
import { freshnessOf } from '../../indexer/paging.ts';
import { countAhead, countPlayers } from '../../indexer/weeks.ts';
import { withReviews } from '../coach/queue.ts';
import { findFriends } from '../people/friends.ts';

/** A cursor packs a row's score and tie-break into one number. The tie-break takes this many low bits. */
const TIE_BITS = 64n;

type BoardQuery = api.CheckedInputOf<typeof api.getWeek>;
type Board = Omit<api.AnswerOf<typeof api.getWeek>, 'block' | 'isLive'>;

/** Passes the list as one parameter, since it may have more items than a statement can have parameters. */
const isAmong = (players: Address[]): SQL =>
  sql`${bests.player} = any(string_to_array(${players.join()}, ','))`;

async function readRows(
  db: Db,
  inWeek: number,
  where: SQL | undefined,
  limit: number,
): Promise<Board> {
  const page = db
    .select()
    .from(bests)
    .where(and(eq(bests.week, inWeek), where))
    .orderBy(desc(bests.score), asc(bests.tieBreak))
    .limit(limit + 1)
    .as('page');
  const { player, score, gameId, submittedAt, tieBreak } = page;
  const ahead = countAhead({
    week: sql`page.week`,
    score: sql`page.score`,
    tieBreak: sql`page.tie_break`,
  });
  const [rows, playerCount] = await Promise.all([
    db
      .select({ player, score, gameId, submittedAt, tieBreak, ahead })
      .from(page)
      .orderBy(desc(score), asc(tieBreak)),
    countPlayers(db, inWeek),
  ]);
  const spare = rows[limit];
  const others = playerCount - 1;
  return {
    playerCount,
    items: (await withReviews(db, rows.slice(0, limit))).map((row) => ({
      rank: row.ahead + 1,
      player: row.player,
      score: row.score,
      gameId: row.gameId,
      submittedAt: row.submittedAt,
      review: row.review,
      percentile: others > 0 ? Math.max(0, Math.floor((100 * (others - row.ahead)) / others)) : 100,
    })),
    next: spare ? cursorOf(spare) : 0n,
  };
}

const ROWS_ABOVE = 3;

const cursorOf = ({ score, tieBreak }: { score: number; tieBreak: bigint }): bigint =>
  (BigInt(score) << TIE_BITS) + tieBreak;

/** The cursor of the row a few places above a person's, if they have one. */
async function findCursorAbove(db: Db, week: number, player: Address): Promise<bigint | undefined> {
  const inWeek = eq(bests.week, week);
  const [own] = await db
    .select()
    .from(bests)
    .where(and(inWeek, isAmong(await findFamily(db, [player]))));
  if (!own) return undefined;
  const above = await db
    .select()
    .from(bests)
    .where(
      and(
        inWeek,
        gte(bests.score, own.score),
        or(gt(bests.score, own.score), lt(bests.tieBreak, own.tieBreak)),
      ),
    )
    .orderBy(sql`${bests.score} asc nulls last`, desc(bests.tieBreak))
    .limit(ROWS_ABOVE);
  return cursorOf(above.at(-1) ?? own);
}

async function readBoard(db: Db, asked: BoardQuery): Promise<Board> {
  const { friendsOf, programs } = asked;
  const cursor =
    asked.cursor || (asked.around && (await findCursorAbove(db, asked.week, asked.around)));
  const circle: Address[] | undefined = friendsOf && [
    ...(await findFamily(db, [friendsOf])),
    ...(await findFriends(db, friendsOf)),
  ];
  const isProgram = and(eq(profiles.address, bests.player), eq(profiles.isProgram, true));
  const score = Number((cursor ?? 0n) >> TIE_BITS);
  const isAfter = or(lt(bests.score, score), gte(bests.tieBreak, BigInt.asUintN(63, cursor ?? 0n)));
  const where = and(
    circle && isAmong(circle),
    programs ? undefined : notExists(db.select().from(profiles).where(isProgram)),
    cursor ? and(lte(bests.score, score), isAfter) : undefined,
  );
  return readRows(db, asked.week, where, asked.limit);
}

type Asked = { week: number; player: Address };
type Place = { playerCount: number; row: Board['items'][number] | null };

async function readPlaces(db: Db, all: readonly Asked[]): Promise<Place[]> {
  const places = new Map<Asked, Place>();
  for (const [inWeek, some] of groupBy(all, (asked) => asked.week)) {
    const players = some.map(({ player }) => player);
    const where = isAmong(await findFamily(db, players));
    const { items, playerCount } = await readRows(db, inWeek, where, some.length);
    // A person's row is under whichever of their accounts scored it.
    const owners = await findOwners(db, [...players, ...items.map(({ player }) => player)]);
    const rows = new Map(items.map((row, index) => [owners[players.length + index], row]));
    for (const [index, asked] of some.entries())
      places.set(asked, { playerCount, row: rows.get(owners[index]) ?? null });
  }
  return all.map((asked) => places.get(asked)!);
}

export function weekRoutes(db: Db, index: Index): { handlers: Handler[]; forgetPages(): void } {
  // When a board changes, every open page asks for its first page and for its own player's row. So the first page is
  // cached for each block, and players' rows are read in batches.
  const firstPages = new DataLoader(
    (all: readonly BoardQuery[]) => Promise.all(all.map((asked) => readBoard(db, asked))),
    { cacheKeyFn: (asked) => `${asked.week} ${asked.limit} ${index.status().block}` },
  );
  index.subscribe(() => firstPages.clearAll());
  const places = new DataLoader((all: readonly Asked[]) => readPlaces(db, all), {
    cache: false,
    maxBatchSize: 500,
    batchScheduleFn: (read) => setImmediate(read),
  });

  const handlers = [
    handle(api.getWeek, async (asked) => {
      const fresh = freshnessOf(index);
      const isShared =
        !asked.cursor && !asked.around && !asked.friendsOf && asked.programs && fresh.isLive;
      return { ...fresh, ...(await (isShared ? firstPages.load(asked) : readBoard(db, asked))) };
    }),
    handle(api.getWeekRow, async (asked) => ({
      ...freshnessOf(index),
      ...(await places.load(asked)),
    })),
  ];
  return { handlers, forgetPages: () => void firstPages.clearAll() };
}
