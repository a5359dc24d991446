// The sample bots of `blokaz play`, so that a newcomer has somebody to play against.
import * as api from '@blokaz/api';
import { firstFit, playArena, playRanked, type LocalChain } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import {
  createClient,
  createTestClient,
  createWalletClient,
  custom,
  keccak256,
  parseEther,
  toHex,
  type LocalAccount,
} from 'viem';
import { privateKeyToAccount } from 'viem/accounts';

const NAMES = ['Tidy Bot', 'Corner Bot', 'Sleepy Bot'];
/** How long before the sample Arena starts: enough to create it, seat the bots, and let the newcomer join. */
const LEAD_SECONDS = 30;

export interface Samples {
  /** Has each bot record a short ranked game, which a newcomer can beat. */
  fillBoard(): Promise<unknown>;
  /** Creates an Arena with free seats, and has the bots play in it. Returns its id. */
  openArena(): Promise<bigint>;
  stop(): void;
}

export function createSamples(
  { addresses, blokaz: direct }: LocalChain,
  serverUrl: string,
): Samples {
  const chain = sdk.NETWORKS.local;
  const transport = custom(direct.client);
  const client = createClient({ chain, transport, pollingInterval: 200 });
  const blokaz = { client, addresses, server: { url: serverUrl } };
  const keys = NAMES.map((name) => privateKeyToAccount(keccak256(toHex(`Blokaz sample ${name}`))));
  const walletOf = (account: LocalAccount): sdk.Wallet =>
    createWalletClient({ account, chain, transport });
  const stopping = new AbortController();

  async function introduce(key: LocalAccount, name: string): Promise<void> {
    await createTestClient({ mode: 'anvil', transport }).setBalance({
      address: key.address,
      value: parseEther('100'),
    });
    const { token } = await sdk.signIn(blokaz, walletOf(key));
    await sdk.callServer(blokaz, api.updateMe, { isProgram: true }, token);
    // A player may have taken the name.
    await sdk.callServer(blokaz, api.updateMe, { name }, token).catch(() => undefined);
  }

  async function play(tournamentId: bigint): Promise<void> {
    await Promise.all(
      keys.map((key) => sdk.joinTournament(blokaz, walletOf(key), { tournamentId })),
    );
    const programs = keys.map((key, index) => ({
      key,
      choose: firstFit(index),
      thinks: 2 + 2 * index,
    }));
    await playArena(blokaz, (await sdk.getArena(blokaz, tournamentId))!, programs, stopping.signal);
    // The Arena has no prize, so the server's keeper will not finalize it.
    await sdk.finalizeTournament(blokaz, walletOf(keys[0]!), { tournamentId });
  }

  async function openArena(): Promise<bigint> {
    await Promise.all(keys.map((key, index) => introduce(key, NAMES[index]!)));
    const startTime = (await sdk.getChainTime(blokaz)) + LEAD_SECONDS;
    const { tournamentId } = await sdk.createTournament(blokaz, walletOf(keys[0]!), {
      terms: {
        name: 'Sample Arena',
        token: addresses.USDC,
        entryFee: 0n,
        startTime,
        format: 'arena',
        maxPlayers: 8,
        moveLimit: 30,
      },
    });
    play(tournamentId).catch(
      (error) =>
        stopping.signal.aborted || console.warn(`The sample Arena stopped. ${error.message}`),
    );
    return tournamentId;
  }

  let opening: Promise<bigint> | undefined;
  return {
    fillBoard: () =>
      Promise.all(
        keys.map(async (key, index) => {
          await introduce(key, NAMES[index]!);
          await playRanked(blokaz, walletOf(key), { trios: 9 - 3 * index });
        }),
      ),
    openArena: () => (opening ??= openArena().finally(() => (opening = undefined))),
    stop: () => stopping.abort(),
  };
}
