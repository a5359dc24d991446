import { USUAL_PER_MINUTE } from '@blokaz/api';
import { NETWORKS, rpcTransport } from '@blokaz/sdk';
import {
  isHttpUrl,
  readNetwork,
  readNetworkName,
  readNoPaidContests,
  readSiteUrl,
  refuse,
  type Env,
  type NoPaidContests,
} from '@blokaz/site';
import proxyAddr from 'proxy-addr';
import {
  createClient,
  getAddress,
  isAddress,
  keccak256,
  parseUnits,
  type Address,
  type Client,
  type LocalAccount,
} from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import type { Connection } from './deployment.ts';
import { readNotifyHosts } from './notifyHosts.ts';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** What the sponsor may spend. Money is in wei, and quotas are in gas a day. */
export interface Limits {
  budget: bigint;
  /** The most that it pays for a unit of gas. */
  maxPrice: bigint;
  playerGas: bigint;
  originGas: bigint;
}

export interface Settings {
  /** The account that pays network fees. Without one the server still runs, but pays no fees. */
  sponsor?: LocalAccount;
  /** The account that seals Arena turns. Its key is derived from the sponsor's, and the sponsor keeps it funded. */
  sealer?: LocalAccount;
  limits: Limits;
  databaseUrl?: string;
  logLevel: string;
  /** Requests a minute from one IP address to each route. */
  rateLimit: number;
  /** Where the index starts: at the contracts' deployment, or before. */
  firstBlock: bigint;
  isProxy(address: string, hop: number): boolean;
  /** Who signs Farcaster's Quick Auth tokens, and for which domain. */
  quickAuth: { origin?: string; domain: string };
  /** A Farcaster hub's HTTP API, without its `/v1`. */
  hubUrl?: string;
  /** The drand relays to use instead of quicknet's public ones. */
  beaconUrls?: string[];
  /** The site's origin, which notifications link to. */
  siteUrl: string;
  mayNotify(url: string): boolean;
  /** Who may use the console and moderate. */
  operators: Address[];
  alertUrl?: string;
  noPaidContests: NoPaidContests;
  /** The header, in lower case, in which a trusted proxy names the visitor's country. */
  countryHeader?: string;
}

/** Reads a number above 0, and returns it multiplied by 10 to the power of `decimals`. */
function readNumber(env: Env, name: string, usual: string, decimals = 0): bigint {
  const given = env[name]?.trim() || usual;
  const grouped = /^\d{1,3}(,\d{3}){2,}$/.test(given) ? /,/g : /[\s_]/g;
  const text = given.replace(grouped, '');
  if (/^[1-9]\d{0,2}[,.]\d{3}$/.test(text))
    refuse(name, given, 'written so that its mark cannot be taken for thousands');
  const [, whole, fraction = ''] = /^(\d{1,15})(?:[.,](\d+))?$/.exec(text) ?? [];
  const isNumber = whole !== undefined && fraction.length <= decimals;
  const value = isNumber ? parseUnits(`${whole}.${fraction}0`, decimals) : 0n;
  return value || refuse(name, given, `a ${decimals === 0 ? 'whole ' : ''}number above 0`);
}

function readKeys(env: Env): Pick<Settings, 'sponsor' | 'sealer'> {
  const digits = env.SPONSOR_KEY?.trim().replace(/^0x/i, '');
  if (!digits) return {};
  try {
    const sponsor = privateKeyToAccount(`0x${digits}`);
    return { sponsor, sealer: privateKeyToAccount(keccak256(`0x${digits}`)) };
  } catch {
    // The original error is not attached as `cause`, since it would quote the key.
    throw new Error('SPONSOR_KEY must be a private key: 64 hexadecimal digits.');
  }
}

