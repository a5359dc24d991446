import { parseEther } from 'viem';
import { broadcast } from './broadcast.ts';
import { checkChain, type Job } from './job.ts';
import { readContracts } from './records.ts';

/** Sends `Fuel` whole CELO to sell. */
export async function stock(job: Job, celo = ''): Promise<string> {
  if (!/^[1-9]\d{0,6}$/.test(celo))
    throw new Error(`Give the CELO to send in digits alone, such as 5000, and not "${celo}".`);
  await checkChain(job);
  const { Fuel } = readContracts(job);
  await broadcast(job, 'Send', ['pay(address,uint256)', Fuel, String(parseEther(celo))]);
  return `Fuel has ${celo} CELO more to sell.`;
}
