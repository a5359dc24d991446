// Finds a deployment's problems from facts that were read elsewhere. It does no I/O.
import * as api from '@blokaz/api';
import { formatEther, formatUnits, zeroAddress } from 'viem';
import { findFuelProblems } from './fuel.ts';
import { surplusOf, type Ledger } from './ledgers.ts';

/**
 * The most blocks that the index may be behind. Nodes keep only recent state, so solvency cannot be checked at an
 * older block either.
 */
export const MOST_LAG = 24;

const MOST_AGE_SECONDS = 120;

export type Problem = Condition['problems'][number];
export type Condition = api.AnswerOf<typeof api.getStatus>;

function findShortfalls({ name, tokens }: Ledger): Problem[] {
  return tokens.flatMap((purse) => {
    const surplus = surplusOf(purse) ?? 0n;
    const missing = `${formatUnits(-surplus, purse.decimals)} ${purse.symbol}`;
    const text = `${name} holds ${missing} less than it owes.`;
    return surplus < 0n ? [{ key: `ledger-short:${name}:${purse.address}`, text }] : [];
  });
}

function findRoleProblems(ledger: Ledger, _index: number, [first]: Ledger[]): Problem[] {
  const { name, isPaused, owner, pendingOwner, guardian } = ledger;
  const texts = {
    paused: isPaused && `${name} is paused.`,
    handover: pendingOwner !== zeroAddress && `${name} is being handed over to ${pendingOwner}.`,
    'no-guardian': guardian === zeroAddress && `${name} has no guardian.`,
    'two-owners': owner !== first!.owner && `${name} and ${first!.name} have different owners.`,
  };
  return Object.entries(texts).flatMap(([key, text]) =>
    text ? [{ key: `${key}:${name}`, text }] : [],
  );
}

/** Adds `problems` and `isSolvent` to the facts. The sponsor counts as low once it holds less than one day's budget. */
export function judge(facts: Omit<Condition, 'isSolvent' | 'problems'>): Condition {
  const { ledgers, fuel, age, lag = 0, sponsor } = facts;
  const shortfalls = ledgers.flatMap(findShortfalls);
  const problems = [...shortfalls, ...ledgers.flatMap(findRoleProblems), ...findFuelProblems(fuel)];
  if (age > MOST_AGE_SECONDS)
    problems.push({ key: 'chain-stalled', text: `The node’s newest block is ${age} seconds old.` });
  if (lag > MOST_LAG)
    problems.push({ key: 'index-stalled', text: `The index is ${lag} blocks behind the chain.` });
  if (sponsor && sponsor.balance < sponsor.budget) {
    const [balance, budget] = [sponsor.balance, sponsor.budget].map((wei) =>
      Number(formatEther(wei)).toFixed(2),
    );
    const text = `The sponsor ${sponsor.address} has ${balance} CELO, and a day’s budget is ${budget}.`;
    problems.push({ key: 'sponsor-low', text });
  }
  const isKnown = ledgers.every(({ tokens }) => tokens.every((purse) => surplusOf(purse) !== null));
  return { ...facts, isSolvent: isKnown ? shortfalls.length === 0 : null, problems };
}
