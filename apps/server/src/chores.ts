import { PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import type { Database } from './db/database.ts';

const KEEP_SECONDS = 3600;
const POLL_SECONDS = 15;

/** Work on a cron schedule. Only one instance does each run, and each chore must be safe to repeat. */
export type Chores = Record<string, { cron: string; run(): Promise<unknown> | undefined }>;

/** Schedules the chores, and returns a function that stops them. */
export async function startChores(
  database: Database,
  chores: Chores,
  log: Logger,
): Promise<() => Promise<void>> {
  const boss = new PgBoss(database.boss);
  boss.on('error', (err) => log.warn({ err }, 'The job queue had a fault'));
  // Instances that first start together can both try to make its schema. The loser finds it made when it tries again.
  await boss.start({ attempts: 3 });
  for (const [name, { cron, run }] of Object.entries(chores)) {
    // Runs never overlap, and a failed one is not retried, since the next is due soon enough.
    await boss.createQueue(name, {
      policy: 'exclusive',
      retryLimit: 0,
      deleteAfterSeconds: KEEP_SECONDS,
    });
    await boss.schedule(name, cron);
    await boss.work(name, { pollingIntervalSeconds: POLL_SECONDS }, async () => {
      await run()?.catch((err) => log.warn({ err, chore: name }, 'A chore failed'));
    });
  }
  return () => boss.stop();
}
