import { trophyContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { canMintTrophy, encodeContest, type Contest } from './canMintTrophy.ts';

export async function mintTrophy(
  blokaz: Blokaz,
  wallet: Wallet,
  { contest, ...options }: { contest: Contest } & SendOptions,
): Promise<Sent> {
  const canMint = (): Promise<boolean> =>
    canMintTrophy(blokaz, { contest, player: wallet.account.address });
  if (!(await canMint()))
    throw new BlokazError(
      'NotWon',
      'This trophy is not yours to mint, or you have minted it already.',
    );
  return send(
    blokaz,
    wallet,
    [call(trophyContract(blokaz), 'mint', encodeContest(contest), async () => !(await canMint()))],
    options,
  );
}
