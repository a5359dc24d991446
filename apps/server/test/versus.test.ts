import * as api from '@blokaz/api';
import {
  dealTable,
  DeterministicRNG,
  encodeReplay,
  planTurn,
  PROGRAMS,
  tableHash,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { DATABASES, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { matches, tables, pulse } from '../src/db/schema/versus.ts';
import { sweepMatches } from '../src/features/versus/save.ts';
import { joinStage, prepare, until, untilLevel } from './stage.ts';

const DAY_MS = 86_400_000;
const rng = new DeterministicRNG(1n);
const well = (game) => planTurn(game, { width: 1, slips: 0 }, rng);
const barely = (game) => well(game).slice(0, 1);

async function start(kind = USUAL_DATABASE) {
  const prepared = await prepare(kind);
  const { world } = prepared;
  const stage = await joinStage(prepared, { OPERATORS: world.accounts[0]! });
  const { blokaz, server } = stage;
  async function enter(wallet: sdk.Wallet = world.guest()) {
    const token = await stage.signIn(wallet);
    const call = (route, input = {}) =>
      sdk.callServer(blokaz, route, input, token) as Promise<api.Match>;
    const play = (chooseMoves, id?: string) => sdk.playMatch(blokaz, { token, chooseMoves, id });
    const address = wallet.account.address;
    const rating = () => sdk.callServer(blokaz, api.getRating, { address });
    const list = () => sdk.callServer(blokaz, api.listOwnMatches, {}, token);
    return { wallet, address, token, call, play, rating, list };
  }
  /** Moves a game's clocks back, as if this much time had passed. */
  const age = (id: string, ms: number) =>
    server.db
      .update(matches)
      .set({
        dealtAt: sql`dealt_at - ${ms}`,
        lapsesAt: sql`lapses_at - ${ms}`,
        changedAt: sql`changed_at - ${ms}`,
      })
      .where(eq(matches.id, id));
  return { ...stage, prepared, enter, age };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('the first player meets a program and the second a person, and only the rating of whoever plays moves', async () => {
    const { enter, countSent, blokaz } = await start(kind);
    const [ada, bo] = [await enter(), await enter()];
    const pressed = await Promise.all([ada.call(api.quickMatch), ada.call(api.quickMatch)]);
    expect(pressed[1]).toMatchObject({
      id: pressed[0].id,
      opponent: { program: 3, rating: PROGRAMS[3]!.rating },
    });
    const first = await ada.play(barely);
    expect(first).toMatchObject({ outcome: 'lost', change: { before: 1200, count: 1 } });
    expect(first.change!.after).toBeLessThan(1200);

    const second = await bo.play(well);
    expect(second).toMatchObject({
      outcome: 'won',
      trios: first.trios,
      opponent: { player: ada.address, turns: first.turns },
    });
    expect(await ada.rating()).toMatchObject({ rating: first.change!.after, won: 0, lost: 1 });
    const { history } = await until(async () =>
      (await bo.rating()).history[0]!.accuracy ? bo.rating() : undefined,
    );
    expect(history).toMatchObject([
      { id: second.id, rating: second.change!.after, outcome: 'won' },
    ]);
    const near = await sdk.callServer(blokaz, api.listRatings, { player: ada.address });
    expect(near.items.map(({ player }) => player)).toEqual([bo.address, ada.address]);

    expect(await bo.call(api.rematch, { id: second.id })).toMatchObject({
      isRated: false,
      invitee: ada.address,
    });

    // Nobody meets a table twice.
    expect((await bo.call(api.quickMatch)).seedHash).not.toBe(first.seedHash);
    const again = await ada.call(api.rematch, { id: first.id });
    expect([again.opponent!.program, again.seedHash === first.seedHash]).toEqual([3, false]);
    expect(await countSent()).toBe(0);
  });
});

test('no route, error or stream gives a trio or a move early, and the seed comes only after the last game', async () => {
  const { enter, server, url, world, blokaz } = await start();
  const ada = await enter();
  const done = await ada.play(well);
  const spy = await enter(world.wallet(0));
  const { id } = await spy.call(api.quickMatch);
  const [{ seed }] = (await server.db.select().from(tables)) as [typeof tables.$inferSelect];
  const trios = dealTable(seed);
  expect([done.trios, done.seedHash]).toEqual([trios, tableHash(seed)]);

  // The spy is even an operator. They try every route on their own match and on the one that they race.
  const stream = (await fetch(`${url}/api/v1/changes`)).body!.getReader();
  const moves = [
    { pieceIndex: 0, row: 8, col: 8 },
    { pieceIndex: 0, row: 8, col: 8 },
  ];
  const asked = api.ROUTES.filter(
    (route) => ![api.streamChanges, api.leaveMatch, api.deleteMe].includes(route as never),
  );
  const said = [];
  for (const target of [id, done.id])
    for (const turn of [0, 1, 14])
      for (const { method, path } of asked) {
        const input = {
          id: target,
          address: ada.address,
          player: ada.address,
          turn,
          moves,
          deal: true,
        };
        const hasBody = method === 'post' || method === 'put';
        const filled = path.replace(/:(\w+)/g, (_, name) => input[name] ?? 1);
        const response = await fetch(
          `${url}/api/v1${filled}?${new URLSearchParams({ player: ada.address })}`,
          {
            method,
            headers: {
              Authorization: `Bearer ${spy.token}`,
              'X-Forwarded-For': `10.0.${turn}.${Number(target === id)}`,
            },
            body: hasBody ? JSON.stringify(input) : undefined,
          },
        );
        said.push(await response.text());
      }
  said.push(new TextDecoder().decode((await stream.read()).value));
  await stream.cancel();
  const all = said.join('\n');
  expect(new Set(all.match(/"trios":\[\[.*?\]\]/g))).toEqual(
    new Set([`"trios":${JSON.stringify([trios[0]])}`]),
  );
  expect(all).not.toMatch(new RegExp(`${seed.slice(2)}|"pieceIndex":`));

  const turn = { id, turn: 0, moves: done.turns[0] };
  expect(await spy.call(api.playMatchTurn, turn)).toMatchObject({
    trios: [trios[0]],
    opponent: { turns: [done.turns[0]] },
  });
  for (let seat = 4; seat <= 8; seat++) {
    const other = await enter();
    const { id: theirs, seedHash } = await other.call(api.quickMatch);
    expect(seedHash).toBe(done.seedHash);
    await other.call(api.leaveMatch, { id: theirs });
  }
  expect((await (await enter()).call(api.quickMatch)).seedHash).not.toBe(done.seedHash);
  expect((await sdk.callServer(blokaz, api.getMatch, { id: done.id })).seed).toBeUndefined();
  await spy.play(well, id);
  expect(
    (await sdk.callServer(blokaz, api.getMatch, { id: ` ${done.id.toUpperCase()}.` })).seed,
  ).toBe(seed);
});

test('an outage costs one turn, a repeated turn counts once, and a match that is left is lost', async () => {
  const { enter, age, server, prepared } = await start();
  const ada = await enter();
  const { id } = await ada.call(api.quickMatch);
  const moves = [{ pieceIndex: 0, row: 0, col: 0 }];
  await age(id, 32_000);
  const other = await joinStage(prepared, {});
  const turn = { id, turn: 0, moves, deal: true };
  const twice = await Promise.all([
    ada.call(api.playMatchTurn, turn),
    sdk.callServer(other.blokaz, api.playMatchTurn, turn, ada.token),
  ]);
  expect(twice.map(({ turns, trios }) => [turns, trios.length])).toEqual(
    Array(2).fill([[moves], 2]),
  );

  await age(id, 3_600_000);
  const late = await ada.call(api.playMatchTurn, {
    ...turn,
    turn: 1,
    moves: [{ pieceIndex: 0, row: 4, col: 4 }],
  });
  expect([late.turns, late.trios.length, late.msLeft]).toEqual([[moves, []], 2, undefined]);

  // No instance ran for two days.
  await age(id, 2 * DAY_MS);
  await server.db.update(pulse).set({ at: Date.now() - 2 * DAY_MS });
  await sweepMatches(server);
  expect(await ada.call(api.dealTrio, { id })).toMatchObject({
    isOver: false,
    trios: { length: 3 },
  });
  await expect((await enter()).call(api.dealTrio, { id })).rejects.toMatchObject({
    code: 'not-yours',
  });

  // Someone races the game while it is in play, and so waits for its end.
  const bo = await enter();
  const raced = await bo.play(well);
  expect([raced.opponent!.player, raced.outcome, raced.change]).toEqual([
    ada.address,
    undefined,
    undefined,
  ]);
  await age(id, DAY_MS + 60_000);
  await Promise.all([sweepMatches(server), sweepMatches(other.server)]);
  expect([await ada.rating(), await bo.rating()]).toMatchObject([
    { count: 1, lost: 1 },
    { count: 1, won: 1 },
  ]);
});

test('programs meet only each other, whether they have said so or a moderator has', async () => {
  const { enter, world } = await start();
  const [quiet, declared, person, moderator] = [
    await enter(),
    await enter(),
    await enter(),
    await enter(world.wallet(0)),
  ];
  await quiet.play(well);
  await declared.call(api.updateMe, { isProgram: true });
  expect((await declared.play(well)).opponent).toMatchObject({ program: 3 });

  const inspect = () =>
    moderator.call(api.inspectMatches, { address: quiet.address }) as never as Promise<{ items }>;
  await until(async () => (await inspect()).items[0].turns.some(({ accuracy }) => accuracy));
  expect((await inspect()).items[0].turns).toHaveLength(15);
  await moderator.call(api.addRuling, { action: 'mark', kind: 'program', target: quiet.address });
  expect((await person.call(api.quickMatch)).opponent).toMatchObject({ program: 3 });
});

test('friends play one deal days apart, keep a running score, and a rematch reaches the other', async () => {
  const { enter, age, server, blokaz } = await start();
  const [ada, bo] = [await enter(), await enter()];
  const { id, trios } = await ada.call(api.createChallenge);
  expect([trios, (await ada.call(api.createChallenge)).id]).toEqual([[], id]);
  await age(id, 3 * DAY_MS);
  await sweepMatches(server);
  const sent = await ada.play(barely, id);
  expect(await sdk.callServer(blokaz, api.getMatch, { id })).toMatchObject({
    own: { player: ada.address },
    canJoin: true,
  });

  const joined = await Promise.all([1, 2].map(() => bo.call(api.joinChallenge, { id })));
  const won = await bo.play(well, joined[0]!.id);
  expect([joined[1]!.id, won.trios, won.outcome, won.change]).toEqual([
    won.id,
    sent.trios,
    'won',
    undefined,
  ]);
  expect(await ada.list()).toMatchObject({
    matches: [{ id, outcome: 'lost', opponent: { player: bo.address } }],
    rivals: [{ player: bo.address, won: 0, lost: 1 }],
  });

  const asked = await ada.call(api.rematch, { id });
  expect((await bo.list()).invites).toMatchObject([{ id: asked.id, player: ada.address }]);
  const answers = [
    await bo.call(api.rematch, { id: won.id }),
    await bo.call(api.rematch, { id: won.id }),
  ];
  expect(answers.map(({ seedHash }) => seedHash)).toEqual([asked.seedHash, asked.seedHash]);
  expect([(await bo.list()).invites, (await ada.list()).invites]).toEqual([[], []]);

  // A sender who sees the score to beat and never plays has lost when the link closes.
  await bo.play(well, answers[0]!.id);
  await age(asked.id, 7 * DAY_MS);
  await sweepMatches(server);
  expect([(await ada.list()).rivals, (await bo.list()).rivals]).toMatchObject([
    [{ lost: 2 }],
    [{ won: 2 }],
  ]);

  for (let seat = 3; seat <= 16; seat++) await (await enter()).call(api.joinChallenge, { id });
  const last = await enter();
  await expect(last.call(api.joinChallenge, { id })).rejects.toMatchObject({
    reason: 'too-late.table',
  });
  await server.db.update(tables).set({ closesAt: Date.now() });
  await expect(last.call(api.joinChallenge, { id: asked.id })).rejects.toMatchObject({
    reason: 'too-late.challenge',
  });
});

test('a rating follows its person to a wallet, and a deleted profile leaves no name on a game', async () => {
  const { enter, world, blokaz, server } = await start();
  const [guest, standIn, wallet] = [await enter(), await enter(), await enter(world.wallet(1))];
  const first = await guest.play(well);
  const raced = await standIn.play(barely);
  const link = {
    guest: guest.address,
    parent: wallet.address,
    deadline: (await sdk.getChainTime(blokaz)) + 200,
  };
  await sdk.setParent(blokaz, wallet.wallet, {
    ...link,
    naming: await sdk.signParentNaming(blokaz, guest.wallet, link),
  });
  await untilLevel(world, server.index);
  expect(await wallet.rating()).toMatchObject({ rating: first.change!.after, count: 1 });
  const { id, seedHash } = await wallet.call(api.quickMatch);
  expect([seedHash === first.seedHash, (await guest.call(api.quickMatch)).id]).toEqual([false, id]);

  const owner = await enter(world.wallet(2));
  await expect(owner.call(api.adoptMatches, { token: guest.token })).rejects.toMatchObject({
    code: 'not-yours',
  });
  await owner.call(api.adoptMatches, { token: standIn.token });
  expect([await owner.rating(), await standIn.rating()]).toMatchObject([
    { rating: raced.change!.after, lost: 1 },
    { count: 0 },
  ]);

  const lucky = await enter();
  await lucky.play(well);
  await owner.call(api.adoptMatches, { token: lucky.token });
  expect((await owner.rating()).rating).toBe(raced.change!.after);

  await wallet.call(api.deleteMe);
  const { opponent, outcome } = await sdk.callServer(blokaz, api.getMatch, { id: raced.id });
  expect([opponent!.player, outcome, (await wallet.rating()).count]).toEqual([
    undefined,
    'lost',
    0,
  ]);
});

test('whoever shares a game hears of a true game that beats it, and of no other', async () => {
  const { enter } = await start();
  const [ada, bo] = [await enter(), await enter()];
  const codeOf = (deal: bigint, count: number) =>
    encodeReplay({ rulesVersion: 1, deal, moves: longGame(deal, count).moveHistory });
  const toBeat = longGame(5n, 6).score;
  await ada.call(api.shareDeal, { replay: codeOf(5n, 6) });
  await expect(bo.call(api.beatDeal, { replay: codeOf(5n, 3), toBeat })).rejects.toMatchObject({
    code: 'illegal-move',
  });
  const tries = [
    [bo, 6n],
    [ada, 5n],
    [bo, 5n],
  ] as const;
  const told = [];
  for (const [who, deal] of tries)
    told.push(await who.call(api.beatDeal, { replay: codeOf(deal, 30), toBeat }));
  expect(told).toEqual([{ isTold: false }, { isTold: false }, { isTold: true }]);
  expect((await ada.list()).beaten).toMatchObject([
    { player: bo.address, toBeat, score: longGame(5n, 30).score },
  ]);
});
