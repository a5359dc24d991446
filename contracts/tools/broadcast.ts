import { NETWORKS, readPastLag } from '@blokaz/sdk';
import { zeroAddress, type Address, type Hex } from 'viem';
import { getAddresses } from 'viem/actions';
import { CONTRACTS_DIR, forge } from './forge.ts';
import { clientOf, type Job } from './job.ts';
import { pathOf, readJson } from './records.ts';
import { steadyUrlOf } from './steadyRpc.ts';

/** A script's addresses, by the names in the struct that its `run` returns. Zeros are left out. */
type Returned = Partial<Record<string, Address>>;

interface ForgeLog {
  returns: { made: { value: string } };
  receipts: { blockNumber: Hex }[];
}

/** Forge writes no log for a script that sends nothing. */
function readLog(job: Job, script: string, signature: string): ForgeLog | undefined {
  const logs = `${pathOf(job, '.broadcast')}/${script}.s.sol/${NETWORKS[job.network].id}`;
  return readJson<ForgeLog>(`${logs}/${signature.split('(')[0]}-latest.json`);
}

const blocksOf = (log?: ForgeLog): number[] =>
  log?.receipts.map(({ blockNumber }) => Number(blockNumber)) ?? [];

/**
 * Runs a script, and sends its transactions.
 *
 * @param call The function's signature, then its arguments, then any options for forge.
 */
export async function broadcast(job: Job, script: string, call: string[]): Promise<void> {
  const isLocal = job.network === 'local';
  const [unlocked] = isLocal ? await getAddresses(clientOf(job)) : [];
  const signer = unlocked ? ['--unlocked', '--sender', unlocked] : [];
  const args = [
    'script',
    `script/${script}.s.sol`,
    '--sig',
    ...call,
    '--rpc-url',
    await steadyUrlOf(job),
  ];
  args.push('--broadcast', '--slow', '--non-interactive', ...signer, ...(job.forgeArgs ?? []));
  // The script holds every contract's code, and is never deployed. The chain still checks each one.
  args.push('--code-size-limit', '200000');
  const key = isLocal ? '' : (job.env.PRIVATE_KEY?.trim() ?? '');
  const env = {
    FOUNDRY_BROADCAST: pathOf(job, '.broadcast'),
    PRIVATE_KEY: key && `0x${key.replace(/^0x/i, '')}`,
  };
  await forge(args, { env, isQuiet: job.isQuiet });

  // A public node gives a receipt before its `latest` has reached that block.
  const client = clientOf(job);
  const last = Math.max(...blocksOf(readLog(job, script, call[0]!)));
  await readPastLag(
    { client },
    () => client.getBlockNumber({ cacheTime: 0 }),
    (head) => head < last,
  ).catch(() => console.warn('Everything was sent, but the node has stopped answering.'));
}

/** Forge logs a struct as text, with no names, so those come from the script's ABI. */
function readReturned(log: ForgeLog, script: string): Returned {
  const addresses = log.returns.made.value.match(/0x\w{40}/g) as Address[];

  const { abi } = readJson<{
    abi: { name: string; outputs: [{ components: { name: string }[] }] }[];
  }>(`${CONTRACTS_DIR}out/${script}.s.sol/${script}.json`)!;
  const fields = abi.find(({ name }) => name === 'run')!.outputs[0].components;
  const entries = fields.map(({ name }, index) => [name, addresses[index]]);
  return Object.fromEntries(entries.filter(([, address]) => address !== zeroAddress));
}

/** Broadcasts a script's `run`, lets `record` save what it returned, and then verifies its contracts. */
export async function deployWith(
  job: Job,
  script: string,
  call: string[],
  record: (returned: Returned, firstBlock: number) => Promise<void> | void,
): Promise<void> {
  await broadcast(job, script, call);
  const log = readLog(job, script, call[0]!)!;
  await record(readReturned(log, script), Math.min(...blocksOf(log)));

  if (job.network === 'local') return;
  if (job.env.ETHERSCAN_API_KEY) await broadcast(job, script, [...call, '--resume', '--verify']);
  else console.warn('ETHERSCAN_API_KEY is not set, so the contracts were not verified.');
}
