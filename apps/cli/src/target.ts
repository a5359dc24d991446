import { readGenesis } from '@blokaz/local-chain';
import type { Blokaz } from '@blokaz/sdk';
import { connectChain } from '@blokaz/server';
import { isHttpUrl, refuse, type Env } from '@blokaz/site';

function readUrl(name: string, text: string | undefined): URL | undefined {
  const url = text?.trim();
  if (!url) return undefined;
  return isHttpUrl(url) ? new URL(url) : refuse(name, url, 'a URL');
}

/** The deployment that the environment names or, if it names none, that of `blokaz play`. The flags override both. */
export function findTarget(
  env: Env,
  flags: { rpc?: string; server?: string },
  play: { dist: URL; port: number },
): Blokaz {
  const rpc = readUrl('--rpc', flags.rpc);
  const named = readUrl('--server', flags.server);
  const withServer = (blokaz: Blokaz, url?: URL): Blokaz => ({
    ...blokaz,
    server: url && { url: url.origin },
  });
  if (env.BLOKZ_GAME_ADDRESS?.trim()) {
    const blokaz = connectChain({ ...env, RPC_URLS: rpc?.href ?? env.RPC_URLS });
    return withServer(blokaz, named ?? readUrl('SERVER_URL', env.SERVER_URL ?? env.SITE_URL));
  }
  const { addresses } = readGenesis(play.dist);
  const own = rpc ?? new URL('/rpc', named ?? `http://127.0.0.1:${play.port}`);
  const blokaz = connectChain({
    NETWORK: 'local',
    RPC_URLS: own.href,
    BLOKZ_GAME_ADDRESS: addresses.BlokzGame,
    PLAY_KEYS_ADDRESS: addresses.PlayKeys,
    BLOKZ_DUEL_ADDRESS: addresses.BlokzDuel,
    BLOKZ_TROPHY_ADDRESS: addresses.BlokzTrophy,
  });
  // `blokaz play` serves its chain at /rpc, beside its server.
  return withServer(blokaz, named ?? (own.pathname === '/rpc' ? own : undefined));
}
