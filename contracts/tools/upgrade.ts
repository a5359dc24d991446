// Both commands go by the pending file and the chain alone, so either can be run again at any point.
import type { Address, Hex } from 'viem';
import { broadcast } from './broadcast.ts';
import { formatDelay } from './delay.ts';
import { checkChain, type Job } from './job.ts';
import {
  closeUpgrade,
  findRemaining,
  hashCode,
  ownerOf,
  pendingPath,
  prepareUpgrade,
  readPending,
  type Pending,
} from './pending.ts';
import { readContracts } from './records.ts';
import { readBatch, sendToTimelock, type Batch } from './timelock.ts';

function executeCommand({ network }: Job): string {
  return `\`npm run execute:${network === 'celo' ? 'mainnet' : 'testnet'}\``;
}

function formatCall(to: Address, data: Hex): string {
  return `  to:    ${to}\n  value: 0\n  data:  ${data}`;
}

function describeBatch(job: Job, { timelock, delay, state, readyAt, calls }: Batch): string {
  if (state === 'unscheduled') {
    return `The upgrade is deployed, but not scheduled. A proposer must send:\n${formatCall(timelock, calls.schedule)}\nIt can be executed ${formatDelay(delay)} after that, with ${executeCommand(job)}.`;
  }
  const when = state === 'ready' ? 'now' : `from ${readyAt.toUTCString()}`;
  return `The upgrade is scheduled, and can be executed ${when}. Use ${executeCommand(job)}, or have an executor send:\n${formatCall(timelock, calls.execute)}`;
}

/** Says what the upgrade waits for, or closes it if it is done. */
async function report(job: Job, pending: Pending): Promise<{ isDone: boolean; text: string }> {
  const remaining = await findRemaining(job, pending);
  if (remaining.length === 0) return { isDone: true, text: closeUpgrade(job, pending) };
  const batch = await readBatch(job, remaining);
  if (batch) return { isDone: false, text: describeBatch(job, batch) };

  const lines = ['The upgrade is deployed, but not in use.'];
  for (const { proxy, data } of remaining) {
    lines.push(`The owner ${await ownerOf(job, proxy)} must send:`, formatCall(proxy, data));
  }
  lines.push(`Then record it with ${executeCommand(job)}.`);
  return { isDone: false, text: lines.join('\n') };
}

/** Takes one step in the timelock, if it is due. With no timelock, it switches what the sender owns. */
async function advance(job: Job, pending: Pending, step: 'schedule' | 'execute'): Promise<void> {
  const remaining = await findRemaining(job, pending);
  if (remaining.length === 0) return;
  const batch = await readBatch(job, remaining);
  if (!batch) {
    for (const { proxy, data } of remaining)
      await broadcast(job, 'Send', ['asOwner(address,bytes)', proxy, data]);
  } else if (batch.state === (step === 'schedule' ? 'unscheduled' : 'ready')) {
    await sendToTimelock(job, batch, step);
  }
}

/** Two upgrades at once could be executed in either order, and neither was checked against the other. */
async function refuseSecond(job: Job, pending: Pending): Promise<never> {
  const remaining = await findRemaining(job, pending);
  const batch = remaining.length > 0 ? await readBatch(job, remaining) : undefined;
  const cancel =
    batch && batch.state !== 'unscheduled'
      ? ` once a proposer has cancelled it with:\n${formatCall(batch.timelock, batch.calls.cancel)}`
      : '.';
  throw new Error(
    `An upgrade to other code than this is pending. Finish it with ${executeCommand(job)}. To drop it instead, delete ${pendingPath(job)}${cancel}`,
  );
}

/**
 * Deploys the source, unless it is pending already, and schedules the switch to it.
 *
 * @returns What happened, and what is left to do.
 */
export async function upgrade(job: Job): Promise<string> {
  readContracts(job);
  await checkChain(job);
  const earlier = readPending(job);
  if (earlier && earlier.codeHash !== (await hashCode())) await refuseSecond(job, earlier);

  const pending = earlier ?? (await prepareUpgrade(job));
  await advance(job, pending, 'schedule');
  return (await report(job, pending)).text;
}

/**
 * Executes the pending upgrade, unless somebody else has, and records it. Throws if it cannot be yet.
 *
 * @returns What changed.
 */
export async function execute(job: Job): Promise<string> {
  const pending = readPending(job);
  if (!pending) throw new Error(`No upgrade is pending: there is no ${pendingPath(job)}.`);
  await checkChain(job);

  await advance(job, pending, 'execute');
  const { isDone, text } = await report(job, pending);
  if (!isDone) throw new Error(`Not executed. ${text}`);
  return text;
}
