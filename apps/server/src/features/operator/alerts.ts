// Alerts the operator when a problem begins or ends, and of each upgrade, change of role or call queued in the
// timelock. An alert is recorded only after it has been posted, so a failed post is retried.
import { and, asc, eq, gt, inArray } from 'drizzle-orm';
import { getBlockNumber } from 'viem/actions';
import { events, type ChainEvent } from '../../db/schema/indexer.ts';
import { alerts } from '../../db/schema/moderation.ts';
import { firstIdOf } from '../../indexer/logs.ts';
import type { Services } from '../../services.ts';
import type { Problem } from './condition.ts';
import type { Inspect } from './inspector.ts';

const CURSOR = 'events';
const TIMEOUT_MS = 10_000;
const BLIND = {
  key: 'chain-down',
  text: 'The server cannot read the chain, so the index has stalled and nothing is being checked.',
};

const CHANGES: Record<string, (args: ChainEvent['args']) => string> = {
  Upgraded: ({ implementation }) => `now runs the implementation ${implementation}`,
  OwnershipTransferred: ({ newOwner }) => `is now owned by ${newOwner}`,
  GuardianSet: ({ guardian }) => `now has the guardian ${guardian}`,
  RoleGranted: ({ role, account }) => `gave ${account} the role ${role}`,
  RoleRevoked: ({ role, account }) => `took the role ${role} from ${account}`,
  MinDelayChange: ({ newDuration }) => `now waits ${newDuration} seconds`,
  CallScheduled: ({ target, delay }) => `has queued a call to ${target}, due in ${delay} seconds`,
};

/** Returns the check, which one instance at a time should run. */
export async function startAlerts(
  services: Services,
  inspect: Inspect,
): Promise<() => Promise<void>> {
  const { db, chain, settings, log } = services;
  const head = await getBlockNumber(chain.client, { cacheTime: 0 });
  const start = { key: CURSOR, value: String(firstIdOf(head + 1n) - 1n) };
  await db.insert(alerts).values(start).onConflictDoNothing();

  async function post({ key, text }: Problem, isResolved = false): Promise<void> {
    log.warn({ alert: key, isResolved }, text);
    if (!settings.alertUrl) return;
    const line = `Blokaz: ${isResolved ? 'no longer so: ' : ''}${text}`;
    const { ok, status } = await fetch(settings.alertUrl, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      // Slack reads `text`, and Discord `content`.
      body: JSON.stringify({ alert: key.split(':')[0], isResolved, text: line, content: line }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!ok) throw new Error(`ALERT_WEBHOOK_URL answered with status ${status}.`);
  }

  async function tellChanges(after: bigint): Promise<void> {
    const isChange = and(
      inArray(events.subject, ['admin', 'admin:timelock']),
      inArray(events.name, Object.keys(CHANGES)),
      gt(events.id, after),
    );
    const changes = await db.select().from(events).where(isChange).orderBy(asc(events.id));
    for (const { id, contract, name, args, hash } of changes) {
      const key =
        name === 'Upgraded' ? 'upgraded' : name === 'CallScheduled' ? 'queued' : 'role-changed';
      await post({ key, text: `${contract} ${CHANGES[name]!(args)}, by transaction ${hash}.` });
      await db
        .update(alerts)
        .set({ value: String(id) })
        .where(eq(alerts.key, CURSOR));
    }
  }

  async function check(): Promise<void> {
    const condition = await inspect().catch((err) => log.warn({ err }, 'The check had a fault'));
    const told = new Map((await db.select().from(alerts)).map(({ key, value }) => [key, value]));
    const problems = condition ? condition.problems : [BLIND];
    for (const problem of problems.filter(({ key }) => !told.has(key))) {
      await post(problem);
      await db
        .insert(alerts)
        .values({ key: problem.key, value: problem.text })
        .onConflictDoNothing();
    }
    await tellChanges(BigInt(told.get(CURSOR)!));
    for (const [key, text] of told) {
      // A problem is not reported as resolved if it could not be checked this time.
      const isChecked =
        condition && !(condition.isSolvent === null && key.startsWith('ledger-short'));
      if (key === CURSOR || !isChecked || problems.some((problem) => problem.key === key)) continue;
      await post({ key, text }, true);
      await db.delete(alerts).where(eq(alerts.key, key));
    }
  }

  // Checks run one after another, or two could post the same alert.
  let last = Promise.resolve();
  return () => (last = last.then(check, check));
}
