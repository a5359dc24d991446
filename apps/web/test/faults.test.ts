// At every step of every action, something goes wrong or the page dies. Whatever the player is then
// told must be true, and pressing on must do the thing exactly once.
import { DeterministicRNG, randomFleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import fc from 'fast-check';
import { privateKeyToAddress } from 'viem/accounts';
import { getContractEvents } from 'viem/actions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { commitPlayer } from '../../../packages/sdk/test/classic.ts';
import { FAULTS, startProxy } from '../../../packages/sdk/test/proxy.ts';
import { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import { HOUR, startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { openPage, storage, until, type Page } from './page.ts';

const { createProvedDriver } = await import('../src/features/proved/provedDriver.ts');
const { commit } = await import('../src/features/classic/ranked/commit.ts');
const { commitment } = await import('../src/features/classic/ranked/commitment.ts');
const { grantPlayKey } = await import('../src/chain/keys/playKeys.ts');
const { findKeyWallet } = await import('../src/chain/wallets/keyWallet.ts');
const { duelKeyPurpose } = await import('../src/chain/keys/purposes.ts');
const { readDeal } = await import('../src/game/runs/script.ts');
const { randomHex32 } = await import('../src/platform/storage/hex.ts');

const USDC = 1_000_000n;
/** A page waits out a late node for some blocks, so it must know how long a slow chain's blocks take. */
const SLOW_BLOCK_MS = 150;
const WALLET_FAULTS = ['refuse', 'vanish', 'err', 'hold', 'busy'] as const;
const fleet = randomFleet(new DeterministicRNG(1n));

let world: World;
let proxy: Awaited<ReturnType<typeof startProxy>>;
beforeAll(async () => {
  world = await startWorld();
  proxy = await startProxy(world.url);
});
afterAll(() => (proxy.stop(), world.stop()));

const errand = (page: Page, act: (options: sdk.SendOptions) => Promise<unknown>) =>
  page.errands.run('it', 'Do it', act);
const gamesOf = async ({ player }: Page) => (await sdk.listGames(world.blokaz, { player })).items;

const ATTEMPT = { label: 'Start', moveLimit: 6, attempt: 1 };

/** Joins a Replay tournament, and gives a way to make its driver. */
async function enter({ blokaz, wallet }: Page) {
  const tournamentId = await world.createTournament();
  await sdk.joinTournament(blokaz, wallet, { tournamentId });
  return (page: Page) => createProvedDriver(page, tournamentId);
}

/** Counts how often this much has left the player's wallet. */
async function spending({ player }: Page, amount: bigint) {
  const before = await world.usdcOf(player);
  return async () => Number(before - (await world.usdcOf(player))) / Number(amount) || 0;
}

/** Each sets the scene, and gives its button and a count of how often the thing has happened. */
const ACTIONS: Record<
  string,
  (page: Page) => Promise<{
    press(page: Page): unknown;
    count(): Promise<number>;
    isKept?(page: Page): Promise<boolean>;
  }>
> = {
  commit: async ({ player }) => ({
    press: (page) => errand(page, (options) => commit(page.blokaz, page.wallet, options)),
    async count() {
      const filter = { abi: sdk.gameAbi, eventName: 'SeedCommitted', fromBlock: 0n } as const;
      return (await getContractEvents(world.client, filter)).length;
    },
    async isKept() {
      const key = privateKeyToAddress(commitment.get()!.privateKey);
      return Boolean(await sdk.getSalt(world.blokaz, { player, key }));
    },
  }),

  async 'record a game'(first) {
    const { key, play } = await commitPlayer(world, first.blokaz, { wallet: first.wallet });
    const game = await sdk.signGame(first.blokaz, key, play(0, 4));
    return {
      press: (page) =>
        errand(page, (options) => sdk.recordGame(page.blokaz, page.wallet, { game, ...options })),
      count: async () => (await gamesOf(first)).length,
    };
  },

  async start(first) {
    const drive = await enter(first);
    return {
      press: (page) => drive(page).start(page.wallet, ATTEMPT),
      count: async () => (await gamesOf(first)).length,
      isKept: (page) =>
        drive(page)
          .sync()
          .then(() => page.slot.get()?.status === 'playing'),
    };
  },

  async submit(first) {
    const drive = await enter(first);
    await drive(first).start(first.wallet, ATTEMPT);
    for (const move of longGame(readDeal(first.slot.get()!) as bigint, 4).moveHistory)
      first.slot.move(first.slot.get()!, move);
    first.slot.apply(first.slot.get()!, 'end');
    return {
      press: (page) => drive(page).submit(page.wallet),
      count: async () =>
        (await gamesOf(first)).filter(({ status }) => status === 'submitted').length,
      isKept: (page) =>
        drive(page)
          .sync()
          .then(() => page.slot.get()?.status === 'recorded'),
    };
  },

  async join(first) {
    const tournamentId = await world.createTournament();
    return {
      press: (page) =>
        errand(page, (options) =>
          sdk.joinTournament(page.blokaz, page.wallet, { tournamentId, ...options }),
        ),
      count: await spending(first, 10n * USDC),
    };
  },

  async sponsor(first) {
    const gift = { tournamentId: await world.createTournament(), amount: 20n * USDC };
    return {
      press: (page) =>
        errand(page, (options) =>
          sdk.sponsorTournament(page.blokaz, page.wallet, { ...gift, ...options }),
        ),
      count: await spending(first, gift.amount),
    };
  },

  async 'create a tournament'({ player }) {
    const { terms } = (await sdk.getTournament(world.blokaz, await world.createTournament()))!;
    return {
      press: (page) =>
        errand(page, (options) =>
          sdk.createTournament(page.blokaz, page.wallet, {
            terms: { ...terms, startTime: 0 },
            ...options,
          }),
        ),
      count: async () => (await sdk.listTournaments(world.blokaz, { player })).items.length,
    };
  },

  async 'create a duel'(first) {
    const terms = { fleet, token: world.addresses.USDC, stake: 3n * USDC, moveSeconds: 600 };
    return {
      // As in the form, a reload makes a new secret.
      press: (page) =>
        errand(page, (options) =>
          sdk.createDuel(page.blokaz, page.wallet, { ...terms, secret: randomHex32(), ...options }),
        ),
      count: await spending(first, terms.stake),
    };
  },

  async 'fire with a play key'({ blokaz, wallet, player }) {
    const hidden = { fleet, secret: world.nextSeed() };
    const { duelId } = await sdk.createDuel(blokaz, wallet, {
      ...hidden,
      token: world.addresses.USDC,
      stake: 0n,
      moveSeconds: HOUR,
    });
    await sdk.joinDuel(world.blokaz, world.wallet(2), { duelId, fleet, secret: world.nextSeed() });
    const duel = (await sdk.getDuel(world.blokaz, duelId))!;
    const grant = await grantPlayKey(blokaz, duelKeyPurpose(blokaz, duel, player), 10n ** 17n);
    await sdk.authorizePlayKey(blokaz, wallet, grant);
    return {
      press: (page) =>
        errand(page, async (options) =>
          sdk.fireShot(page.blokaz, (await findKeyWallet(page.blokaz, grant.key))!, {
            ...hidden,
            duel,
            cell: 40,
            ...options,
          }),
        ),
      // Every transaction of the key counts, since even one that failed would cost a fee.
      count: async () =>
        Number(
          await world.client.request({
            method: 'eth_getTransactionCount',
            params: [grant.key, 'latest'],
          } as never),
        ),
    };
  },

  async claim(first) {
    const tournamentId = await world.createTournament();
    await sdk.joinTournament(first.blokaz, first.wallet, { tournamentId });
    await world.wait(3 * HOUR);
    const refund = { ledger: 'BlokzGame', token: world.addresses.USDC } as const;
    return {
      press: (page) =>
        errand(page, (options) =>
          sdk.claim(page.blokaz, page.wallet, { ...refund, settle: [tournamentId], ...options }),
        ),
      count: await spending(first, -10n * USDC),
    };
  },
};

interface Trouble {
  /** The request, to the RPC or the wallet, at which `blow` strikes. */
  step: number;
  blow?: 'fault' | 'reload before' | 'reload after';
  /** Which fault meets each request in turn, or none for 0. */
  faults: number[];
  batches: boolean;
  /** Transactions wait for a block, where they are otherwise mined at once. */
  isSlow: boolean;
}

const trouble = fc.record({
  faults: fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 40 })), {
    minLength: 30,
    maxLength: 30,
  }),
  batches: fc.boolean(),
  isSlow: fc.boolean(),
});

