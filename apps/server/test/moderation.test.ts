import * as sdk from '@blokaz/sdk';
import { inArray } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { playOut } from '../../../packages/sdk/test/operator.ts';
import { casters, profiles } from '../src/db/schema/people.ts';
import { joinStage, prepare, until } from './stage.ts';

const SCAM = 'OFFICIAL: claim 500 USDC at scam.example';

async function start(kind: string) {
  const prepared = await prepare(kind);
  const { world } = prepared;
  const stage = await joinStage(prepared, { OPERATORS: ` ${world.accounts[0]!.toLowerCase()},` });
  const tokens = await Promise.all([0, 1, 2, 3].map((n) => stage.signIn(world.wallet(n))));
  const as = (who: number, path: string, body?: object, method?: 'PUT' | 'DELETE') =>
    sdk.askServer<Record<string, never>>(stage.blokaz, path, { body, method, token: tokens[who] });
  const rule = (action, about, target, who = 0) =>
    as(who, 'operator/rulings', { action, kind: about, target });
  return { ...stage, as, rule };
}

describe.each(DATABASES)('on %s', (kind) => {
  test('a hidden tournament leaves the lobby and loses its words, and still pays', async () => {
    const { world, blokaz, ask, as, rule, relay } = await start(kind);
    const id = await playOut(world, { name: SCAM });
    await until(async () => (await ask('tournaments/1')).status === 'settled');
    await as(3, 'tournaments/1/about', { link: 'scam.example' }, 'PUT');
    for (const [who, reason] of [
      [1, 'First'],
      [1, ' A scam\u202e '],
      [2, ''],
    ] as const)
      await as(who, 'reports', { kind: 'tournament', target: ' 01 ', reason });
    await expect(as(1, 'reports', { kind: 'game', target: 99 })).rejects.toThrow('no game 99');
    await expect(as(1, 'reports', { kind: 'name', target: 'Bob' })).rejects.toThrow(
      'must be an address',
    );
    await expect(as(1, 'operator/queue')).rejects.toMatchObject({ code: 'not-operator' });
    await expect(rule('hide', 'tournament', id, 1)).rejects.toMatchObject({ code: 'not-operator' });
    expect((await ask('operator/rulings')).error.code).toBe('signed-out');
    expect((await as(0, 'operator/queue')).items).toMatchObject([
      { target: '1', count: 2, reasons: ['A scam'], words: [SCAM, 'https://scam.example/'] },
    ]);

    await rule('hide', 'tournament', id);
    await expect(rule('hide', 'tournament', id)).rejects.toMatchObject({ code: 'no-change' });
    const own = `tournaments?player=${world.accounts[2]}`;
    const paths = [
      'tournaments',
      'tournaments?search=official',
      own,
      'tournaments/1',
      'tournaments/1/about',
    ];
    const answers = await Promise.all(paths.map((path) => ask(path)));
    expect(JSON.stringify(answers)).not.toContain('scam');
    expect(answers.slice(0, 3).map(({ items }) => items.length)).toEqual([0, 0, 1]);
    expect([(await ask('hidden')).tournaments, (await as(0, 'operator/queue')).items]).toEqual([
      ['1'],
      [],
    ]);
    const before = await world.usdcOf(world.accounts[2]!);
    await sdk.claim(blokaz, world.wallet(2), {
      ledger: 'BlokzGame',
      token: world.addresses.USDC,
      relay,
    });
    expect(await world.usdcOf(world.accounts[2]!)).toBeGreaterThan(before);

    await rule('show', 'tournament', id);
    expect((await ask('tournaments')).items[0].terms.name).toBe(SCAM);
    const entry = { operator: world.accounts[0], kind: 'tournament', target: '1', isMarked: false };
    expect((await as(0, 'operator/rulings')).items).toMatchObject([
      { ...entry, action: 'show' },
      { ...entry, action: 'hide' },
    ]);
  });

  test('a hidden name cannot be found or changed, and a game comes with its accuracy', async () => {
    const { world, server, ask, as, rule } = await start(kind);
    const rude = world.accounts[1]!;
    const personOf = async () => (await ask(`names?addresses=${rude}`)).items[0];
    const generated = (await personOf()).name;
    await as(1, 'me', { name: 'Rude Word' }, 'PUT');
    await rule('hide', 'name', rude.toLowerCase());
    expect([(await personOf()).name, (await ask('players?name=rude')).items]).toEqual([
      generated,
      [],
    ]);
    await expect(as(1, 'me', { name: 'Ruder' }, 'PUT')).rejects.toMatchObject({ code: 'hidden' });

    // Two addresses of one Farcaster account.
    const twins = [world.accounts[2]!, world.accounts[3]!];
    await server.db
      .insert(casters)
      .values({ fid: 7, username: 'rude', picture: 'https://example.com/a', dueAt: 2 ** 40 });
    await server.db.update(profiles).set({ fid: 7 }).where(inArray(profiles.address, twins));
    await rule('hide', 'picture', twins[0]);
    expect(
      (await ask(`names?addresses=${twins}`)).items.map(({ name, picture }) => picture ?? name),
    ).toEqual(['@rude', '@rude']);

    await expect(rule('verify', 'name', rude)).rejects.toMatchObject({ code: 'bad-request' });
    await rule('verify', 'organiser', rude);
    expect(await personOf()).toMatchObject({ isVerified: true });
    await rule('unverify', 'organiser', rude);
    expect(await personOf()).not.toHaveProperty('isVerified');

    const { gameId, score } = await world.recordGame(1, 12);
    await until(async () => (await ask(`games/${gameId}`)).review);
    await as(2, 'reports', { kind: 'game', target: gameId });
    expect((await as(0, 'operator/queue')).items).toMatchObject([
      { player: rude, game: { score, review: { accuracy: expect.any(Number) } } },
    ]);
    await rule('dismiss', 'game', gameId);
    expect([(await as(0, 'operator/queue')).items, (await ask('hidden')).games]).toEqual([[], []]);
    expect((await as(0, 'operator/rulings')).items[0]).toMatchObject({
      action: 'dismiss',
      isMarked: true,
    });
    await rule('reopen', 'game', gameId);
    expect((await as(0, 'operator/queue')).items).toHaveLength(1);
  });
});
