import * as api from '@blokaz/api';
import * as sdk from '@blokaz/sdk';
import { sql } from 'drizzle-orm';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { profiles } from '../src/db/schema/people.ts';
import { copyPicture, shrinkPicture } from '../src/farcaster/picture.ts';
import { pruneVisitors } from '../src/features/people/pruneVisitors.ts';
import { startStage, untilLevel } from './stage.ts';

const from = (ip: string, token?: string) => ({
  'X-Forwarded-For': ip,
  Authorization: `Bearer ${token}`,
});
const keys = (batch: number, value = 1) => ({
  progress: Object.fromEntries(
    Array.from({ length: 400 }, (_, index) => [`k${batch}.${index}`.padEnd(48, 'x'), value]),
  ),
});

test('one address stores a day’s allowance over all its accounts, and stops nobody else', async () => {
  const { world, ask, signIn, url } = await startStage(USUAL_DATABASE, { RATE_LIMIT: '600' });
  const tokens = [await signIn(world.guest()), await signIn(world.guest())];
  const statuses = [];
  for (let batch = 0; batch < 11; batch++)
    statuses.push(
      (await ask('me/progress', keys(batch), from('10.0.0.1', tokens[batch % 2]))).error?.reason,
    );
  expect(statuses).toEqual([...Array(9).fill(undefined), 'quota.storage', 'quota.storage']);
  // What is stored already can still grow, and other kinds have allowances of their own.
  expect(await ask('me/progress', keys(0, 2), from('10.0.0.1', tokens[0]))).toEqual({
    status: 200,
  });
  expect(
    await ask('me/follows', { address: world.accounts[1] }, from('10.0.0.1', tokens[0])),
  ).toEqual({ status: 200 });
  expect(await ask('me/progress', keys(10), from('10.0.0.2', tokens[0]))).toEqual({ status: 200 });

  // Twenty of a dear route are as much as all routes take together, but a move still gets through.
  const dear = Array.from({ length: 21 }, () => ask('me/data', undefined, from('10.0.0.3')));
  await Promise.all(dear);
  expect((await ask('time', undefined, from('10.0.0.3'))).error.reason).toBe('rate-limit.all');
  expect((await ask('relay', {}, from('10.0.0.3'))).error.code).toBe('bad-request');
  expect((await fetch(`${url}/api/v1/time`)).status).toBe(200);
});

test('one address holds only its share of the streams', async () => {
  const { url } = await startStage(USUAL_DATABASE, { RATE_LIMIT: '4' });
  const statuses = [];
  for (const ip of ['10.0.0.1', '10.0.0.1', '10.0.0.1', '10.0.0.2'])
    statuses.push(await fetch(`${url}/api/v1/changes`, { headers: from(ip) }));
  expect(statuses.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
});

test('a query that fails logs none of its parameters, and a visitor is forgotten but a player is not', async () => {
  const { world, blokaz, server, lines, signIn } = await startStage(USUAL_DATABASE);
  const [token] = await Promise.all([world.guest(), world.guest(), world.wallet(1)].map(signIn));
  await sdk.callServer(blokaz, api.updateMe, { name: 'Ada' }, token);
  await world.recordGame(1, 3);
  await untilLevel(world, server.index);
  await server.db.update(profiles).set({ onlySignIn: 0 });
  await pruneVisitors(server.db, server.index, {});
  expect(await server.db.$count(profiles)).toBe(2);

  await server.db.execute(sql`alter table gates add check (false)`);
  await expect(
    sdk.callServer(blokaz, api.createGate, { kind: 'farcaster' }, token),
  ).rejects.toMatchObject({ code: 'server-error' });
  const failure = lines.find((line) => line.includes('A request failed'));
  expect(failure).toContain('violates check constraint');
  expect(failure).not.toMatch(/0x[\da-f]{20}/i);
});

test('a picture is copied small, and never from a private address', async () => {
  const create = { width: 900, height: 300, channels: 3, background: 'red' } as const;
  const file = await sharp({ create }).jpeg().toBuffer();
  const copy = Buffer.from((await shrinkPicture(file)).split(',')[1]!, 'base64');
  expect(await sharp(copy).metadata()).toMatchObject({ format: 'webp', width: 96, height: 96 });
  await expect(
    shrinkPicture(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')),
  ).rejects.toThrow('unsupported');

  let requests = 0;
  const host = createServer((_request, response) => void (requests++, response.end(file))).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  for (const name of ['127.0.0.1', 'localhost'])
    await expect(
      copyPicture(`http://${name}:${(host.address() as AddressInfo).port}/`),
    ).rejects.toThrow('not allowed');
  expect(requests).toBe(0);
});