/** Plays an action through its trouble, as a player would. Returns how many requests that took. */
async function live(
  action: Awaited<ReturnType<(typeof ACTIONS)[string]>>,
  { step, blow, faults, batches, isSlow }: Trouble,
) {
  const wallet = Object.assign(new QuirkyWallet(world, world.accounts[1]!), {
    batching: batches ? 'works' : 'missing',
  });
  let requests = 0;
  let isCalm = false;
  /** Gives the fault of the next request, and kills the page if its time has come. */
  function meet<Fault>(kinds: readonly Fault[]) {
    const index = requests++;
    if (index === step && blow?.startsWith('reload'))
      return (page.die(), blow === 'reload before' ? 'gone' : undefined);
    const number =
      index === step && blow
        ? faults.find(Boolean)!
        : index > step && !isCalm
          ? faults[index - step]
          : 0;
    return number ? kinds[number % kinds.length] : undefined;
  }
  proxy.fault = () => {
    const fault = meet(FAULTS);
    return fault === 'gone' ? 'cut' : fault;
  };
  function onWallet(method: string, isAfter: boolean) {
    if (method !== 'eth_sendTransaction' && (method !== 'wallet_sendCalls' || !batches)) return;
    if (isAfter !== (requests === step && blow === 'reload after')) return;
    const fault = meet(WALLET_FAULTS);
    if (!isAfter) wallet.answer = fault === undefined || fault === 'gone' ? 'confirm' : fault;
  }
  const open = () =>
    openPage(world, wallet, {
      rpc: proxy.url,
      blockTime: isCalm ? 300 : isSlow ? SLOW_BLOCK_MS : 60,
      onWallet,
    });

  await world.client.setAutomine(!isSlow);
  const miner = setInterval(() => isSlow && world.client.mine({ blocks: 1 }), SLOW_BLOCK_MS);
  let page = open();
  try {
    void action.press(page);
    for (let round = 0; ; round++) {
      const told = () => Object.entries(page.errands.store.getState()).find(([, shown]) => shown);
      await until(
        () => page.isDead() || ['done', 'failed', 'unsure', undefined].includes(told()?.[1]!.stage),
      );
      if (page.isDead()) {
        page = open();
        continue;
      }
      const [topic, { stage } = {}] = told() ?? [];
      if (stage === 'done') break;
      // "Unsure" claims nothing. Any other end says that it has not happened, and will not.
      if (stage !== 'unsure') {
        await world.client.mine({ blocks: 1 });
        expect(await action.count(), `after being told: ${told()?.[1]!.error?.message}`).toBe(0);
      }
      expect(round).toBeLessThan(12);
      if (round >= 2 && !isCalm) {
        isCalm = true;
        page.die();
      } else if (stage === 'unsure') page.errands.askAgain(topic!, page.wallet);
      else void action.press(page);
    }
    page.die();
    const taken = requests;
    await world.client.mine({ blocks: 2 });
    expect(await action.count()).toBe(1);
    const calm = openPage(world, wallet);
    expect(calm.blokaz.outbox.list()).toEqual([]);
    if (action.isKept) expect(await action.isKept(calm)).toBe(true);
    return taken;
  } finally {
    page.die();
    clearInterval(miner);
    await world.client.setAutomine(true);
  }
}

