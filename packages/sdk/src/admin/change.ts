import { erc20Abi, isAddressEqual, zeroAddress, type Address, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { getGame } from '../games/getGame.ts';
import { fuelAbi } from '../generated/fuelAbis.ts';
import { isPaused } from '../isPaused.ts';
import { isBanned } from '../leaderboard/isBanned.ts';
import { call, type Step } from '../send/action.ts';
import { ledgerContract, listTokens, type LedgerName } from '../tokens/getTokens.ts';
import { requireTournament } from '../tournaments/getTournament.ts';
import { getImplementation } from './getImplementation.ts';
import { getRoles } from './getRoles.ts';

/** An administrative change. The guardian may `pause`, `strikeEntry` and `banPlayer`. The owner may make any. */
export type Change =
  | { name: 'pause' | 'unpause' | 'acceptOwnership'; ledger: LedgerName }
  | { name: 'setGuardian' | 'transferOwnership'; ledger: LedgerName; to: Address }
  | { name: 'setTokenAllowed'; ledger: LedgerName; token: Address; isAllowed: boolean }
  | { name: 'withdrawRevenue'; ledger: LedgerName; token: Address; to: Address }
  | { name: 'withdrawTakings'; fuel: Address; token: Address; to: Address; amount: bigint }
  | { name: 'upgrade'; ledger: LedgerName; implementation: Address; data?: Hex }
  | { name: 'sponsorFromWeeklyPool'; tournamentId: bigint; amount: bigint }
  | { name: 'strikeEntry'; gameId: bigint; reason: string }
  | { name: 'banPlayer'; player: Address; reason: string }
  | { name: 'unbanPlayer'; player: Address };

export const ledgerOf = (change: Change): LedgerName =>
  'ledger' in change ? change.ledger : 'BlokzGame';

/** For a change that moves money, reads the amount that the change alters, to tell when it is done. Otherwise 0. */
export async function readSum(blokaz: Blokaz, change: Change): Promise<bigint> {
  if (change.name === 'sponsorFromWeeklyPool')
    return (await requireTournament(blokaz, change.tournamentId)).sponsorship;
  if (change.name === 'withdrawTakings') {
    const token = { address: change.token, abi: erc20Abi };
    return readContract(blokaz.client, { ...token, functionName: 'balanceOf', args: [change.to] });
  }
  if (change.name !== 'withdrawRevenue') return 0n;
  return readContract(blokaz.client, {
    ...ledgerContract(blokaz, change.ledger),
    functionName: 'protocolRevenue',
    args: [change.token],
  });
}

/** The call that makes a change, for a multisig to send or to queue. */
export function encodeChange(blokaz: Blokaz, change: Change): { to: Address; data: Hex } {
  const { to, data } = stepOf(blokaz, zeroAddress, change);
  return { to, data: data! };
}

/** @param before What `readSum` returned when the change was requested. */
export function stepOf(blokaz: Blokaz, from: Address, change: Change, before = 0n): Step {
  const ledger = ledgerOf(change);
  const contract = ledgerContract(blokaz, ledger);
  const holds =
    (role: 'owner' | 'pendingOwner' | 'guardian', account: Address) => async (chain: Blokaz) =>
      isAddressEqual((await getRoles(chain, ledger))[role], account);

  switch (change.name) {
    case 'pause':
    case 'unpause':
      return call(
        contract,
        change.name,
        [],
        async (chain) => (await isPaused(chain, ledger)) === (change.name === 'pause'),
      );
    case 'acceptOwnership':
      return call(contract, 'acceptOwnership', [], holds('owner', from));
    case 'transferOwnership':
      return call(contract, 'transferOwnership', [change.to], holds('pendingOwner', change.to));
    case 'setGuardian':
      return call(contract, 'setGuardian', [change.to], holds('guardian', change.to));
    case 'setTokenAllowed':
      return call(contract, 'setTokenAllowed', [change.token, change.isAllowed], async (chain) =>
        (await listTokens(chain, ledger)).some(
          ({ token, isAllowed }) =>
            isAddressEqual(token, change.token) && isAllowed === change.isAllowed,
        ),
      );
    case 'withdrawRevenue':
      return call(
        contract,
        'withdrawProtocolRevenue',
        [change.token, change.to],
        async (chain) => (await readSum(chain, change)) < before,
      );
    case 'withdrawTakings':
      return call(
        { address: change.fuel, abi: fuelAbi },
        'withdraw',
        [change.token, change.to, change.amount],
        async (chain) => (await readSum(chain, change)) >= before + change.amount,
      );
    case 'upgrade':
      return call(
        contract,
        'upgradeToAndCall',
        [change.implementation, change.data ?? '0x'],
        async (chain) =>
          isAddressEqual(await getImplementation(chain, contract.address), change.implementation),
      );
    case 'sponsorFromWeeklyPool':
      return call(
        contract,
        'sponsorFromWeeklyPool',
        [change.tournamentId, change.amount],
        async (chain) => {
          const added = (await readSum(chain, change)) - before;
          return added > 0n && added >= change.amount;
        },
      );
    case 'strikeEntry':
      return call(
        contract,
        'strikeEntry',
        [change.gameId, change.reason],
        async (chain) => (await getGame(chain, change.gameId))?.status === 'rejected',
      );
    case 'banPlayer':
      return call(contract, 'banPlayer', [change.player, change.reason], (chain) =>
        isBanned(chain, change.player),
      );
    case 'unbanPlayer':
      return call(
        contract,
        'unbanPlayer',
        [change.player],
        async (chain) => !(await isBanned(chain, change.player)),
      );
  }
}
