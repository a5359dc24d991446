// What the timelock holds, whoever queued it.
import { asc, eq } from 'drizzle-orm';
import * as v from 'valibot';
import { zeroHash, type Address, type Hex } from 'viem';
import { address, bytes, object, oneOf } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import type { Db } from '../../db/database.ts';
import { events } from '../../db/schema/indexer.ts';

const MOST_CLOSED = 10;

const proposalSchema = v.object({
  ...{ id: bytes, salt: bytes, predecessor: bytes, readyAt: v.number() },
  calls: v.array(v.object({ to: address, data: bytes })),
  stage: oneOf('queued', 'ready', 'done', 'cancelled'),
});
type Proposal = v.InferOutput<typeof proposalSchema>;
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

export const proposalsRoute = (db: Db, index: Index): Route =>
  route({
    method: 'get',
    path: '/proposals',
    summary: `All that waits in the timelock, and then the last ${MOST_CLOSED} that were done or cancelled`,
    input: object({}),
    answer: v.object({ items: v.array(proposalSchema) }),
    handle: async () => ({ items: await findProposals(db, index.status().time) }),
  });
