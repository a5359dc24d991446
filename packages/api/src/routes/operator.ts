// How the deployment stands. These are open to all, since they are totals or follow from the chain.
import * as v from 'valibot';
import { address, big, noted, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { freshness } from '../paging.ts';
import { route } from '../route.ts';
import { refusal } from '../shapes/refusal.ts';

const problems = v.array(v.object({ key: v.string(), text: v.string() }));

export const getHealth = route({
  method: 'get',
  path: '/health',
  summary:
    'Whether a new player could be served now, and if not, why. Its status is then 503. It answers within two seconds',
  input: object({}),
  answer: v.object({
    isUp: v.boolean(),
    problems,
    isDatabaseUp: v.boolean(),
    chainId: v.number(),
    block: v.nullable(big),
    index: v.object(freshness),
    sponsor: v.partial(
      v.object({
        address,
        balance: big,
        budget: big,
        spentToday: big,
        held: big,
        sealer: v.object({ address, balance: big }),
        refusal,
      }),
    ),
  }),
  limits: { perMinute: 120, bytes: 0, stores: 'nothing' },
});

const token = { address, symbol: v.string(), decimals: v.number(), isAllowed: v.boolean() };

const ledger = v.object({
  name: oneOf('BlokzGame', 'BlokzDuel'),
  owner: address,
  pendingOwner: address,
  guardian: address,
  implementation: address,
  isPaused: v.boolean(),
  tokens: v.array(
    v.object({
      ...token,
      held: big,
      revenue: big,
      weeklyPool: big,
      owedToPlayers: noted(v.nullable(big), 'It is null while the index is behind'),
    }),
  ),
});

const fuel = v.object({
  address,
  stock: noted(big, 'The wei that it can sell'),
  available: noted(big, 'The part of that which today’s cap allows'),
  dayCap: big,
  tokens: v.array(
    v.object({
      ...token,
      price: noted(v.nullable(big), 'Of one CELO. It is null if there is no rate'),
      held: big,
      owed: big,
    }),
  ),
});

export const getStatus = route({
  method: 'get',
  path: '/status',
  summary:
    'Solvency, roles, pauses, fuel, the sponsor and the index’s lag, and what is wrong with them',
  input: object({}),
  answer: v.object({
    block: noted(big, 'At which the ledgers were read'),
    age: noted(v.number(), 'Of the node’s newest block, in seconds'),
    isSolvent: noted(v.nullable(v.boolean()), 'It is null while the index is behind'),
    ledgers: v.array(ledger),
    fuel,
    timelock: v.optional(address),
    lag: v.optional(noted(v.number(), 'How many blocks the index is behind')),
    sponsor: v.optional(v.object({ address, balance: big, budget: big, spentToday: big })),
    problems,
  }),
  limits: READ,
});

export const getMetrics = route({
  method: 'get',
  path: '/metrics',
  summary: 'The deployment’s condition and this process’s figures, in Prometheus’s text format',
  input: object({}),
  answer: v.string(),
  limits: READ,
});

const day = v.object({
  day: noted(v.number(), 'Whole days since 1970, in UTC'),
  players: v.number(),
  games: v.number(),
  newcomers: noted(v.number(), 'Those whose first day this was'),
  backNextDay: noted(v.number(), 'How many of those played the day after'),
  backInAWeek: noted(v.number(), 'How many of them played on the seventh day after'),
  revenue: noted(v.number(), 'The protocol’s cut, with each token counted as a dollar'),
  spent: noted(v.number(), 'The CELO that the sponsor spent'),
});

export const getStats = route({
  method: 'get',
  path: '/stats',
  summary:
    'Players, games, returns, revenue and the sponsor’s spending, for each of the last 30 days. It is up to a minute old',
  input: object({}),
  answer: v.object({ days: v.array(day) }),
  limits: READ,
});
