import { startAnvil } from '@blokaz/local-chain';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { hexToBytes, parseAbi, parseEther, parseUnits } from 'viem';
import { getAddresses, writeContract } from 'viem/actions';
import { deploy } from '../contracts/tools/deploy.ts';

const TEST_TOKENS = { USDC: 6, USDm: 18 };
const MINT = parseAbi(['function mint(address to, uint256 amount)']);
/** Holds block hashes, which belong to the chain that made them. */
const HISTORY_CONTRACT = '0x0000f90827f1c53a10cb7a02335b175320002935';

/** Runs the deploy script on an empty chain, gives its accounts 1,000 of each token, stocks `Fuel`, and saves the result. */
export async function writeGenesis(path: string): Promise<void> {
  const anvil = await startAnvil();
  const scratch = mkdtempSync(`${tmpdir()}/blokaz-`);
  try {
    const addresses = await deploy({
      network: 'local',
      env: { RPC_URL: anvil.url, DEPLOYMENTS_DIR: scratch },
      isQuiet: true,
    });
    const players = await getAddresses(anvil.client);
    for (const [symbol, decimals] of Object.entries(TEST_TOKENS)) {
      for (const account of players) {
        await writeContract(anvil.client, {
          chain: null,
          account,
          address: addresses[symbol as keyof typeof TEST_TOKENS],
          abi: MINT,
          functionName: 'mint',
          args: [account, parseUnits('1000', decimals)],
        });
      }
    }
    await anvil.client.setBalance({ address: addresses.Fuel, value: parseEther('100000') });
    await anvil.client.mine({ blocks: 1 });
    const { accounts } = JSON.parse(
      gunzipSync(hexToBytes(await anvil.client.dumpState())).toString(),
    );
    delete accounts[HISTORY_CONTRACT];
    writeFileSync(path, JSON.stringify({ addresses, accounts }));
  } finally {
    await anvil.stop();
    rmSync(scratch, { recursive: true });
  }
}
