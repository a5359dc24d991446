// How the connected wallet can make a change, by the roles on the chain.
import {
  getRoles,
  getTimelock,
  timelockAbi,
  type Change,
  type LedgerName,
  type Roles,
} from '@blokaz/sdk';
import { keccak256, toHex, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { useRead } from '../../../chain/reading/useRead.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';

export interface Authority {
  player: Address;
  roles: Record<LedgerName, Roles>;
  timelock: { address: Address; delay: number } | null;
  isProposer: boolean;
}

export function useAuthority(): Authority | undefined {
  const player = usePlayer();
  const query = useRead(
    ['authority', player],
    async (blokaz) => {
      const [BlokzGame, BlokzDuel, timelock] = await Promise.all([
        getRoles(blokaz, 'BlokzGame'),
        getRoles(blokaz, 'BlokzDuel'),
        getTimelock(blokaz),
      ]);
      const isProposer =
        timelock !== null &&
        (await readContract(blokaz.client, {
          address: timelock.address,
          abi: timelockAbi,
          functionName: 'hasRole',
          args: [keccak256(toHex('PROPOSER_ROLE')), player!],
        }));
      return { player: player!, roles: { BlokzGame, BlokzDuel }, timelock, isProposer };
    },
    { enabled: player !== undefined, isLive: true, watch: ['admin', 'admin:timelock'] },
  );
  return query.data;
}

export const isGuardians = ({ name }: Change): boolean =>
  ['pause', 'strikeEntry', 'banPlayer'].includes(name);

export function canMakeAtOnce({ player, roles }: Authority, change: Change): boolean {
  const { owner, guardian } = roles['ledger' in change ? change.ledger : 'BlokzGame'];
  return player === owner || (player === guardian && isGuardians(change));
}
