// Whether a node takes what the server and the app ask of it.
import { ARENA_LIMITS, LOG_SPAN, rpcTransport } from '@blokaz/sdk';
import { createClient, formatGwei, type Client } from 'viem';
import { getBlock, getChainId, getGasPrice, getLogs } from 'viem/actions';
import { getHttpRpcClient } from 'viem/utils';
import { isLocal, type Deployment } from '../../../deployment.ts';
import { keepsLogsOf, MOST_ADDRESSES } from '../../../indexer/fetchLogs.ts';
import { contractsOf } from '../../../indexer/logs.ts';
import type { Settings } from '../../../settings.ts';
import { causeOf, probe, TIMEOUT_MS, type Finding, type Outcome } from './finding.ts';

/** The SDK's largest batch, with its question about the head. */
const BATCH = 51;
/** A block is made, and then shown by the proxy, within about a second each. */
const USUAL_AGE_SECONDS = 2;
const ANOTHER = 'Use another node, or a plan that allows this.';

async function tryBatch(url: string, origin?: string): Promise<Outcome | undefined> {
  const calls = Array.from({ length: BATCH }, (_, id) => ({
    id,
    method: 'eth_chainId',
  }));
  let allowed: string | null = null;
  const client = getHttpRpcClient(url, {
    fetchOptions: { headers: origin ? { Origin: origin } : {} },
    onResponse: ({ headers }) => void (allowed = headers.get('Access-Control-Allow-Origin')),
  });
  const answers = [await client.request({ body: calls, timeout: TIMEOUT_MS })].flat();
  // A few calls may meet a passing error, which the SDK rides out.
  if (answers.filter(({ result }) => result).length < 0.8 * BATCH)
    return { text: `It does not answer a batch of ${BATCH} calls.`, fix: ANOTHER };

  if (origin && origin !== new URL(url).origin && allowed !== '*' && allowed !== origin)
    return {
      text: `It does not let pages of ${origin} read it.`,
      fix: 'Allow that origin at its provider.',
    };
}

async function tryClock(node: Client): Promise<Outcome | undefined> {
  const age = Date.now() / 1000 - Number((await getBlock(node)).timestamp);
  if (
    isLocal(node) ||
    (age > -USUAL_AGE_SECONDS && age < USUAL_AGE_SECONDS + ARENA_LIMITS.sealingSeconds)
  )
    return undefined;
  return {
    text: `Its newest block is ${Math.abs(age).toFixed(1)} s ${age < 0 ? 'ahead of' : 'behind'} this machine’s clock, so an Arena’s turns would miss their round.`,
    fix: 'Set this machine’s clock by NTP. If it is right, use another node.',
  };
}

async function tryLogs(node: Client, chain: Deployment): Promise<Outcome | undefined> {
  const { number: toBlock } = await getBlock(node);
  const address = Object.values(contractsOf(chain)).slice(-MOST_ADDRESSES);
  const fromBlock = toBlock < LOG_SPAN ? 0n : toBlock - LOG_SPAN + 1n;
  return getLogs(node, { address, fromBlock, toBlock }).then(
    () => undefined,
    (error) => ({
      text: `It refuses the logs of ${MOST_ADDRESSES} contracts over ${LOG_SPAN} blocks: ${causeOf(error)}.`,
      fix: ANOTHER,
    }),
  );
}

/** @param isForPages Players' browsers use this node. */
export function probeNode(
  chain: Deployment,
  settings: Settings,
  url: string,
  isForPages: boolean,
): Promise<Finding> {
  const setting = isForPages ? 'the site’s RPC URLs' : 'RPC_URLS';
  const about = { key: 'node', name: `Node ${new URL(url).host}`, fix: `Check ${setting}.` };
  const node = createClient({ chain: chain.client.chain, transport: rpcTransport([url]) });

  return probe(about, async () => {
    const unfit = await tryBatch(url, isForPages ? settings.siteUrl : undefined);
    if (unfit) return unfit;
    const id = await getChainId(node);
    if (id !== chain.chainId)
      return { text: `It serves chain ${id}, and not ${chain.chainId}.`, fix: about.fix };
    const failure = (await tryClock(node)) ?? (await tryLogs(node, chain));
    if (failure) return failure;
    const price = await getGasPrice(node);
    const gas = `Gas costs ${Math.round(Number(formatGwei(price)))} gwei`;
    if (price > settings.limits.maxPrice)
      return {
        text: `${gas}, which is more than the sponsor pays.`,
        fix: 'Raise SPONSOR_MAX_GWEI.',
      };
    const past = (await keepsLogsOf(node, settings.firstBlock))
      ? 'It has every log since the deployment.'
      : 'It has dropped old logs, so keep your backups.';
    return { text: `Its clock, batches and queries for logs are right. ${gas}. ${past}` };
  });
}
