import { duelContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { send } from '../send/send.ts';
import { requireDuel } from './getDuel.ts';

/** Credits the stakes back, before the first shot, or after a win that went unrevealed. */
export function cancelDuel(
  blokaz: Blokaz,
  wallet: Wallet,
  { duelId, ...options }: { duelId: bigint } & SendOptions,
): Promise<Sent> {
  const isDone = async (): Promise<boolean> =>
    (await requireDuel(blokaz, duelId)).status === 'refunded';
  return send(
    blokaz,
    wallet,
    [call(duelContract(blokaz), 'cancelDuel', [duelId], isDone)],
    options,
  );
}
