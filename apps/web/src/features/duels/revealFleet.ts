import * as sdk from '@blokaz/sdk';
import { findSigner, tryNow } from '../../chain/keys/unasked.ts';
import type { Errands } from '../../chain/sending/errands.ts';
import { makeThrowawayWallet } from '../../chain/wallets/keyWallet.ts';
import { hiddenFleets } from './savedFleets.ts';

/** Reveals the winner's fleet, if this device has it. The secret is the proof, so any key can sign. */
export async function revealFleet(
  blokaz: sdk.Blokaz,
  errands: Errands,
  { id: duelId, status, sides, lead }: sdk.Duel,
): Promise<boolean> {
  const { player, root } = sides[lead];
  const hidden = hiddenFleets.get().byRoot[root];
  if (status !== 'won' || !hidden) return false;
  const topic = `${player}:reveal:${duelId}`;
  return tryNow(topic, async () => {
    const signer =
      (await findSigner(blokaz, player, 'BlokzDuel', duelId)) ??
      (blokaz.server && (await makeThrowawayWallet(blokaz)));
    if (!signer) return false;
    const { stage } = await errands.run(topic, undefined, async (_options, payer) => {
      await payer.ask(player, { entry: { duelId }, isUpkeep: true });
      return payer.send(signer, (options) =>
        sdk.claimWin(blokaz, signer, { ...hidden, duelId, ...options }),
      );
    });
    return stage === 'done';
  });
}
