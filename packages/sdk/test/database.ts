// Empty databases for the server's tests, here and in the apps.
import { execa } from 'execa';
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';

// As in `blokaz serve`. Optimising PGlite's WebAssembly takes far longer than a test's queries do.
setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

/** A PostgreSQL server in which tests may create databases. `.ci/run` starts one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;
/** For a test that is not about the database. PostgreSQL takes far less of the processor. */
export const USUAL_DATABASE = POSTGRES_URL ? 'PostgreSQL' : 'PGlite';
export const DATABASES = ['PGlite', ...(POSTGRES_URL ? ['PostgreSQL'] : [])];

const CACHE = fileURLToPath(new URL('../../../node_modules/.cache/', import.meta.url));

/** PGlite takes seconds to make a database, and a moment to open a copy of one. */
async function preparePglite() {
  const path = `${CACHE}pglite-0.6`;
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${path}-`);
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(draft)).close();
  if (!existsSync(path)) renameSync(draft, path);
  return path;
}

const psql = (command: string) => execa('psql', ['-c', command, POSTGRES_URL!]);

/** The `data` folder and the `env` that give a server an empty database of this kind. */
export async function createDatabase(kind = USUAL_DATABASE) {
  const data = mkdtempSync(`${tmpdir()}/blokaz-`);
  const name = `blokaz_${randomUUID().slice(0, 8)}`;
  const url = kind === 'PostgreSQL' ? new URL(name, POSTGRES_URL).href : '';
  if (url) await psql(`create database ${name}`);
  else cpSync(await preparePglite(), `${data}/database`, { recursive: true });
  return {
    data,
    env: { DATABASE_URL: url },
    async drop() {
      rmSync(data, { recursive: true });
      if (url) await psql(`drop database ${name} with (force)`);
    },
  };
}