/** Puts the chain and the browser's storage back afterwards. */
async function sandboxed<T>(work: () => Promise<T>) {
  const id = await world.client.snapshot();
  const saved = [...storage];
  try {
    return await work();
  } finally {
    await world.client.request({ method: 'anvil_dropAllTransactions' } as never);
    await world.client.revert({ id });
    storage.clear();
    for (const [key, text] of saved) storage.set(key, text);
  }
}

test.each(Object.keys(ACTIONS))(
  '%s ends done exactly once, or truthfully not done',
  (name) =>
    sandboxed(async () => {
      const action = await ACTIONS[name]!(
        openPage(world, new QuirkyWallet(world, world.accounts[1]!)),
      );
      await world.client.mine({ blocks: 3 });
      const steps = await sandboxed(() =>
        live(action, { step: Infinity, faults: [], batches: false, isSlow: false }),
      );
      expect(steps).toBeGreaterThan(3);

      for (let step = 0; step < steps; step++) {
        for (const [index, blow] of (
          ['fault', 'reload before', 'reload after'] as const
        ).entries()) {
          await fc.assert(
            fc.asyncProperty(trouble, (rest) =>
              sandboxed(async () => void (await live(action, { ...rest, step, blow }))),
            ),
            {
              seed: 3 * step + index,
              numRuns: Number(process.env.FAULT_RUNS ?? 1),
              endOnFailure: true,
              unbiased: true,
            },
          );
        }
      }
    }),
  600_000,
);
