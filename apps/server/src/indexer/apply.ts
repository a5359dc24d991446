// Saves one step of the index (see `step.ts`). Each row that an event affects is rebuilt from all the events about
// it, so rolling back a reorganisation uses the same code as moving forward.
import { weekOf } from '@blokaz/api';
import { atBlock } from '@blokaz/sdk';
import { and, asc, gt, gte, inArray, lt } from 'drizzle-orm';
import type { Address } from 'viem';
import { forBatches, inBatches } from '../db/batches.ts';
import type { Db } from '../db/database.ts';
import { signedGames } from '../db/schema/classic.ts';
import { blocks, events, games, type ChainEvent } from '../db/schema/indexer.ts';
import type { Deployment } from '../deployment.ts';
import { groupBy } from '../groupBy.ts';
import {
  findClosing,
  findDealt,
  findTimed,
  readDuel,
  readTournament,
  type Save,
} from './contests.ts';
import { toGame } from './games.ts';
import { HOLDINGS } from './holdings.ts';
import { firstIdOf } from './logs.ts';
import { partOf, saveParts } from './parts.ts';
import { resetReviews, takeReviewTopics } from './reviews.ts';
import { lockIndex, placeSigned, takeSignedTopics } from './signed.ts';
import { readMarks, type Step } from './step.ts';
import { findRankedWeeks, refreshBests } from './weeks.ts';

/** How many recent blocks' hashes are kept. After a deeper reorganisation the index is rebuilt from its first block. */
export const KEPT_BLOCKS = 256n;
/** The event arguments that hold the address of a player whose open pages should refresh. */
const PARTIES = [
  'player',
  'account',
  'creator',
  'opponent',
  'sponsor',
  'winner',
  'loser',
  'guest',
  'parent',
  'from',
  'to',
];

export interface Indexing {
  db: Db;
  chain: Deployment;
  firstBlock: bigint;
}

const idsOf = (subjects: Iterable<string>, kind: string): bigint[] =>
  [...subjects].flatMap((name) =>
    name.startsWith(`${kind}:`) ? [BigInt(name.slice(kind.length + 1))] : [],
  );

/** The events, grouped by their `subject`, that each of these subjects will have after the step. */
async function readHistories(
  db: Db,
  subjects: string[],
  added: ChainEvent[],
  end: bigint,
): Promise<Map<string, ChainEvent[]>> {
  const kept = await inBatches(subjects, (some) =>
    db
      .select()
      .from(events)
      .where(and(inArray(events.subject, some), lt(events.id, end)))
      .orderBy(asc(events.id)),
  );
  return groupBy([...kept, ...added], ({ subject }) => subject);
}

/** Returns the weeks whose boards have changed. */
async function saveBests(
  tx: Db,
  touched: ChainEvent[],
  histories: Map<string, ChainEvent[]>,
): Promise<number[]> {
  const scored = touched
    .filter(({ name }) => /^(ScoreSubmitted|Entry|PlayerBanned)/.test(name))
    .map(({ args, time }) => ({
      week: Number(args.epoch ?? weekOf(time)),
      player: args.player as Address,
    }));
  // Linking or unlinking a guest joins or parts rows, in every week that the guest has played.
  const links = touched.filter(({ name }) => name === 'ParentSet');
  for (const { subject, args } of links) {
    const guest = args.guest as Address;
    const everLinked = [args, ...(histories.get(subject) ?? []).map((event) => event.args)];
    const accounts = [guest, ...everLinked.map(({ parent }) => parent as Address)];
    for (const week of await findRankedWeeks(tx, guest))
      scored.push(...accounts.map((player) => ({ week, player })));
  }

  const changed: number[] = [];
  for (const [week, some] of groupBy(scored, ({ week }) => week))
    if (
      await refreshBests(
        tx,
        week,
        some.map(({ player }) => player),
      )
    )
      changed.push(week);
  return changed;
}

/** Does nothing if another instance has moved the index meanwhile. */
export async function applyStep({ db, chain, firstBlock }: Indexing, step: Step): Promise<void> {
  const { from, marks, events: added } = step;
  const to = marks.at(-1)!;
  const isBack = to.number < from.number;
  const end = firstIdOf((isBack ? to : from).number + 1n);
  const touched = isBack ? await db.select().from(events).where(gte(events.id, end)) : added;
  const subjects = new Set([
    ...touched.map(({ subject }) => subject),
    ...(await findTimed(db, [from.time, to.time])),
    ...(await findDealt(db, touched)),
  ]);

  // The chain is read first, so that the database transaction never waits for an RPC call.
  const views = atBlock(chain, step.viewAt);
  const historyOf = (kinds: RegExp): Promise<Map<string, ChainEvent[]>> =>
    readHistories(
      db,
      [...subjects].filter((name) => kinds.test(name)),
      added,
      end,
    );
  const gameIds = idsOf(subjects, 'game');
  const ofGames = await historyOf(/^game:/);
  const rows = gameIds.flatMap((id) => toGame(id, ofGames.get(`game:${id}`) ?? []) ?? []);
  const starts = touched.filter(({ name }) => name === 'GameStarted').map(({ args }) => args);
  for (const { tournamentId, player } of [...rows, ...starts])
    if (tournamentId) subjects.add(partOf(tournamentId, player));
  const touchedParts = [...subjects].filter((name) => name.startsWith('part:'));
  for (const name of touchedParts) subjects.add(`tournament:${name.split(':')[1]}`);
  const histories = await historyOf(/^(part|credit|trophy|guest):/);
  const saves: Save[] = await Promise.all([
    ...idsOf(subjects, 'tournament').map((id) => readTournament(views, id)),
    ...idsOf(subjects, 'duel').map((id) => readDuel(views, id)),
  ]);

  await db.transaction(async (tx) => {
    await lockIndex(tx);
    const [now] = await readMarks(tx, firstBlock, 1);
    if (now!.number !== from.number || now!.hash !== from.hash) return;
    if (isBack) await tx.delete(events).where(gte(events.id, end));
    await forBatches(added, (some) => tx.insert(events).values(some));
    await forBatches(gameIds, (some) => tx.delete(games).where(inArray(games.id, some)));
    await forBatches(rows, (some) => tx.insert(games).values(some));
    await resetReviews(tx, gameIds, rows);
    await forBatches(idsOf(subjects, 'deal'), (some) =>
      placeSigned(tx, inArray(signedGames.deal, some)),
    );
    await saveParts(tx, touchedParts, histories);

    const players = new Set<unknown>(rows.map(({ player }) => player));
    for (const { args } of touched)
      for (const party of PARTIES) if (args[party]) players.add(args[party]);
    for (const save of saves) for (const player of await save(tx)) players.add(player);
    for (const subject of subjects) {
      const [kind, ...names] = subject.split(':');
      await HOLDINGS[kind!]?.(tx, names, histories.get(subject) ?? []);
    }
    const topics = [
      ...[...subjects].filter((name) => /^(game:|tournament:|duel:|admin)/.test(name)),
      ...[...players].map((player) => `player:${player}`),
      ...(await saveBests(tx, touched, histories)).map((week) => `week:${week}`),
      ...(await takeSignedTopics(tx)),
      ...(await takeReviewTopics(tx)),
      ...(await findClosing(tx, from.time, to.time)),
    ];

    if (isBack) return void (await tx.delete(blocks).where(gt(blocks.number, to.number)));
    await tx
      .insert(blocks)
      .values(marks.map((mark) => ({ ...mark, topics: mark === to ? topics : [] })));
    await tx.delete(blocks).where(lt(blocks.number, to.number - KEPT_BLOCKS));
  });
}
