// What tests do to a deployment to give its operator something to see.
import * as sdk from '@blokaz/sdk';
import { readFileSync } from 'node:fs';
import {
  encodeFunctionData,
  erc20Abi,
  getAddress,
  parseEther,
  zeroAddress,
  type Address,
  type Hex,
} from 'viem';
import { deployContract, sendTransaction, waitForTransactionReceipt } from 'viem/actions';
import { HOUR, type World } from './world.ts';

const TIMELOCK = '../../../contracts/out/TimelockController.sol/TimelockController.json';

async function sendAs(world: World, address: Address, call: { to: Address; data: Hex }) {
  await world.client.impersonateAccount({ address });
  await world.client.setBalance({ address, value: parseEther('1') });
  const hash = await sendTransaction(world.wallet(address), call);
  await waitForTransactionReceipt(world.client, { hash });
}

/** Takes USDC out of a contract behind its back, as a token's issuer could. */
export function seize(world: World, ledger: sdk.LedgerName, amount: bigint) {
  const data = encodeFunctionData({
    abi: erc20Abi,
    functionName: 'transfer',
    args: [world.accounts[4]!, amount],
  });
  return sendAs(world, world.addresses[ledger], { to: world.addresses.USDC, data });
}

/** Hands both contracts to a timelock of an hour. The owner becomes its proposer, and their guardian. */
export async function lockUp(world: World) {
  const { abi, bytecode } = JSON.parse(readFileSync(new URL(TIMELOCK, import.meta.url), 'utf8'));
  const owner = world.wallet(0);
  const to = world.accounts[0]!;
  const args = [BigInt(HOUR), [to], [zeroAddress], zeroAddress];
  const hash = await deployContract(owner, { abi, bytecode: bytecode.object, args });
  const timelock = getAddress(
    (await waitForTransactionReceipt(world.client, { hash })).contractAddress!,
  );
  for (const ledger of ['BlokzGame', 'BlokzDuel'] as const) {
    await sdk.administer(world.blokaz, owner, { change: { name: 'setGuardian', ledger, to } });
    await sdk.administer(world.blokaz, owner, {
      change: { name: 'transferOwnership', ledger, to: timelock },
    });
    await sendAs(
      world,
      timelock,
      sdk.encodeChange(world.blokaz, { name: 'acceptOwnership', ledger }),
    );
  }
  return timelock;
}

/** Players 1 and 2 pay 10 USDC each and play, and its time runs out with 2 ahead. */
export async function playOut(world: World, terms: Partial<sdk.Terms> = {}) {
  const tournamentId = await world.createTournament(terms, 3);
  for (const player of [1, 2]) {
    await sdk.joinTournament(world.blokaz, world.wallet(player), { tournamentId });
    await world.recordGame(player, player === 1 ? 1 : 6, tournamentId);
  }
  await world.wait(3 * HOUR);
  return tournamentId;
}
