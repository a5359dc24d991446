import { trophyContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { canMintTrophy, encodeContest, type Contest } from './canMintTrophy.ts';

export const minting: Action<{ contest: Contest }> = {
  name: 'mintTrophy',
  plan(blokaz, player, { contest }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      !(await canMintTrophy(chain, { contest, player }));
    return [call(trophyContract(blokaz), 'mint', encodeContest(contest), isDone)];
  },
};

export function mintTrophy(
  blokaz: Blokaz,
  wallet: Wallet,
  { contest, ...options }: { contest: Contest } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, minting, { contest }, options, async () => {
    if (await canMintTrophy(blokaz, { contest, player: wallet.account.address })) return {};
    throw new BlokazError(problem('NotWon.or-minted'));
  });
}
