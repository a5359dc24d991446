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
    `  Owner           ${owner}`,
    `  Guardian        ${guardian}`,
    `  Implementation  ${implementation}`,
    ...purses,
  ];
}

function describeFuel({ address, stock, available, tokens }: Condition['fuel']): string[] {
  const purses = tokens.map(({ symbol, decimals, price, held, owed }) => {
    const show = (units: bigint): string => formatUnits(units, decimals);
    const rate = price === null ? 'no rate' : `${show(price)} a CELO`;
    return `  ${symbol.padEnd(16)}${rate}, holds ${show(held)}, owes ${show(owed)}`;
  });
  return [
    `Fuel              ${address} has ${formatEther(stock)} CELO, and can sell ${formatEther(available)} today`,
    ...purses,
  ];
}

export function describeCondition({
  block,
  ledgers,
  fuel,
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
    ...describeFuel(fuel),
    `Timelock          ${timelock ?? 'none'}`,
    `Sponsor           ${funds ?? (lag === undefined ? unasked : 'none')}`,
    `Index             ${lag === undefined ? unasked : `${lag} block${lag === 1 ? '' : 's'} behind`}`,
    '',
    ...(problems.length > 0 ? problems.map(({ text }) => `WRONG: ${text}`) : ['Nothing is wrong.']),
  ].join('\n');
}
