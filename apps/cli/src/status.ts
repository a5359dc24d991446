import type { Blokaz } from '@blokaz/sdk';
import {
  checkDeployment,
  probeServices,
  readSettings,
  type Condition,
  type Finding,
} from '@blokaz/server';
import type { Env } from '@blokaz/site';
import { BaseError, formatEther, formatUnits } from 'viem';

type Status = Condition & { isOk: boolean; services: Finding[] };

/** The outside services are tried only for a deployment that the environment names: `blokaz play` has none. */
export async function checkAll(blokaz: Blokaz, env: Env): Promise<Status> {
  const isDeployed = Boolean(env.BLOKZ_GAME_ADDRESS?.trim());
  const { firstBlock } = readSettings({ FIRST_BLOCK: env.FIRST_BLOCK });
  const services = isDeployed ? await probeServices(blokaz, env) : [];
  const failures = services.flatMap(({ key, name, text, fix }) =>
    fix ? [{ key, text: `${name}: ${text} ${fix}` }] : [],
  );
  const condition = await checkDeployment(blokaz, firstBlock).catch((cause: Error) => {
    // What is wrong with a node is likely to be why.
    throw new Error(
      [
        cause instanceof BaseError ? cause.shortMessage : cause.message,
        ...failures.map(({ text }) => `WRONG: ${text}`),
      ].join('\n'),
      {
        cause,
      },
    );
  });
  const problems = [...condition.problems, ...failures];
  return { isOk: problems.length === 0, ...condition, problems, services };
}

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

export function describeStatus({
  block,
  ledgers,
  fuel,
  timelock,
  sponsor,
  lag,
  problems,
  services,
}: Status): string {
  const unasked = 'not known without a server';
  const funds = sponsor && `${sponsor.address} has ${formatEther(sponsor.balance)} CELO`;
  return [
    `Block             ${block}`,
    ...ledgers.flatMap(describeLedger),
    ...describeFuel(fuel),
    `Timelock          ${timelock ?? 'none'}`,
    `Sponsor           ${funds ?? (lag === undefined ? unasked : 'none')}`,
    `Index             ${lag === undefined ? unasked : `${lag} block${lag === 1 ? '' : 's'} behind`}`,
    ...services.filter(({ fix }) => !fix).map(({ name, text }) => `${name.padEnd(17)} ${text}`),
    '',
    ...(problems.length > 0 ? problems.map(({ text }) => `WRONG: ${text}`) : ['Nothing is wrong.']),
  ].join('\n');
}
