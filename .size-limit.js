import { readdirSync, readFileSync, statSync } from 'node:fs';

// The local build is the one with every feature on, whatever addresses this checkout has.
const SITE = 'dist/site';
const chunks = JSON.parse(readFileSync(`${SITE}/.vite/manifest.json`, 'utf8'));

function findEntry(part) {
  const name = Object.keys(chunks).find((entry) => entry.includes(part));
  if (!name) throw new Error(`The build has no script named ${part}.`);
  return name;
}

const assets = readdirSync(`${SITE}/assets`, { recursive: true }).map(
  (name) => `${SITE}/assets/${name}`,
);
/** Every page loads these, and the manifest lists neither. */
const ALWAYS = assets.filter((path) => /\/(boot|painter)-/.test(path));
const [longestWords] = assets
  .filter((path) => path.endsWith('.first.json') && !path.includes('-XA'))
  .sort((a, b) => statSync(b).size - statSync(a).size);

/** The scripts of these entries, and of all that they import. */
function scriptsOf(parts) {
  const names = new Set(parts.map(findEntry));
  for (const name of names) chunks[name].imports?.forEach((imported) => names.add(imported));
  return [...ALWAYS, ...[...names].map((name) => `${SITE}/${chunks[name].file}`)];
}

/** A guest signs with a key of its own, so it needs the signer. */
const RANKED = ['index.html', 'GameOver', 'RankedNote', 'ChainProvider', 'Watchers', '_ranked-'];

export default [
  {
    name: 'Before the board is playable',
    path: scriptsOf(['index.html']),
    gzip: true,
    limit: '100 kB',
  },
  {
    name: 'The same in the language whose words are longest',
    path: [...scriptsOf(['index.html']), longestWords],
    gzip: true,
    limit: '106 kB',
  },
  {
    name: 'A guest’s ranked game',
    path: scriptsOf(RANKED),
    gzip: true,
    limit: '200 kB',
  },
  {
    name: 'The same with wagmi and the Farcaster SDK',
    path: scriptsOf([...RANKED, '/farcaster.ts', 'wagmi.ts', 'farcasterConnector']),
    gzip: true,
    limit: '225 kB',
  },
];