function readDatabaseUrl(env: Env): string | undefined {
  const url = env.DATABASE_URL?.trim() || undefined;
  if (url && !/^postgres(ql)?:\/\//i.test(url))
    throw new Error('DATABASE_URL must start with postgres://, or be left empty.');
  return url;
}

function readProxies(env: Env): Settings['isProxy'] {
  const text = env.TRUSTED_PROXIES ?? '';
  try {
    const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    return proxyAddr.compile(words.join() === 'none' ? [] : words);
  } catch {
    return refuse(
      'TRUSTED_PROXIES',
      text,
      'IP addresses, ranges such as 10.0.0.0/8, loopback or none',
    );
  }
}

/** On a local chain there is no default URL, so the server contacts Farcaster only if the variable is set. */
function readFarcasterUrl(env: Env, name: string, usual: string): string | undefined {
  const isLocal = readNetworkName(env) === 'local';
  const url = env[name]?.trim() || (isLocal ? undefined : usual);
  if (url && !isHttpUrl(url)) refuse(name, url, 'a URL');
  return url?.replace(/(\/v1)?\/*$/, '');
}

function readBeaconUrls(env: Env): string[] | undefined {
  return env.BEACON_URLS?.match(/[^\s,]+/g)?.map((url) =>
    isHttpUrl(url) ? url.replace(/(\/public)?\/*$/, '') : refuse('BEACON_URLS', url, 'URLs'),
  );
}

function readOperators(env: Env): Address[] {
  return (env.OPERATORS?.match(/[^\s,;]+/g) ?? []).map((text) =>
    isAddress(text)
      ? getAddress(text)
      : refuse('OPERATORS', text, 'addresses, with correct checksums'),
  );
}

function readAlertUrl(env: Env): string | undefined {
  const url = env.ALERT_WEBHOOK_URL?.trim() || undefined;
  // The error does not quote the URL, since a webhook's URL is a secret.
  if (url && !isHttpUrl(url)) throw new Error('ALERT_WEBHOOK_URL must be a URL, or be left empty.');
  return url;
}

function readPaidContests(env: Env): Pick<Settings, 'noPaidContests' | 'countryHeader'> {
  const noPaidContests = readNoPaidContests(env);
  const header = env.COUNTRY_HEADER?.trim() ?? '';
  const isNeeded = noPaidContests !== 'everywhere' && noPaidContests.length > 0;
  if ((isNeeded || header) && !/^[\w-]+$/.test(header))
    refuse(
      'COUNTRY_HEADER',
      header,
      'the header in which your proxy names a country, such as CF-IPCountry',
    );
  return { noPaidContests, countryHeader: header.toLowerCase() || undefined };
}

/** Reads the server's settings from the environment. A wrong value throws, with its name. */
export function readSettings(env: Env): Settings {
  const logLevel = env.LOG_LEVEL?.trim().toLowerCase() || 'info';
  if (!LEVELS.includes(logLevel)) refuse('LOG_LEVEL', logLevel, `one of ${LEVELS.join(', ')}`);
  const issuer = readFarcasterUrl(env, 'QUICK_AUTH_URL', 'https://auth.farcaster.xyz');
  return {
    ...readKeys(env),
    limits: {
      budget: readNumber(env, 'SPONSOR_DAILY_CELO', '200', 18),
      maxPrice: readNumber(env, 'SPONSOR_MAX_GWEI', '1000', 9),
      playerGas: readNumber(env, 'SPONSOR_PLAYER_GAS', '15000000'),
      originGas: readNumber(env, 'SPONSOR_IP_GAS', '60000000'),
    },
    databaseUrl: readDatabaseUrl(env),
    logLevel,
    rateLimit: Number(readNumber(env, 'RATE_LIMIT', String(USUAL_PER_MINUTE))),
    firstBlock: readNumber(env, 'FIRST_BLOCK', '1'),
    isProxy: readProxies(env),
    quickAuth: { origin: issuer && new URL(issuer).origin, domain: readSiteUrl(env).hostname },
    hubUrl: readFarcasterUrl(env, 'FARCASTER_HUB_URL', 'https://snap.farcaster.xyz:3381'),
    beaconUrls: readBeaconUrls(env),
    siteUrl: readSiteUrl(env).origin,
    mayNotify: readNotifyHosts(env),
    operators: readOperators(env),
    alertUrl: readAlertUrl(env),
    ...readPaidContests(env),
  };
}

/** Connects to the deployment that the environment names, using the same variables as the site's build. */
export function connectChain(env: Env): Connection {
  const network = readNetwork(env, 'server');
  if (!network)
    throw new Error(
      'No deployment was found. Deploy the contracts and set NETWORK, or set BLOKZ_GAME_ADDRESS, PLAY_KEYS_ADDRESS, BLOKZ_DUEL_ADDRESS and BLOKZ_TROPHY_ADDRESS. To try Blokaz with no deployment, run `blokaz play`.',
    );
  const { name, rpcUrls, addresses } = network;
  const connect = (...urls: string[]): Client =>
    createClient({ chain: NETWORKS[name], transport: rpcTransport(urls) });
  return { client: connect(...rpcUrls), nodes: rpcUrls.map((url) => connect(url)), addresses };
}
