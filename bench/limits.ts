// What one visitor can do to the server: hold up its thread, fill its disk, slow others down, or fill its memory.
import * as api from '@blokaz/api';
import { GameSession } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createECDH, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { stringify } from 'viem';
import { playWell } from '../packages/engine/test/bots.ts';
import { startPushService } from '../packages/sdk/test/pushService.ts';
import { fundSponsor } from '../packages/sdk/test/server.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { withServer, type Served } from './index.ts';
import { prepare, type Prepared } from './prepared.ts';
import { median, percentile, report } from './report.ts';
import { signStarts } from './sponsor.ts';

const MINUTES = 10;
const hex = (size: number) => `0x${randomBytes(size).toString('hex')}`;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
/** Marks in this order take the longest to normalise. */
const marks = (length: number) =>
  `a${'\u0301'.repeat(length / 2 - 1)}${'\u0323'.repeat(length / 2)}`;
const fieldsOf = (route: api.Route) => Object.keys(route.input['entries']);

/** A visitor who is an organiser and an operator, has played the longest game, and knows each route's dearest input. */
async function setUp(world: World, { url }: Served, endpoint: string) {
  const blokaz = { ...world.blokaz, server: { url } };
  const { token } = await sdk.signIn(blokaz, world.wallet(1));
  const player = world.accounts[1]!;
  const { signer } = await sdk.callServer(
    blokaz,
    api.createGate,
    { kind: 'list', guests: [player] },
    token,
  );
  await world.createTournament({ entryFee: 0n, inviteSigner: signer }, 1);
  await world.recordGame(1, 3000);
  const day = Math.floor(Date.now() / 86_400_000);
  const moves = playWell(new GameSession(BigInt(day)), api.DAILY_MOVE_LIMIT, 1).moveHistory;

  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'a'.repeat(22) };
  const week = await sdk.getCurrentEpoch(world.blokaz);

  const values = {
    id: () => 1,
    round: () => 0,
    limit: () => 100,
    day: () => day,
    week: () => week,
    chainId: () => 31_337,
    player: () => player,
    account: () => player,
    viewer: () => player,
    signer: () => signer,
    address: () => hex(20),
    addresses: () => times(100, () => hex(20)).join(),
    search: () => marks(200),
    name: () => marks(200),
    reason: () => marks(300),
    note: () => marks(300),
    description: () => marks(1000),
    sponsors: () => marks(200),
    logo: () => randomBytes(4 * api.ABOUT_LIMITS.logoSide ** 2).toString('base64'),
    guests: () => [player, ...times(4999, () => hex(20))],
    progress: () => Object.fromEntries(times(400, () => [`k${hex(22)}`, 1])),
    moves: () => moves,
    kind: () => 'name',
    target: () => hex(20),
    action: () => 'hide',
    data: () => hex(160),
    endpoint: () => endpoint + hex(1000),
    keys: () => keys,
    duelId: () => randomBytes(4).readUint32BE(),
    isLooking: () => true,
  };
  const special = new Map<api.Route, () => object | Promise<object>>([
    [api.createGate, () => ({ kind: 'list' })],
    [api.checkGuestList, () => ({ guests: times(5000, (index) => `${marks(24)}${index}`) })],
    [api.updateMe, () => ({ name: `A${hex(8).replace(/\d/g, 'q')}` })],
    [api.getPlayer, () => ({ address: player })],
    [api.putLockbox, () => ({ id: hex(32) })],
    [api.getLockbox, () => ({ id: hex(32) })],
    [api.relay, async () => ({ call: (await signStarts(world, blokaz, 1))[0] })],
    [api.sendArenaTurn, () => ({ moves: 1, salt: hex(32), signature: hex(65) })],
    [
      api.openSession,
      async () => {
        const { account } = world.guest();
        const message = {
          player: account.address,
          issuedAt: Math.floor(Date.now() / 1000),
          nonce: hex(16),
        };
        const typed = sdk.describeSignIn(message, {
          chainId: 31_337,
          game: world.addresses.BlokzGame,
        });
        return {
          player: account.address,
          signed: { ...message, signature: await account.signTypedData(typed) },
        };
      },
    ],
  ]);

  async function dearest(route: api.Route) {
    const usual = fieldsOf(route).flatMap((name) => (values[name] ? [[name, values[name]()]] : []));
    return { ...Object.fromEntries(usual), ...(await special.get(route)?.()) };
  }

  /** Gives the status. With `withToken`, it is sent in another session. */
  async function send(route: api.Route, input: object, ip: string, withToken = token) {
    const path = route.path.replace(/:(\w+)/g, (_, name) => input[name]);
    const query = route.limits.bytes > 0 ? '' : `?${new URLSearchParams(input as never)}`;
    const response = await fetch(`${url}/api/v1${path}${query}`, {
      method: route.method.toUpperCase(),
      body: route.limits.bytes > 0 ? stringify(input) : undefined,
      headers: { Authorization: `Bearer ${withToken}`, 'X-Forwarded-For': ip },
    });
    await (route === api.streamChanges ? response.body!.cancel() : response.arrayBuffer());
    return response.status;
  }
  return { blokaz, player, token, dearest, send };
}

