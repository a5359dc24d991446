// Whether a player could be served now.
import * as api from '@blokaz/api';
import { explainError } from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import { findOutage } from '../../db/outage.ts';
import { deployments } from '../../db/schema/sponsor.ts';
import { answer, toRefusal } from '../../http/app.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';
import { freshnessOf } from '../../indexer/paging.ts';
import { NO_SPONSOR } from '../../sponsor/routes.ts';
import type { Context } from '../feature.ts';
import type { Problem } from './condition.ts';
import { readHead } from './ledgers.ts';

type Health = api.AnswerOf<typeof api.getHealth>;

/** What has not answered by then counts as down. */
const PATIENCE_MS = 1500;
const POLL_MS = 50;
const MOST_AGE_SECONDS = 30;

/** Makes a function that runs a check, or joins the run that is under way, so that hung ones do not pile up. */
function inTime<Result>(check: () => Promise<Result>): () => Promise<Result | Error> {
  let run: Promise<Result | Error> | undefined;
  return () => {
    run ??= check()
      .catch((error: Error) => error)
      .finally(() => (run = undefined));
    return Promise.race([run, setTimeout(PATIENCE_MS, new Error('Too slow'), { ref: false })]);
  };
}

async function waitForIndex(index: Index): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS && !index.status().isLive; waited += POLL_MS)
    await setTimeout(POLL_MS);
}

/** Our own errors are written for the operator. Any other could quote a node's URL, and this route is public. */
function describeIndex(index: Index): string {
  const fault = index.fault() as Error | undefined;
  const outage = findOutage(fault);
  const stuck = `The index is stuck at block ${index.status().block}`;
  if (!fault) return 'The index is catching up with the chain, or the chain has stopped.';
  if (outage) return `${stuck}, since it cannot write to the database: ${outage}.`;
  if (fault.message.startsWith('The node')) return `${stuck}. ${fault.message}`;
  return explainError(fault).code === 'offline'
    ? `${stuck}, since no node answers.`
    : `${stuck}. The log says why, and \`blokaz status\` tries the node’s limits.`;
}

export function healthRoute({ db, chain, index, sponsor }: Context): Handler {
  const checks = {
    // A write, since a database that is read-only or full still answers a read.
    database: inTime(async () => void (await db.update(deployments).set({ id: 1 }))),
    head: inTime(() => readHead(chain)),
    sponsor: inTime(async () => (await sponsor?.readStatus()) ?? { refusal: NO_SPONSOR }),
    index: inTime(() => waitForIndex(index)),
  };

  async function check(): Promise<Health> {
    const [database, head, paying] = await Promise.all([
      checks.database(),
      checks.head(),
      checks.sponsor(),
      checks.index(),
    ]);
    const found = head instanceof Error ? undefined : head;
    const status = paying instanceof Error ? { refusal: toRefusal(paying) } : paying;
    const texts = {
      'database-down':
        database &&
        `The database cannot be written to: ${findOutage(database) ?? 'it does not answer'}.`,
      'chain-down': !found && 'No node in RPC_URLS answers.',
      'chain-stalled':
        found &&
        found.age > MOST_AGE_SECONDS &&
        `The newest block is ${found.age} seconds old by this server’s clock.`,
      'index-stalled': !index.status().isLive && describeIndex(index),
      'sponsor-refuses':
        sponsor && status.refusal && `A new guest would be told: ${status.refusal.message}`,
    };
    const problems = Object.entries(texts).flatMap(([key, text]): Problem[] =>
      text ? [{ key, text }] : [],
    );
    return {
      isUp: problems.length === 0,
      problems,
      isDatabaseUp: !database,
      chainId: chain.chainId,
      block: found?.number ?? null,
      index: freshnessOf(index),
      sponsor: status,
    };
  }

  return handle(api.getHealth, async () => {
    const health = await check();
    return health.isUp ? health : answer(health, 503);
  });
}
