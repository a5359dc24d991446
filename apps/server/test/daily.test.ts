// The Daily's board: first tries, their deadline, the day's figures and streaks.
import { getAddress, numberToHex } from 'viem';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { findStreak, findStreaksAtRisk } from '../src/features/daily/streaks.ts';
import { exportDailies, forgetDailies } from '../src/features/daily/tries.ts';
import { follows } from '../src/db/schema/people.ts';
import { openSession } from '../src/features/people/sessions.ts';
import { startStage } from './stage.ts';

const DAY = 20_800;

afterEach(() => void vi.useRealTimers());

const setClock = (day: number, hours = 12) => vi.setSystemTime((day * 24 + hours) * 3_600_000);
const movesOf = (day: number, count: number) => longGame(BigInt(day), count).moveHistory;

async function startDaily(kind: string) {
  const { ask, server } = await startStage(kind);
  setClock(DAY);
  async function join(number: number) {
    const player = getAddress(numberToHex(number, { size: 20 }));
    const headers = { Authorization: `Bearer ${(await openSession(server.db, player)).token}` };
    const send = (body: object) => ask('daily', body, headers);
    return {
      player,
      send,
      play: (day: number, count = 3, more = {}) =>
        send({ day, moves: movesOf(day, count), ...more }),
      friends: (day: number) => ask(`daily/${day}/friends`, undefined, headers),
    };
  }
  return { ask, db: server.db, players: await Promise.all([1, 2, 3, 4].map(join)) };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('a first try counts once, among the day’s and beside friends’', async () => {
    const { ask, db, players } = await startDaily(kind);
    const [me, friend, rival, stranger] = players;
    const { score, totalLines: lines, moveHistory: moves } = longGame(BigInt(DAY), 30);
    const first = { player: me.player, score, lines, moveCount: 30 };
    const board = () => ask(`daily/${DAY}?score=${score}`);

    const answers = await Promise.all(
      [1, 2, 3].map(() => me.send({ day: DAY, moves, score: 1e6 })),
    );
    answers.push(await me.play(DAY, 90));
    expect(answers.map((answer) => answer.first)).toEqual([first, first, first, first]);
    expect(await board()).toMatchObject({ players: 1, standing: { rank: 1, percentile: 100 } });

    const low = (await friend.play(DAY, 1)).first;
    const high = (await rival.play(DAY, 90)).first;
    await stranger.send({ day: DAY, moves });
    const { histogram, ...figures } = await board();
    expect(figures).toMatchObject({ players: 4, standing: { rank: 2, percentile: 33 } });
    const counts = Array(16).fill(0);
    for (const made of [low.score, score, score, high.score]) counts[Math.floor(made / 500)]++;
    expect(histogram).toEqual({ step: 500, counts });
    expect((await ask(`daily/${DAY}?score=2000000`)).standing).toEqual({
      rank: 1,
      percentile: 100,
    });

    expect(await me.friends(DAY)).toEqual({ status: 200, own: first, friends: [] });
    const followed = [friend, rival].map(({ player }) => ({
      follower: me.player,
      followed: player,
    }));
    await db.insert(follows).values(followed);
    expect(await me.friends(DAY)).toEqual({ status: 200, own: first, friends: [high, low] });

    await forgetDailies(db, rival.player);
    expect(await exportDailies(db, rival.player)).toEqual([]);
    expect(await board()).toMatchObject({ players: 3, standing: { rank: 1, percentile: 50 } });
  });

  test('a try is refused in words if it is illegal, early or late', async () => {
    const { ask, players } = await startDaily(kind);
    const [me, you] = players;
    const [move] = movesOf(DAY, 1);
    for (const [change, message] of [
      [{ moves: [] }, '"moves" must be a list of 1 to 90 moves'],
      [{ moves: movesOf(DAY, 91) }, '"moves" must be a list of 1 to 90 moves'],
      [{ moves: [{ ...move, row: 9 }] }, '"moves.0.row" must be a whole number from 0 to 8'],
      [{ moves: [move, move] }, 'Move 2'],
      [{ day: 1e12 }, '"day" is too large'],
      [{ date: DAY + 2 }, '"date" within one'],
    ] as const)
      expect((await me.send({ day: DAY, moves: [move], ...change })).error.message).toContain(
        message,
      );
    expect((await ask('daily', { day: DAY, moves: [move] })).error.code).toBe('signed-out');
    const early = { code: 'too-early', until: (DAY + 1) * 86_400 };
    expect((await me.play(DAY + 1)).error).toMatchObject(early);
    expect((await ask(`daily/${DAY + 1}`)).error).toMatchObject(early);
    expect((await ask(`daily/${DAY}`)).players).toBe(0);

    setClock(DAY + 2, 23.99);
    const counted = await me.play(DAY);
    expect(counted.status).toBe(200);
    setClock(DAY + 3, 0);
    expect((await you.play(DAY)).error.code).toBe('too-late');
    expect(await me.play(DAY)).toEqual(counted);
  });

  test('a streak follows deals or the player’s calendar, and a late try mends it', async () => {
    const { db, players } = await startDaily(kind);
    const [steady, late, western, lapsed] = players;
    const streaks = () => Promise.all(players.map(({ player }) => findStreak(db, player)));
    for (const one of [steady, late, lapsed]) await one.play(DAY - 2);
    await steady.play(DAY - 1);
    await late.play(DAY);
    // Noon on one day and the evening of the next, in Los Angeles.
    await western.play(DAY - 2, 3, { date: DAY - 2, utcOffset: -480 });
    await western.play(DAY, 3, { date: DAY - 1, utcOffset: -480 });
    expect(await streaks()).toEqual([2, 1, 2, 0]);
    const { played } = await late.play(DAY - 1);
    expect(played.map(({ day }) => DAY - day)).toEqual([0, 1, 2]);
    expect(await streaks()).toEqual([2, 3, 2, 0]);
    expect(await findStreaksAtRisk(db)).toEqual([steady.player]);

    setClock(DAY + 1);
    expect(await findStreaksAtRisk(db, { limit: 1 })).toEqual([late.player]);
    expect(await findStreaksAtRisk(db, { after: late.player })).toEqual([western.player]);
    const among = [western.player, lapsed.player];
    expect(await findStreaksAtRisk(db, { among })).toEqual([western.player]);
  });
});