/** Deleting would sign the visitor out, so it is sent in a session of its own. */
const ROUTES = api.ROUTES.filter((route) => route !== api.deleteMe);

/** A bench on a server with the default limits, and its visitor. */
const withVisitor =
  (
    bench: (
      server: Served,
      visitor: Awaited<ReturnType<typeof setUp>>,
      world: World,
    ) => Promise<void>,
  ) =>
  async (world: World) => {
    const push = await startPushService();
    const env = {
      RATE_LIMIT: '600',
      OPERATORS: world.accounts[1]!,
      NOTIFY_HOSTS: push.url,
    };
    await withServer(
      world,
      async (server) => bench(server, await setUp(world, server, `${push.url}/`), world),
      env,
    );
  };

/** Fills a player's account to its limits. */
const fill = (player: string) => `
  insert into progress select '${player}', 'k' || lpad(n::text, 47, '0'), 9007199254740991 from generate_series(1, 18000) n;
  insert into follows select '${player}', '0x' || lpad(n::text, 40, '0') from generate_series(1, 990) n;
  insert into daily_tries select '${player}', n, n, 0, 9999, 90, 30 from generate_series(1, 3650) n;
  insert into gates select '${player}' || n, 'k', '${player}', 'list', 0 from generate_series(1, 7) n;
  insert into invitees select '${player}' || (n % 7 + 1), '0x' || lpad(n::text, 40, '0'), 'p' from generate_series(1, 35000) n;
  analyze`;

export const benchBlocking = withVisitor(
  async (server, { dearest, send, player, blokaz }, world) => {
    await server.psql(fill(player));
    await fundSponsor(world);
    const prepared = prepare(world, blokaz);

    let count = 0;
    const ip = () => `10.1.${++count >> 8}.${count & 255}`;
    /** The longest that the thread was held since this was last asked. Its timer ticks every 10 ms. */
    async function readBlock() {
      await pause(30);
      const metrics = await (
        await fetch(`${server.url}/api/v1/metrics`, { headers: { 'X-Forwarded-For': ip() } })
      ).text();
      return 1000 * Number(/^nodejs_eventloop_lag_max_seconds (.*)/m.exec(metrics)![1]) - 10;
    }

    const worst = { accepted: { ms: 0, name: '' }, refused: { ms: 0, name: '' } };
    const neverAccepted: string[] = [];
    for (const route of api.ROUTES) {
      const name = `${route.method.toUpperCase()} ${route.path}`;
      const inputs: (() => Promise<Prepared>)[] = [
        prepared.get(route) ?? (async () => ({ input: await dearest(route) })),
      ];
      for (const field of fieldsOf(route).filter((one) => !route.path.includes(`:${one}`)))
        inputs.push(async () => {
          const rest = {
            ...(await dearest(route)),
            logo: undefined,
            guests: undefined,
            [field]: '',
          };
          const room =
            route.limits.bytes > 0 ? route.limits.bytes - Buffer.byteLength(stringify(rest)) : 4000;
          return { input: { ...rest, [field]: marks(2 * Math.max(1, Math.floor(room / 4))) } };
        });
      let isAccepted = false;
      for (const make of inputs) {
        const blocks = [];
        let status = 0;
        for (let round = 0; round < 3; round++) {
          const { input, token } = await make();
          await readBlock();
          status = await send(route, input, ip(), token);
          isAccepted ||= status < 300;
          blocks.push(await readBlock());
        }
        const kind = worst[status < 300 ? 'accepted' : 'refused'];
        if (median(blocks) > kind.ms) Object.assign(kind, { ms: median(blocks), name });
      }
      if (!isAccepted) neverAccepted.push(name);
    }
    for (const [kind, { ms, name }] of Object.entries(worst))
      report(`longest block by an input that is ${kind}: ${name}`, ms, 'ms', { most: 50 });
    console.log(`  Only refused inputs were tried for ${neverAccepted.join(', ')}.`);
  },
);

