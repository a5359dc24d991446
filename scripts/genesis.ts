import { startAnvil, type Anvil } from '@blokaz/local-chain';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { hexToBytes, parseAbi, parseEther, parseUnits } from 'viem';
import { getAddresses, writeContract } from 'viem/actions';
import { deploy } from '../contracts/tools/deploy.ts';
import type { Contracts } from '../contracts/tools/records.ts';

const TEST_TOKENS = { USDC: 6, USDm: 18 };
const MINT = parseAbi(['function mint(address to, uint256 amount)']);
/** Holds block hashes, which belong to the chain that made them. */
const HISTORY_CONTRACT = '0x0000f90827f1c53a10cb7a02335b175320002935';

/** Runs the deploy script on an empty chain, gives its accounts 1,000 of each token, and stocks `Fuel`. */
export async function deployLocal({ client, url }: Anvil, RPC_URL = url): Promise<Contracts> {
  const scratch = mkdtempSync(`${tmpdir()}/blokaz-`);
  const env = { RPC_URL, DEPLOYMENTS_DIR: scratch };
  const addresses = await deploy({ network: 'local', env, isQuiet: true }).finally(() =>
    rmSync(scratch, { recursive: true }),
  );
  const players = await getAddresses(client);
  for (const [symbol, decimals] of Object.entries(TEST_TOKENS)) {
    for (const account of players) {
      await writeContract(client, {
        chain: null,
        account,
        address: addresses[symbol as keyof typeof TEST_TOKENS],
        abi: MINT,
        functionName: 'mint',
        args: [account, parseUnits('1000', decimals)],
      });
    }
  }
  await client.setBalance({ address: addresses.Fuel, value: parseEther('100000') });
  await client.mine({ blocks: 1 });
  return addresses;
}

/** Saves the state that every local chain starts from. */
export async function writeGenesis(path: string): Promise<void> {
  const anvil = await startAnvil();
  try {
    const addresses = await deployLocal(anvil);
    const { accounts } = JSON.parse(
      gunzipSync(hexToBytes(await anvil.client.dumpState())).toString(),
    );
    delete accounts[HISTORY_CONTRACT];
    writeFileSync(path, JSON.stringify({ addresses, accounts }));
  } finally {
    await anvil.stop();
  }
}
