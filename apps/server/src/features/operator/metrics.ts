import * as api from '@blokaz/api';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { formatEther, formatUnits } from 'viem';
import { handle, type Handler } from '../../http/handler.ts';
import type { Condition } from './condition.ts';
import type { Inspect } from './inspector.ts';
import { surplusOf } from './ledgers.ts';

const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });

/** A new registry for each reading, so that a figure which could not be read is missing, and never stale. */
function describe(condition?: Condition): Registry {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `blokaz_${name}`, help, labelNames, registers: [registry] });
  gauge('checked', 'Whether the chain and the database could be read').set(
    Number(Boolean(condition)),
  );
  if (!condition) return registry;

  const { problems, lag, sponsor, fuel, ledgers } = condition;
  gauge('problems', 'How many things are wrong, as /status lists them').set(problems.length);
  gauge('index_lag_blocks', 'How far the index is behind the chain').set(lag!);
  const celo = (wei: bigint): number => Number(formatEther(wei));
  gauge('fuel_stock_celo', 'What Fuel has to sell').set(celo(fuel.stock));
  gauge('fuel_available_celo', 'What it can still sell today').set(celo(fuel.available));
  if (sponsor) {
    gauge('sponsor_balance_celo', 'What the sponsor holds').set(celo(sponsor.balance));
    gauge('sponsor_budget_celo', 'What it may spend in a day').set(celo(sponsor.budget));
    gauge(
      'sponsor_spent_today_celo',
      'What it has spent since midnight UTC, less what it was repaid',
    ).set(celo(sponsor.spentToday));
  }
  const paused = gauge('paused', 'Whether a contract is paused', 'ledger');
  const held = gauge('held_tokens', 'What a contract holds', 'ledger', 'token');
  const surplus = gauge(
    'surplus_tokens',
    'What it holds beyond all that it owes',
    'ledger',
    'token',
  );
  for (const { name, isPaused, tokens } of ledgers) {
    paused.labels(name).set(Number(isPaused));
    for (const purse of tokens) {
      const whole = (units: bigint): number => Number(formatUnits(units, purse.decimals));
      held.labels(name, purse.symbol).set(whole(purse.held));
      const spare = surplusOf(purse);
      if (spare !== null) surplus.labels(name, purse.symbol).set(whole(spare));
    }
  }
  return registry;
}

export const metricsRoute = (inspect: Inspect): Handler =>
  handle(api.getMetrics, async () => {
    const all = Registry.merge([ofProcess, describe(await inspect().catch(() => undefined))]);
    const headers = { 'Content-Type': all.contentType, 'Cache-Control': 'no-store' };
    return new Response(await all.metrics(), { headers });
  });
