import { readFileSync } from 'node:fs';

// The local build is the one with every feature on, whatever addresses this checkout has.
const SITE = 'dist/site';
const chunks = JSON.parse(readFileSync(`${SITE}/.vite/manifest.json`, 'utf8'));

/** The scripts of the entries that match, and of all that they import. */
function scriptsOf(pattern) {
  const names = new Set(Object.keys(chunks).filter((name) => pattern.test(name)));
  for (const name of names) chunks[name].imports?.forEach((imported) => names.add(imported));
  return [...names].map((name) => `${SITE}/${chunks[name].file}`);
}

export default [
  {
    name: 'Before the board is playable',
    path: scriptsOf(/^index\.html$/),
    gzip: true,
    limit: '100 kB',
  },
  {
    name: 'With the Mini App SDK, the wallet and Ranked',
    path: scriptsOf(
      /^index\.html$|GameOver|farcaster|hostWallet|ChainProvider|Watchers|RankedScreen/,
    ),
    gzip: true,
    limit: '200 kB',
  },
];
