// Has the coach grade each turn of a finished match, in the background.
import { dealTable, matchReplay, reviewGame } from '@blokaz/engine';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { matches, tables } from '../../db/schema/versus.ts';
import { startLoop } from '../../loop.ts';
import type { Services } from '../../services.ts';
import { movesOf } from './turns.ts';

/** Grading a turn takes a few milliseconds. The pause after it keeps the processor free for turns in play. */
const REST_MS = 20;
const IDLE_MS = 2000;
/** Each instance picks one of this many at random. Two seldom pick the same, and get the same grades if they do. */
const CHOICES = 20;

/** Returns a function that stops it. */
export function startGrader({ db, log }: Services): () => Promise<void> {
  async function gradeNext(signal: AbortSignal): Promise<boolean> {
    const waiting = await db
      .select({ game: matches, seed: tables.seed })
      .from(matches)
      .innerJoin(tables, eq(tables.id, matches.tableId))
      .where(and(isNull(matches.grades), isNull(matches.lapsesAt)))
      .orderBy(desc(matches.changedAt))
      .limit(CHOICES);
    if (waiting.length === 0) return false;

    const { game, seed } = waiting[randomInt(waiting.length)]!;
    const trios = dealTable(seed).slice(0, game.turns.length);
    const grades: number[] = [];
    for (const { kind, accuracy } of reviewGame(matchReplay(trios, movesOf(game)))) {
      if (signal.aborted) return false;
      grades.push(kind === 'graded' ? accuracy : -1);
      await setTimeout(REST_MS);
    }
    await db.update(matches).set({ grades }).where(eq(matches.id, game.id));
    return true;
  }
  return startLoop({
    name: 'The grader',
    log,
    work: gradeNext,
    restAfter: (hasWorked) => (hasWorked ? 0 : IDLE_MS),
  }).stop;
}
