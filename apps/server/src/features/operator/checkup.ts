// The check behind `blokaz status`. It reads balances from its own RPC, and works without a server.
import * as api from '@blokaz/api';
import { callServer, LOG_SPAN } from '@blokaz/sdk';
import { openDeployment, type Connection, type Deployment } from '../../deployment.ts';
import { fetchPastLogs } from '../../indexer/fetchLogs.ts';
import { toEvents } from '../../indexer/logs.ts';
import { judge, MOST_LAG, type Condition } from './condition.ts';
import { count, noDebts, owedBy } from './debts.ts';
import { readFuel } from './fuel.ts';
import { readHead, readLedgers, type FindOwed } from './ledgers.ts';

async function readDebts(chain: Deployment, firstBlock: bigint, head: bigint): Promise<FindOwed> {
  const { BlokzGame, BlokzDuel } = chain.addresses;
  const debts = noDebts();
  for (let fromBlock = firstBlock; fromBlock <= head; fromBlock += LOG_SPAN) {
    const toBlock = fromBlock + LOG_SPAN > head ? head : fromBlock + LOG_SPAN - 1n;
    const logs = await fetchPastLogs(chain, [BlokzGame, BlokzDuel], { fromBlock, toBlock });
    for (const event of await toEvents(chain, logs)) count(debts, event);
  }
  return (...purse) => owedBy(debts, ...purse);
}

const owedIn =
  ({ ledgers }: Condition): FindOwed =>
  (ledger, token) =>
    ledgers.find(({ name }) => name === ledger)?.tokens.find(({ address }) => address === token)
      ?.owedToPlayers ?? null;

/** What players are owed comes from the server's index if that is up to date, and otherwise from the chain's logs. */
export async function checkDeployment(blokaz: Connection, firstBlock: bigint): Promise<Condition> {
  const chain = await openDeployment(blokaz);
  const told = await callServer(blokaz, api.getStatus, {}).catch((error: Error) => error);
  const served = told instanceof Error ? undefined : told;
  const { number: head, age } = await readHead(chain);
  // The lag is also measured against our own RPC, since the server cannot tell that its node has stopped.
  const lag = served && Math.max(served.lag!, Number(head - served.block));
  const known = served && served.isSolvent !== null && lag! <= MOST_LAG ? served : undefined;
  const block = known?.block ?? head;
  const findOwed = known ? owedIn(known) : await readDebts(chain, firstBlock, block);
  const ledgers = await readLedgers(chain, block, findOwed);
  const condition = judge({
    block,
    age,
    lag,
    timelock: chain.timelock,
    sponsor: served?.sponsor,
    ledgers,
    fuel: await readFuel(chain, block, ledgers),
  });
  if (blokaz.server && told instanceof Error)
    condition.problems.push({ key: 'server-down', text: `${blokaz.server.url}: ${told.message}` });
  if (condition.isSolvent === null)
    condition.problems.push({ key: 'server-wrong', text: 'The server is for other contracts.' });
  return condition;
}
