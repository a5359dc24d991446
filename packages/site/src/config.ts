import { NETWORKS, type Addresses, type NetworkName } from '@blokaz/sdk';
import { getAddress, isAddress, zeroAddress } from 'viem';

export type Env = Record<string, string | undefined>;

export interface SiteConfig {
  /** An origin, with no slash at the end. */
  siteUrl: string;
  /** The origin of `blokaz serve`, if there is one. */
  serverUrl: string | null;
  network: { name: NetworkName; rpcUrls: string[]; addresses: Addresses } | null;
  accountAssociation: { header: string; payload: string; signature: string } | null;
  /** Who runs the site, and an email address or a page at which to reach them. */
  operator: { name: string; contact: string } | null;
  /** With one, players can connect a wallet app through WalletConnect. */
  walletConnectId: string | null;
  noPaidContests: NoPaidContests;
}

/** Where entry fees and stakes are turned off: everywhere, or in these countries, by their ISO 3166 codes. */
export type NoPaidContests = 'everywhere' | string[];

export const ADDRESS_NAMES = {
  BlokzGame: 'BLOKZ_GAME_ADDRESS',
  PlayKeys: 'PLAY_KEYS_ADDRESS',
  BlokzDuel: 'BLOKZ_DUEL_ADDRESS',
  BlokzTrophy: 'BLOKZ_TROPHY_ADDRESS',
};
const ASSOCIATION_NAMES = {
  header: 'FARCASTER_HEADER',
  payload: 'FARCASTER_PAYLOAD',
  signature: 'FARCASTER_SIGNATURE',
};

export function refuse(name: string, value: string, wanted: string): never {
  throw new Error(`${name} must be ${wanted}, but it is "${value}".`);
}

export const isHttpUrl = (text: string): boolean =>
  /^https?:\/\//i.test(text) && URL.canParse(text);

const isLoopback = (text: string): boolean =>
  isHttpUrl(text) && ['localhost', '127.0.0.1'].includes(new URL(text).hostname);

function readHttps(name: string, text: string): URL {
  return URL.canParse(text) && /^https:\/\//i.test(text)
    ? new URL(text)
    : refuse(name, text, 'an https URL');
}

export function readNetworkName(env: Env): NetworkName {
  const names: NetworkName[] = ['celo', 'celo-sepolia', 'local'];
  const typed = env.NETWORK?.trim().toLowerCase() || 'celo';
  return names.find((known) => known === typed) ?? refuse('NETWORK', typed, names.join(' or '));
}

/** Reads a group of variables that must be either all set or all empty. Returns `null` if they are all empty. */
function readGroup<Key extends string, Value>(
  env: Env,
  names: Record<Key, string>,
  read: (name: string, text: string) => Value,
): Record<Key, Value> | null {
  const entries = Object.entries<string>(names);
  const given = entries.find(([, name]) => env[name]?.trim());
  if (!given) return null;
  const values = entries.map(([key, name]) => [
    key,
    read(name, env[name]?.trim() || refuse(name, '', `set along with ${given[1]}`)),
  ]);
  return Object.fromEntries(values);
}

/** Requires an https domain, except that a rehearsal on any network but mainnet may use localhost. */
function readOrigin(env: Env, name: string, text: string): URL {
  if (readNetworkName(env) !== 'celo' && isLoopback(text) && new URL(text).pathname === '/')
    return new URL(text);
  const url = readHttps(name, text);
  return url.href === `${url.origin}/` && /\.[a-z][\w-]*$/.test(url.hostname)
    ? url
    : refuse(name, text, 'a domain with no path');
}

export function readSiteUrl(env: Env): URL {
  return readOrigin(env, 'SITE_URL', env.SITE_URL?.trim() || 'https://blokaz.xyz');
}

