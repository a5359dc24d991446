// The built `blokaz serve`, as a process of its own beside a test's chain.
import { execa } from 'execa';
import getPort from 'get-port';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { keccak256, parseEther, toHex } from 'viem';
import { privateKeyToAddress } from 'viem/accounts';
import { DIST, type World } from './world.ts';

export const SPONSOR_KEY = keccak256(toHex('A sponsor for tests'));
export const SPONSOR = privateKeyToAddress(SPONSOR_KEY);

export const fundSponsor = ({ client }: World, celo = '1000') =>
  client.setBalance({ address: SPONSOR, value: parseEther(celo) });

/** The settings of a server on this chain. */
export const settingsFor = ({ url, addresses }: World) => ({
  NETWORK: 'local',
  RPC_URLS: url,
  BLOKZ_GAME_ADDRESS: addresses.BlokzGame,
  PLAY_KEYS_ADDRESS: addresses.PlayKeys,
  BLOKZ_DUEL_ADDRESS: addresses.BlokzDuel,
  BLOKZ_TROPHY_ADDRESS: addresses.BlokzTrophy,
  SPONSOR_KEY,
  RATE_LIMIT: '100000',
  // Tests say which address they are from.
  TRUSTED_PROXIES: 'loopback',
});

export function runServe(data: string, env: object, ...args: string[]) {
  const cli = fileURLToPath(new URL('blokaz.js', DIST));
  const options = {
    cwd: data,
    env: { ...env },
    reject: false,
    all: true,
    forceKillAfterDelay: false,
  } as const;
  return execa(process.execPath, [cli, 'serve', '--data', data, ...args], options);
}

/** Resolves once it listens. `env` may name the `PORT`. */
export async function spawnServer(
  world: World,
  database,
  env: Record<string, string> = {},
  ...flags: string[]
) {
  const port = env.PORT ?? String(await getPort({ host: '127.0.0.1' }));
  const child = runServe(
    database.data,
    {
      ...settingsFor(world),
      ...database.env,
      ...env,
      PORT: port,
    },
    ...flags,
  );
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => line.includes('"Listening"') && resolve());
    void child.then(({ all }) => reject(new Error(`The server ended: ${all}`)));
  });
  return {
    port,
    pid: child.pid!,
    url: `http://127.0.0.1:${port}`,
    /** Resolves with all that it printed. */
    kill: (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), child),
  };
}
