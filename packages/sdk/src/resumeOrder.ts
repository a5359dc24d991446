import { isAddressEqual } from 'viem';
import { administering } from './admin/administer.ts';
import { proposing, withdrawing } from './admin/timelock.ts';
import type { Blokaz } from './blokaz.ts';
import { committing } from './classic/commitSeed.ts';
import { recording } from './classic/recordGame.ts';
import { cancellingDuel } from './duels/cancelDuel.ts';
import { claimingWin } from './duels/claimWin.ts';
import { creatingDuel } from './duels/createDuel.ts';
import { firing } from './duels/fireShot.ts';
import { joiningDuel } from './duels/joinDuel.ts';
import { resigning } from './duels/resignDuel.ts';
import { BlokazError, problem } from './errors.ts';
import { forwarding } from './forwardCall.ts';
import { abandoning } from './games/abandonGame.ts';
import { starting } from './games/startGame.ts';
import { startingAttempt } from './games/startTournamentGame.ts';
import { submittingAndStarting } from './games/submitAndStart.ts';
import { submitting } from './games/submitScore.ts';
import { authorizing } from './keys/authorizePlayKey.ts';
import { revoking } from './keys/revokePlayKey.ts';
import { sweeping } from './keys/sweepPlayKey.ts';
import { restoring } from './leaderboard/restoreEntry.ts';
import { claiming } from './ledger/claim.ts';
import { playingTurn } from './live/playTurn.ts';
import { settingParent } from './parents/setParent.ts';
import { fuellingKey } from './seats/fuelPlayKey.ts';
import type { Action } from './send/action.ts';
import type { Order, Sent } from './send/order.ts';
import { resume, type Work } from './send/send.ts';
import { scoring } from './tournaments/arena/scoreArena.ts';
import { sealing } from './tournaments/arena/seals.ts';
import { cancellingTournament } from './tournaments/cancelTournament.ts';
import { creatingTournament } from './tournaments/createTournament.ts';
import { finalizing } from './tournaments/finalizeTournament.ts';
import { joiningTournament } from './tournaments/joinTournament.ts';
import { leaving } from './tournaments/leaveTournament.ts';
import { closingTank, prepaying } from './tournaments/prepay.ts';
import { replacingInviteSigner } from './tournaments/replaceInviteSigner.ts';
import { repeating, settingWeekly } from './tournaments/series.ts';
import { sponsoring } from './tournaments/sponsorTournament.ts';
import { striking } from './tournaments/strikeScore.ts';
import { minting } from './trophies/mintTrophy.ts';

const ACTIONS: Action<never, unknown>[] = [
  starting,
  submitting,
  submittingAndStarting,
  committing,
  recording,
  abandoning,
  restoring,
  startingAttempt,
  playingTurn,
  creatingTournament,
  joiningTournament,
  sponsoring,
  replacingInviteSigner,
  leaving,
  cancellingTournament,
  finalizing,
  striking,
  settingWeekly,
  repeating,
  sealing,
  scoring,
  fuellingKey,
  prepaying,
  closingTank,
  creatingDuel,
  joiningDuel,
  firing,
  resigning,
  cancellingDuel,
  claimingWin,
  authorizing,
  revoking,
  sweeping,
  claiming,
  minting,
  forwarding,
  settingParent,
  administering,
  proposing,
  withdrawing,
];

/**
 * Follows an order from the outbox to its end, and returns its action's result. With no `wallet` it only
 * watches the chain. With a `wallet` it also sends the remaining steps, and repeats any request that has
 * left no trace. So if the order `canHappenTwice`, first have the player check that the old request is not
 * still waiting in their wallet.
 */
export async function resumeOrder(blokaz: Blokaz, order: Order, options: Work = {}): Promise<Sent> {
  const action = ACTIONS.find(({ name }) => name === order.action);
  if (!action) throw new BlokazError(problem('unknown-format.request'));
  if (options.wallet && !isAddressEqual(options.wallet.account.address, order.from))
    throw new BlokazError(problem('wrong-account'));
  return resume(blokaz, action, order, options);
}
