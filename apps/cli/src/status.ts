import type { Condition } from '@blokaz/server';
import { formatEther, formatUnits } from 'viem';

function describeLedger(ledger: Condition['ledgers'][number]): string[] {
  const { name, isPaused, owner, guardian, implementation, tokens } = ledger;
  const purses = tokens.map(({ symbol, decimals, held, owedToPlayers, revenue, weeklyPool }) => {
    const show = (units: bigint | null): string =>
      units === null ? '?' : formatUnits(units, decimals);
    return `  ${symbol.padEnd(16)}holds ${show(held)}: players ${show(owedToPlayers)}, weekly pool ${show(weeklyPool)}, revenue ${show(revenue)}`;
  });
  return [
    `${name.padEnd(18)}${isPaused ? 'paused' : 'running'}`,
    ...[`  Owner           ${owner}`, `  Guardian        ${guardian}`],
    ...[`  Implementation  ${implementation}`, ...purses],
  ];
}

export function describeCondition({
  block,
  ledgers,
  timelock,
  sponsor,
  lag,
  problems,
}: Condition): string {
  const unasked = 'not known without a server';
  const funds = sponsor && `${sponsor.address} has ${formatEther(sponsor.balance)} CELO`;
  return [
    `Block             ${block}`,
    ...ledgers.flatMap(describeLedger),
    `Timelock          ${timelock ?? 'none'}`,
    `Sponsor           ${funds ?? (lag === undefined ? unasked : 'none')}`,
    `Index             ${lag === undefined ? unasked : `${lag} block${lag === 1 ? '' : 's'} behind`}`,
    '',
    ...(problems.length > 0 ? problems.map(({ text }) => `WRONG: ${text}`) : ['Nothing is wrong.']),
  ].join('\n');
}
