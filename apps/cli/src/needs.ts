import { readNetworkName, type Env } from '@blokaz/site';

/** The settings whose default suits only a local chain, and what each is for. */
const NEEDS = {
  SITE_URL: 'where players open the game, such as https://play.example.com',
  FIRST_BLOCK: 'the block in which the contracts were deployed. The deploy script records it',
  TRUSTED_PROXIES:
    'the address of the https proxy in front, or none. With a proxy that is not named, all players share one quota',
  DATABASE_URL:
    'a PostgreSQL. To use the embedded database, name a folder that will last with --data',
};

/** On a public network, throws with every such setting that is missing. */
export function requireSettings(env: Env, { hasOwnFolder }: { hasOwnFolder: boolean }): void {
  const network = readNetworkName(env);
  const missing = Object.entries(NEEDS).filter(
    ([name]) => !env[name]?.trim() && !(name === 'DATABASE_URL' && hasOwnFolder),
  );
  if (network === 'local' || missing.length === 0) return;
  const lines = missing.map(([name, use]) => `  ${name}: ${use}.`);
  throw new Error([`On ${network} the server needs these settings:`, ...lines].join('\n'));
}
