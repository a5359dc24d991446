// Reads the deployment's condition, with the index's help.
import { and, asc, gte, inArray, lt } from 'drizzle-orm';
import { cacheFor } from '../../cache.ts';
import { events } from '../../db/schema/indexer.ts';
import { KEPT_BLOCKS } from '../../indexer/apply.ts';
import type { Index } from '../../indexer/follow.ts';
import { firstIdOf } from '../../indexer/logs.ts';
import type { Services } from '../../services.ts';
import type { Sponsor } from '../../sponsor/sponsor.ts';
import { judge, MOST_LAG, type Condition } from './condition.ts';
import { count, MONEY_EVENTS, noDebts, owedBy, type Debts } from './debts.ts';
import { readFuel } from './fuel.ts';
import { readHead, readLedgers } from './ledgers.ts';

const PAGE = 5000;

export type Inspect = () => Promise<Condition>;

/** The result is cached briefly and shared, so frequent requests add little load. */
export function createInspector({ db, chain }: Services, index: Index, sponsor?: Sponsor): Inspect {
  /** The debts up to a block that no reorganisation can reach. */
  let past = { debts: noDebts(), block: -1n };

  async function extend({ debts, block }: typeof past, to: bigint): Promise<Debts> {
    const copy = structuredClone(debts);
    for (let from = firstIdOf(block + 1n); ;) {
      const isDue = [gte(events.id, from), lt(events.id, firstIdOf(to + 1n))];
      const page = await db
        .select()
        .from(events)
        .where(and(...isDue, inArray(events.name, MONEY_EVENTS)))
        .orderBy(asc(events.id))
        .limit(PAGE);
      for (const event of page) count(copy, event);
      if (page.length < PAGE) return copy;
      from = page.at(-1)!.id + 1n;
    }
  }

  async function findDebts(block: bigint): Promise<Debts> {
    if (block < past.block) past = { debts: noDebts(), block: -1n };
    const safe = block - KEPT_BLOCKS;
    if (safe > past.block) past = { debts: await extend(past, safe), block: safe };
    return extend(past, block);
  }

  async function inspect(): Promise<Condition> {
    const [{ number: head, age }, sponsorStatus] = await Promise.all([
      readHead(chain),
      sponsor?.readStatus(),
    ]);
    const indexed = index.status().block;
    const lag = Math.max(0, Number(head - indexed));
    const debts = lag <= MOST_LAG ? await findDebts(indexed) : undefined;
    const block = debts ? indexed : head;
    const ledgers = await readLedgers(chain, block, (...purse) =>
      debts ? owedBy(debts, ...purse) : null,
    );
    return judge({
      block,
      age,
      ledgers,
      lag,
      timelock: chain.timelock,
      fuel: await readFuel(chain, block, ledgers),
      sponsor: sponsorStatus && {
        address: sponsorStatus.address,
        balance: sponsorStatus.balance,
        budget: sponsorStatus.budget,
        spentToday: sponsorStatus.spentToday,
      },
    });
  }

  const shared = cacheFor<Condition>(500);
  return () => shared('condition', inspect);
}
