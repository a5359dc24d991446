// In the data folder, `database` holds PGlite's files, and `database.lock` keeps a second process out.
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { tryLock } from 'fs-native-extensions';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromPglite } from 'pg-boss';
import * as tar from 'tar';
import type { Database } from './database.ts';

/** By default Postgres would take 128 MB of memory for its buffers, and a gigabyte of disk for its write-ahead log. */
const SMALL = ['shared_buffers=8MB', 'min_wal_size=32MB', 'max_wal_size=32MB'];

const start = (path: string): Promise<PGlite> =>
  PGlite.create(path, {
    startParams: [...PGlite.defaultStartParams, ...SMALL.flatMap((setting) => ['-c', setting])],
  });

/** For the build. Making an empty database takes 600 MB of memory, and unpacking one next to none. */
export async function packEmptyDatabase(archive: string): Promise<void> {
  const draft = mkdtempSync(join(tmpdir(), 'blokaz-'));
  await (await start(draft)).close();
  await tar.create({ cwd: draft, file: archive, gzip: true, portable: true }, ['.']);
  rmSync(draft, { recursive: true });
}

/** Unpacks the database under a temporary name and then renames it, so that a crash cannot leave a half-made one. */
async function create(path: string, archive: string): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  await tar.extract({ cwd: draft, file: archive });
  renameSync(draft, path);
}

/** @param empty The archive that `packEmptyDatabase` made. */
export async function openEmbedded(
  folder: string,
  migrationsFolder: string,
  empty: string,
): Promise<Database> {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'database');
  const lock = openSync(`${path}.lock`, 'a');
  if (!tryLock(lock)) {
    closeSync(lock);
    throw new Error(
      `Another server is using ${path}. Stop it, or choose another folder with --data. Instances that share their state need a DATABASE_URL.`,
    );
  }
  if (!existsSync(path)) await create(path, empty);
  const pglite = await start(path).catch((cause) => {
    closeSync(lock);
    throw new Error(
      `The database in ${path} is damaged, and has been left as it is. Put back a copy, or move it away to start a new one.`,
      { cause },
    );
  });
  const db = drizzle(pglite);
  await migrate(db, { migrationsFolder });
  return {
    db,
    boss: { db: fromPglite(pglite), backend: 'pglite' },
    // PGlite is a single process, so it has no autovacuum.
    tidy: () => pglite.exec('vacuum analyze'),
    close: () => pglite.close().finally(() => closeSync(lock)),
  };
}