/** A server may use a node of its own over plain http. A page may not. */
export function readNetwork(env: Env, reader: 'page' | 'server'): SiteConfig['network'] {
  const name = readNetworkName(env);
  const variable = reader === 'page' && env.SITE_RPC_URLS?.trim() ? 'SITE_RPC_URLS' : 'RPC_URLS';
  const listed = env[variable]?.match(/[^\s,]+/g) ?? NETWORKS[name].rpcUrls.default.http;
  const rpcUrls = listed.map((url) =>
    (reader === 'server' || name === 'local') && isHttpUrl(url)
      ? url
      : readHttps(variable, url).href,
  );
  const addresses = readGroup(env, ADDRESS_NAMES, (variable, text) =>
    isAddress(text) && text !== zeroAddress
      ? getAddress(text)
      : refuse(variable, text, 'a contract’s address, with a correct checksum'),
  );
  return addresses && { name, rpcUrls, addresses };
}

function readWalletConnectId(env: Env): string | null {
  const id = env.WALLETCONNECT_PROJECT_ID?.trim().toLowerCase();
  if (!id) return null;
  return /^[\da-f]{32}$/.test(id)
    ? id
    : refuse('WALLETCONNECT_PROJECT_ID', id, '32 hexadecimal digits');
}

function readOperator(name: string, text: string): string {
  const contact = text.replace(/^mailto:/i, '');
  if (name === 'OPERATOR_NAME' || /^[\w.+'-]+@[\w-]+(\.[\w-]+)+$/.test(contact)) return contact;
  return URL.canParse(text) && /^https:\/\//i.test(text)
    ? new URL(text).href
    : refuse(name, text, 'an email address or an https URL');
}

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

/** The ISO 3166 code of a country, or undefined if this is none. It takes a former code too, such as UK for GB. */
export function readCountry(text: string): string | undefined {
  const code = /^[a-z]{2}$/i.test(text) ? new Intl.Locale(`und-${text}`).region! : 'ZZ';
  // CLDR also names a few groups of countries, and two regions for tests.
  return COUNTRIES.of(code) && !/^(ZZ|EU|EZ|UN|QO|XA|XB)$/.test(code) ? code : undefined;
}

export function readNoPaidContests(env: Env): NoPaidContests {
  const words = env.NO_PAID_CONTESTS?.match(/[^\s,;]+/g) ?? [];
  if (words.some((word) => word.toLowerCase() === 'everywhere')) return 'everywhere';
  return words.map(
    (word) =>
      readCountry(word) ??
      refuse(
        'NO_PAID_CONTESTS',
        word,
        'everywhere, or two-letter codes of countries such as US, FR',
      ),
  );
}

/** Reads the site's settings from the environment. An invalid value throws an error that names the variable. */
export function readSiteConfig(env: Env): SiteConfig {
  const network = readNetwork(env, 'page');
  if (network && network.name !== 'local' && !env.SITE_URL?.trim())
    refuse('SITE_URL', '', 'set for a site that has contracts');
  const site = readSiteUrl(env);
  const accountAssociation = readGroup(env, ASSOCIATION_NAMES, (name, text) =>
    /^[\w+/=-]+$/.test(text) ? text : refuse(name, text, 'base64 text'),
  );
  if (accountAssociation) {
    const payload = Buffer.from(accountAssociation.payload, 'base64').toString();
    if (/"domain":\s*"(.*?)"/.exec(payload)?.[1] !== site.hostname)
      refuse('FARCASTER_PAYLOAD', payload, `signed for ${site.hostname}`);
  }
  const server = env.SERVER_URL?.trim();
  return {
    siteUrl: site.origin,
    serverUrl: server ? readOrigin(env, 'SERVER_URL', server).origin : null,
    network,
    operator: readGroup(env, { name: 'OPERATOR_NAME', contact: 'OPERATOR_CONTACT' }, readOperator),
    accountAssociation,
    walletConnectId: readWalletConnectId(env),
    noPaidContests: readNoPaidContests(env),
  };
}
