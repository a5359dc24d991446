// Reviews recorded games in the background. Every instance does so, and each game goes to one of them.
import { measureReview, reviewGame, type TurnReview } from '@blokaz/engine';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Db } from '../../db/database.ts';
import type { Deployment } from '../../deployment.ts';
import type { Index } from '../../indexer/follow.ts';
import { readReplay } from '../../indexer/games.ts';
import { startLoop } from '../../loop.ts';
import { claimGame, settleClaim } from './queue.ts';

/** The pause after grading each trio, which takes a few milliseconds. It lets requests and the indexer run. */
const REST_MS = 4;

/** Returns a function that stops the reviewer. */
export function startReviewer(
  { db, chain, log }: { db: Db; chain: Deployment; log: Logger },
  index: Index,
): () => Promise<void> {
  /** Returns whether there was a game to review. */
  async function reviewNext(signal: AbortSignal): Promise<boolean> {
    const status = index.status();
    // An index that is catching up needs the processor more.
    if (!status.isLive) return false;
    const claim = await claimGame(db, status);
    if (!claim) return false;

    const replay = await readReplay(db, claim.game);
    const turns: TurnReview[] = [];
    for (const graded of replay ? reviewGame(replay) : []) {
      if (signal.aborted) break;
      turns.push(graded);
      await setTimeout(REST_MS);
    }
    await settleClaim(db, claim, signal.aborted ? undefined : measureReview(turns));
    return true;
  }

  return startLoop({
    name: 'The reviewer',
    log,
    work: reviewNext,
    restAfter: (hasWorked) => (hasWorked ? 0 : chain.blockTime),
  }).stop;
}