export const benchExport = withVisitor(async (server, { send, player }) => {
  const guests = times(20, (index) => `0x${String(index + 10).padStart(40, '1')}`);
  await server.psql(
    `${fill(player)}; insert into invitees select '${player}1', n::text || repeat('x', 38), 'p' from generate_series(1, 14999) n`,
  );
  for (const guest of guests)
    await server.psql(`insert into parents values ('${guest}', '${player}'); ${fill(guest)}`);
  const resident = () =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))![1]) / 1000;
  const before = resident();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, resident())), 5);
  if ((await send(api.exportMyData, {}, '10.0.0.1')) !== 200) throw new Error('The export failed.');
  clearInterval(watch);
  report('memory added by exporting a full account with 20 full guests', peak - before, 'MB', {
    most: 50,
  });
});

export const benchFlood = withVisitor(async (server, { dearest, send }) => {
  const size = async () =>
    Number(
      await server.psql(
        "select sum(pg_total_relation_size(relid)) from pg_stat_user_tables where schemaname = 'public'",
      ),
    );
  async function timeOther(seconds: number) {
    const waits = [];
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await pause(200)) {
      const route = [api.getWeek, api.listTournaments, api.getDaily][waits.length % 3]!;
      const input = { ...(await dearest(route)), search: '' };
      const start = performance.now();
      if ((await send(route, input, '10.0.0.2')) !== 200)
        throw new Error('Another player was refused.');
      waits.push(performance.now() - start);
    }
    return waits;
  }
  const alone = await timeOther(20);
  const before = await size();

  let isOn = true;
  const floods = ROUTES.filter(({ needsSignIn }) => needsSignIn !== 'operator').map(
    async (route) => {
      const { perMinute } = route.limits;
      const gap = 60_000 / (typeof perMinute === 'number' ? perMinute : perMinute(600));
      let input = await dearest(route);
      for (let next = Date.now(); isOn; await pause(Math.max(0, (next += gap) - Date.now())))
        // A new input is made only once the last was taken, or making them would be most of the load.
        if ((await send(route, input, '10.0.0.1')) < 300 && route.limits.bytes > 0)
          input = await dearest(route);
    },
  );
  const meanwhile = await timeOther(MINUTES * 60);
  isOn = false;
  await Promise.all(floods);
  report(
    `stored by one address at every limit for ${MINUTES} minutes`,
    ((await size()) - before) / 1e6,
    'MB',
    { most: 5 },
  );
  report('another player’s median request, alone', median(alone), 'ms');
  report('  meanwhile', median(meanwhile), 'ms', { most: 2 * median(alone) });
  report('their 95th percentile, alone', percentile(alone, 0.95), 'ms');
  report('  meanwhile', percentile(meanwhile, 0.95), 'ms');
});
