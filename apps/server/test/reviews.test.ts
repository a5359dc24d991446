import { liveDealSeed, measureReview, playReplay, reviewGame } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { planTray } from '../../../packages/engine/test/bots.ts';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { reviews } from '../src/db/schema/coach.ts';
import { claimGame, settleClaim } from '../src/features/coach/queue.ts';
import { startStage, until } from './stage.ts';

async function start(kind: string) {
  const stage = await startStage(kind);
  const { world, ask } = stage;
  return {
    ...stage,
    /** What the engine makes of the chain's own record of a game. */
    measure: async (gameId: bigint) =>
      measureReview(reviewGame((await sdk.getReplay(world.blokaz, gameId))!.replay)),
    /** Blocks keep coming, as they do on Celo. */
    reviewed: (gameId: bigint, moveCount: number) =>
      until(async () => {
        await world.client.mine({ blocks: 1 });
        const game = await ask(`games/${gameId}`);
        return game.moveCount === moveCount && game.review;
      }),
  };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('every game that is over gets the engine’s measure, on boards and standings too', async () => {
    const { world, server, ask, blokaz, measure, reviewed } = await start(kind);
    const topics: string[] = [];
    server.index.subscribe((change) => topics.push(...change.topics));
    const tournamentId = await world.createTournament({ format: 'live' });
    await sdk.joinTournament(blokaz, world.wallet(2), { tournamentId });
    const attempt = { tournamentId, player: world.accounts[2]!, attempt: 1 };
    const { gameId: liveId } = await sdk.startTournamentGame(blokaz, world.wallet(2), attempt);
    const { blockHash } = (await sdk.getLiveTurn(blokaz, liveId))!;
    const dealt = playReplay({
      rulesVersion: 1,
      deal: [liveDealSeed(blockHash, liveId)],
      moves: [],
    });
    const moves = planTray(dealt.grid, dealt.currentPieces);
    await sdk.playTurn(blokaz, world.wallet(2), { gameId: liveId, blockHash, moves });

    const { gameId } = await world.recordGame(1, 30);
    const review = await reviewed(gameId, 30);
    expect(review).toEqual({ ...(await measure(gameId)), trios: 10 });
    // Pages are told once of the score, and again of its review.
    const week = await sdk.getCurrentEpoch(blokaz);
    await until(async () => {
      await world.client.mine({ blocks: 1 });
      return topics.filter((topic) => topic === `week:${week}`).length === 2;
    });
    expect((await ask(`weeks/${week}`)).items).toMatchObject([{ review }]);
    expect((await ask(`weeks/${week}/players/${world.accounts[1]}`)).row.review).toEqual(review);

    // The Live game can still be played, until its tournament ends with nobody closing it.
    expect((await ask(`tournaments/${tournamentId}`)).standings).toMatchObject([{ review: null }]);
    await world.wait(3 * HOUR);
    expect(await reviewed(liveId, 3)).toEqual(await measure(liveId));
    expect((await ask(`tournaments/${tournamentId}`)).standings).toMatchObject([
      { review: await measure(liveId) },
    ]);
  });

  test('nothing stale outlives an old version, a dead instance or a reorganisation', async () => {
    const { world, server, ask, measure, reviewed } = await start(kind);
    const { db } = server;
    const snapshot = await world.client.snapshot();
    const { gameId } = await world.recordGame(1, 30);
    const first = await reviewed(gameId, 30);
    const change = (fields) => db.update(reviews).set(fields).where(eq(reviews.gameId, gameId));

    // Another instance is at work on a row of an older version.
    await change({ version: 0, accuracy: 1, claimedAt: sql`now()` });
    expect((await ask(`games/${gameId}`)).review).toBeNull();
    expect(await claimGame(db, server.index.status())).toBeUndefined();
    const [held] = await change({ claimedAt: sql`now() - interval '11 minutes'` }).returning();
    expect(await reviewed(gameId, 30)).toEqual(first);

    await world.client.revert({ id: snapshot });
    expect((await world.recordGame(2, 12)).gameId).toBe(gameId);
    const second = await reviewed(gameId, 12);
    expect(second).toEqual({ ...(await measure(gameId)), trios: 4 });
    // That instance wakes up, with its review of the game that is gone.
    await settleClaim(db, { game: { id: gameId }, claimedAt: held!.claimedAt } as never, first);
    expect((await ask(`games/${gameId}`)).review).toEqual(second);
  });
});
