import * as sdk from '@blokaz/sdk';
import { getAddress, numberToHex } from 'viem';
import { describe, expect, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { parents } from '../src/db/schema/indexer.ts';
import { openSession } from '../src/features/people/sessions.ts';
import { startStage } from './stage.ts';

const keys = (count: number, name: string, value = 1) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}${index}`, value]));

describe.each(DATABASES)('on %s', (kind) => {
  test('progress only grows, within its limits, and is downloaded and deleted with the profile', async () => {
    const { ask, blokaz, server } = await startStage(kind);
    async function join(number: number) {
      const player = getAddress(numberToHex(number, { size: 20 }));
      const { token } = await openSession(server.db, player);
      const headers = { Authorization: `Bearer ${token}` };
      return {
        player,
        send: (progress: unknown) => ask('me/progress', { progress }, headers),
        read: async () => (await ask('me/progress', undefined, headers)).progress,
        download: () => ask('me/data', undefined, headers),
        remove: () => sdk.askServer(blokaz, 'me', { method: 'DELETE', token }),
      };
    }
    const [me, guest, stranger] = await Promise.all([1, 2, 3].map(join));

    const phone = { best: 900, 'stars.1': 3, 'daily.9.9': 0 };
    const laptop = { 'stars.1': 1, best: 2 ** 53 - 1, 'from-a-newer.app': 4 };
    const merged = { ...laptop, ...phone, best: laptop.best };
    const sent = await Promise.all([phone, laptop, {}, laptop, phone].map(me.send));
    expect(sent.map(({ status }) => status)).toEqual(Array(5).fill(200));
    expect([await me.read(), await stranger.read()]).toEqual([merged, {}]);

    for (const [bad, words] of [
      [{ best: -1 }, '"progress.best" must be a whole number'],
      [{ best: 1.5 }, 'whole number'],
      [{ best: '7' }, 'whole number'],
      [{ Best: 1 }, 'small letters'],
      [{ ['k'.repeat(49)]: 1 }, 'up to 48'],
      [keys(401, 'k'), 'at most 400 entries'],
      ['text', 'must be an object'],
    ])
      expect((await me.send(bad)).error.message).toContain(words);
    expect((await ask('me/progress')).error.code).toBe('signed-out');
    expect(Object.keys((await ask('openapi.json')).paths['/me/progress'])).toEqual(['get', 'post']);

    await guest.send({ best: 5, 'stars.2': 2 });
    await server.db.insert(parents).values({ guest: guest.player, parent: me.player });
    const family = { ...merged, 'stars.2': 2 };
    expect([await me.read(), await guest.read()]).toEqual([family, family]);
    expect(await me.download()).toMatchObject({
      progress: merged,
      guests: [{ progress: { best: 5, 'stars.2': 2 } }],
    });
    await me.remove();
    expect(await (await join(1)).read()).toEqual({});

    const longest = (batch: number) => keys(400, `b${batch}-`.padEnd(45, 'k'), 2 ** 53 - 2);
    for (let batch = 0; batch < 50; batch++) await stranger.send(longest(batch));
    const [full] = Object.keys(longest(0));
    expect((await stranger.send({ more: 1 })).error.message).toContain('at most 20000 entries');
    await stranger.send({ [full!]: 2 ** 53 - 1 });
    const kept = await stranger.read();
    expect([Object.keys(kept).length, kept[full!]]).toEqual([20_000, 2 ** 53 - 1]);
  });
});
