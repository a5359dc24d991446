// Lists the calls queued in the timelock, by anyone, from its events.
import * as api from '@blokaz/api';
import { asc, eq } from 'drizzle-orm';
import { zeroHash, type Address, type Hex } from 'viem';
import type { Db } from '../../db/database.ts';
import { events } from '../../db/schema/indexer.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';

const MOST_CLOSED = 10;

type Proposal = api.AnswerOf<typeof api.listProposals>['items'][number];
type Args = Record<'id' | 'salt' | 'predecessor' | 'data', Hex> &
  Record<'index' | 'delay', bigint> & { target: Address };

async function findProposals(db: Db, now: number): Promise<Proposal[]> {
  const history = await db
    .select()
    .from(events)
    .where(eq(events.subject, 'admin:timelock'))
    .orderBy(asc(events.id));
  const all = new Map<Hex, Proposal>();
  for (const { name, time, args } of history) {
    const { id, index, target, data, predecessor, delay, salt } = args as Args;
    if (name === 'CallScheduled' && index === 0n) {
      const readyAt = time + Number(delay);
      const stage = readyAt > now ? 'queued' : 'ready';
      all.set(id, { id, predecessor, readyAt, stage, salt: zeroHash, calls: [] });
    }
    const proposal = all.get(id);
    if (!proposal) continue;
    if (name === 'CallScheduled') proposal.calls.push({ to: target, data });
    if (name === 'CallSalt') proposal.salt = salt;
    if (name === 'CallExecuted') proposal.stage = 'done';
    if (name === 'Cancelled') proposal.stage = 'cancelled';
  }
  const newest = [...all.values()].reverse();
  const isOpen = ({ stage }: Proposal): boolean => stage === 'queued' || stage === 'ready';
  return [...newest.filter(isOpen), ...newest.filter((one) => !isOpen(one)).slice(0, MOST_CLOSED)];
}

export const proposalsRoute = (db: Db, index: Index): Handler =>
  handle(api.listProposals, async () => ({ items: await findProposals(db, index.status().time) }));
