import { getAddress, isAddress, zeroAddress, type Address } from 'viem';
import { getAddresses } from 'viem/actions';
import { readDelay } from './delay.ts';
import { clientOf, type Job } from './job.ts';

const DUTIES = {
  OWNER: 'will propose to the timelock that owns the contracts',
  GUARDIAN: 'can pause, strike and ban',
  FEE_CURRENCY_DIRECTORY: 'Celo’s FeeCurrencyDirectory has on this network',
};
const MAINNET_DIRECTORY = '0x15F344b9E6c3Cb6F0376A36A64928b13F62C6276';

export interface Roles {
  proposer: Address;
  guardian: Address;
  /** The timelock's, in seconds. */
  delay: number;
}

function addressIn({ env }: Job, variable: keyof typeof DUTIES): Address {
  const text = env[variable]?.trim() ?? '';
  if (isAddress(text) && BigInt(text) !== 0n) return getAddress(text);
  const hint =
    isAddress(text, { strict: false }) && !isAddress(text) ? ' Its checksum is wrong.' : '';
  throw new Error(
    `${variable} must be the address that ${DUTIES[variable]}, but it is "${text}".${hint}`,
  );
}

async function checkIsContract(job: Job, address: Address): Promise<void> {
  const code = await clientOf(job).getCode({ address });
  if (code && !code.startsWith('0xef0100')) return;
  const found = code
    ? 'is an EIP-7702 account, which one key still controls'
    : 'has no code on Celo';
  throw new Error(`On mainnet OWNER must be a contract, such as a multisig. ${address} ${found}.`);
}

/** Where `Fuel` reads the price of CELO. A local chain deploys a stand-in. */
export function readDirectory(job: Job): Address {
  if (job.network === 'local') return zeroAddress;
  const isUsual = job.network === 'celo' && !job.env.FEE_CURRENCY_DIRECTORY?.trim();
  return isUsual ? MAINNET_DIRECTORY : addressIn(job, 'FEE_CURRENCY_DIRECTORY');
}

/** Who will hold power over a new deployment. Throws if that would be unsafe. */
export async function readRoles(job: Job): Promise<Roles> {
  if (job.network === 'local' && !job.env.OWNER?.trim()) {
    const accounts = await getAddresses(clientOf(job));
    return { proposer: accounts[0]!, guardian: accounts.at(-1)!, delay: 0 };
  }
  const proposer = addressIn(job, 'OWNER');
  const guardian = job.env.GUARDIAN?.trim() ? addressIn(job, 'GUARDIAN') : proposer;
  const delay = readDelay(job.env.TIMELOCK_DELAY, job.network);
  if (job.network === 'celo') await checkIsContract(job, proposer);
  return { proposer, guardian, delay };
}
