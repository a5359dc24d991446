import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { requireDuel } from './getDuel.ts';

/** Loses the duel, or, before the first shot, credits both stakes back. */
export function resignDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, ...options }: { duelId: bigint } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    !['open', 'playing'].includes((await requireDuel(blokaz, duelId)).status);
  return send(blokaz, wallet, [call(duelContract(blokaz), 'resign', [duelId], isDone)], options);
}
