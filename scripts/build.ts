// `site` builds what Vercel or `blokaz serve` serves, `local` what `blokaz play` serves, and `all` both. `dev` builds only the contracts,
// the empty database and the catalogues.
import { readSiteConfig } from '@blokaz/site';
import { build as bundle, type BuildOptions, type Plugin } from 'esbuild';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ART_SOURCES, SCRIPT_FONT_SOURCES } from '../apps/cards/src/artSources.ts';
import { artFilesIn } from '../apps/cards/src/render.ts';
import { packEmptyDatabase } from '../apps/server/src/db/embedded.ts';
import { forge } from '../contracts/tools/forge.ts';
import manifest from '../package.json' with { type: 'json' };
import { writeGenesis } from './genesis.ts';
import { ROOT, run, script } from './run.ts';

const BUNDLE: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  format: 'esm',
  logLevel: 'warning',
};
const FOR_NODE: BuildOptions = {
  ...BUNDLE,
  platform: 'node',
  target: 'node20',
  // Some of what is bundled is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'module'; const require = requireFrom(import.meta.url);",
  },
};

/** `@farcaster/core` imports a library of test data, in every language, which would add 4 MB. */
const ONE_LOCALE: Plugin = {
  name: 'one-locale',
  setup: (build) =>
    build.onResolve({ filter: /^@faker-js\/faker$/ }, ({ path, kind, resolveDir }) =>
      build.resolve(`${path}/locale/en`, { kind, resolveDir }),
    ),
};

const buildApp = (mode: string): Promise<void> =>
  run('vite', 'build', '--config', 'apps/web/vite.config.ts', '--mode', mode, '--logLevel', 'warn');

async function buildShared(): Promise<void> {
  for (const name of ['engine', 'sdk']) {
    rmSync(`${ROOT}packages/${name}/dist`, { recursive: true, force: true });
    await run('npm', 'run', '-s', 'build', '--prefix', `packages/${name}`);
  }
  mkdirSync(`${ROOT}dist/art`, { recursive: true });
  const art = artFilesIn(pathToFileURL(`${ROOT}dist/art/`));
  await bundle({
    ...FOR_NODE,
    entryPoints: ['apps/cards/src/painter.ts'],
    outfile: fileURLToPath(art.painter),
  });
  cpSync(ART_SOURCES.wasm, art.wasm);
  cpSync(ART_SOURCES.font, art.font);
  cpSync(new URL('../LICENSE_FONT', ART_SOURCES.font), `${ROOT}dist/art/LICENSE_FONT`);
  for (const [language, source] of Object.entries(SCRIPT_FONT_SOURCES)) {
    cpSync(source, art.scriptFonts[language as keyof typeof SCRIPT_FONT_SOURCES]);
    cpSync(new URL('../LICENSE', source), `${ROOT}dist/art/LICENSE_FONT_${language}`);
  }
}

/** The server and the cards read them as they run. */
function copyCatalogues(): void {
  rmSync(`${ROOT}dist/locales`, { recursive: true, force: true });
  cpSync(`${ROOT}packages/words/locales`, `${ROOT}dist/locales`, { recursive: true });
}

async function buildSite(): Promise<void> {
  const site = readSiteConfig(process.env);
  await buildApp('production');
  await bundle({ ...FOR_NODE, entryPoints: ['apps/cards/src/vercel.ts'], outdir: 'dist/cards' });
  cpSync(`${ROOT}apps/web/dist/index.html`, `${ROOT}dist/cards/index.html`);
  writeFileSync(`${ROOT}dist/cards/site.json`, JSON.stringify(site));
  rmSync(`${ROOT}dist/web`, { recursive: true, force: true });
  cpSync(`${ROOT}apps/web/dist`, `${ROOT}dist/web`, { recursive: true });
}

async function buildLocal(): Promise<void> {
  await buildApp('localnet');
  await bundle({
    ...BUNDLE,
    entryPoints: ['apps/web/host/host.ts'],
    outdir: 'dist/site/host',
    minify: true,
    alias: { '@solana/web3.js': './apps/web/build/solana.ts' },
  });
  const hostPage = readFileSync(`${ROOT}apps/web/host/index.html`, 'utf8');
  writeFileSync(`${ROOT}dist/site/host/index.html`, hostPage.replace('host.ts', 'host.js'));
  rmSync(`${ROOT}dist/cli`, { recursive: true, force: true });
  await bundle({
    ...FOR_NODE,
    entryPoints: { blokaz: 'apps/cli/src/bin.ts' },
    outdir: 'dist',
    // The entry must load on any Node, to report what the rest needs.
    splitting: true,
    plugins: [ONE_LOCALE],
    chunkNames: 'cli/[name]-[hash]',
    // The first three load files from their own folders, and `pg` tries the last only if asked to.
    external: ['fs-native-extensions', '@electric-sql/pglite', 'sharp', 'pg-native'],
  });
  rmSync(`${ROOT}dist/migrations`, { recursive: true, force: true });
  cpSync(`${ROOT}apps/server/migrations`, `${ROOT}dist/migrations`, { recursive: true });
}

async function buildContracts(): Promise<void> {
  await forge(['build', '--skip', 'test/**'], { isQuiet: true });
  await writeGenesis(`${ROOT}dist/genesis.json`);
}

/** It depends only on PGlite's version, so it is kept between builds. */
async function buildDatabase(): Promise<void> {
  const kept = `${ROOT}node_modules/.cache/database-${manifest.dependencies['@electric-sql/pglite']}.tgz`;
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    await packEmptyDatabase(`${kept}.new`);
    renameSync(`${kept}.new`, kept);
  }
  cpSync(kept, `${ROOT}dist/database.tgz`);
}

async function buildApps(target: string): Promise<void> {
  await buildShared();
  if (target === 'all') await run('tsx', 'scripts/reference.ts');
  if (target !== 'local') await buildSite();
  if (target !== 'site') await buildLocal();
}

await script(async () => {
  const target = process.argv[2] ?? 'all';
  console.log('Building…');
  mkdirSync(`${ROOT}dist`, { recursive: true });
  copyCatalogues();
  await Promise.all([
    target !== 'dev' && buildApps(target),
    target !== 'site' && buildContracts().then(buildDatabase),
  ]);
});
