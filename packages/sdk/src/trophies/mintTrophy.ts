import { zeroAddress, type Address } from 'viem';
import { trophyContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { canMintTrophy, encodeContest, type Contest } from './canMintTrophy.ts';

interface Minting {
  contest: Contest;
  /** A linked guest of the wallet, if that is who won. The trophy goes to the wallet. */
  winner?: Address;
}

export const minting: Action<Minting> = {
  name: 'mintTrophy',
  plan(blokaz, from, { contest, winner }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      !(await canMintTrophy(chain, { contest, player: winner ?? from }));
    return [
      call(
        trophyContract(blokaz),
        'mint',
        [...encodeContest(contest), winner ?? zeroAddress],
        isDone,
      ),
    ];
  },
};

export function mintTrophy(
  blokaz: Blokaz,
  wallet: Wallet,
  { contest, winner, ...options }: Minting & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, minting, { contest, winner }, options, async () => {
    if (await canMintTrophy(blokaz, { contest, player: winner ?? wallet.account.address }))
      return {};
    throw new BlokazError(problem('NotWon.or-minted'));
  });
}
