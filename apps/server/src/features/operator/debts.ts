// What the contracts owe players, from their events alone: open pools and stakes, refunds, prizes and credits.
import type { LedgerName } from '@blokaz/sdk';
import type { Address } from 'viem';
import type { ChainEvent } from '../../db/schema/indexer.ts';

/** A tournament's or a duel's money that has not been credited to anyone. */
interface Pot {
  ledger: LedgerName;
  token: Address;
  price: bigint;
  left: bigint;
  isClosed: boolean;
}

/** Plain data, so that it can be copied. */
export interface Debts {
  pots: Map<string, Pot>;
  /** By ledger and token. */
  credits: Map<string, bigint>;
}

type Args = Record<'id' | 'amount' | 'stake' | 'protocolRevenue' | 'weeklyPool', bigint> & {
  token: Address;
  terms: { token: Address; entryFee: bigint };
};

/** What each event adds to the pot that it names. */
const FLOWS: Record<string, (pot: Pot, args: Args) => bigint> = {
  TournamentJoined: ({ price }) => price,
  TournamentLeft: ({ price }) => -price,
  TournamentSponsored: (_pot, { amount }) => amount,
  PrizeAwarded: (_pot, { amount }) => -amount,
  RefundClaimed: (_pot, { amount }) => -amount,
  TournamentClosed: (_pot, { protocolRevenue, weeklyPool }) => -protocolRevenue - weeklyPool,
  DuelJoined: ({ price }) => price,
  LoserRepaid: ({ price }) => -price,
  DuelPaid: ({ left }) => -left,
  DuelRefunded: ({ left }) => -left,
};
const OPENINGS = ['TournamentCreated', 'DuelCreated'];
const CLOSINGS = ['TournamentClosed', 'DuelPaid', 'DuelRefunded'];

export const MONEY_EVENTS = [...OPENINGS, ...Object.keys(FLOWS), 'Credited', 'Claimed'];

export const noDebts = (): Debts => ({ pots: new Map(), credits: new Map() });

/** Applies one event to the debts. Events must come in order. */
export function count({ pots, credits }: Debts, event: ChainEvent): void {
  const { name } = event;
  const ledger = event.contract as LedgerName;
  const args = event.args as Args;
  if (name === 'Credited' || name === 'Claimed') {
    const key = `${ledger}:${args.token}`;
    credits.set(key, (credits.get(key) ?? 0n) + (name === 'Credited' ? args.amount : -args.amount));
    return;
  }
  const key = `${ledger}:${args.id}`;
  if (OPENINGS.includes(name)) {
    const { token, entryFee: price } = args.terms ?? { token: args.token, entryFee: args.stake };
    pots.set(key, { ledger, token, price, left: args.stake ?? 0n, isClosed: false });
  }
  const pot = pots.get(key);
  if (!pot || !FLOWS[name]) return;
  pot.left += FLOWS[name](pot, args);
  pot.isClosed ||= CLOSINGS.includes(name);
  if (pot.isClosed && pot.left <= 0n) pots.delete(key);
}

/** A pot that has paid out more than it had counts as empty, so the excess shows as a shortfall. */
export function owedBy({ pots, credits }: Debts, ledger: LedgerName, token: Address): bigint {
  let owed = credits.get(`${ledger}:${token}`) ?? 0n;
  for (const pot of pots.values())
    if (pot.ledger === ledger && pot.token === token && pot.left > 0n) owed += pot.left;
  return owed;
}
