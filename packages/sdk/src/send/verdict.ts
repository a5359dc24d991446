import type { PendingState } from './checkPending.ts';

/** All that is known of a request to a wallet. Times are in blocks. */
export interface Evidence {
  state: PendingState;
  /** The node has shown the transaction, so its nonce is known and not only presumed. */
  wasSeen: boolean;
  /** How many looks in a row have found nothing waiting in the node. */
  quietLooks: number;
  /** Since the wallet was asked, or last spoke. */
  waited: number;
  /** How the wallet said that it had ended, if it did: with an error, or with a batch's status. */
  ending?: { how: 'error' | 'status'; ago: number };
  isBatch: boolean;
  /** Some of a batch has landed. */
  hasBegun: boolean;
  canHappenTwice: boolean;
}

/**
 * - `slow`: the node has it, and no block takes it.
 * - `fall-back`: nothing more will come of a batch, and what is left may be asked for singly.
 * - `erred`: the wallet's error was true, as far as can be seen.
 * - `unsure`: there is no trace of it. Only the player can say whether to ask again.
 */
export type Verdict = 'wait' | 'sent' | 'slow' | 'cancelled' | 'fall-back' | 'erred' | 'unsure';

/** Wallets report errors for what they did send, so an error gets this long to turn out wrong. */
const DOUBT_BLOCKS = 6;
export const UNSURE_BLOCKS = 15;
/** That nothing shows of a transaction is believed only of this many looks in a row. */
export const QUIET_LOOKS = 3;

/** What to make of a request that has not landed. */
export function judge(evidence: Evidence): Verdict {
  const { state, wasSeen, quietLooks, waited, ending, isBatch, hasBegun } = evidence;
  if (quietLooks === 0) return waited > UNSURE_BLOCKS ? 'slow' : 'sent';
  if (state === 'displaced' && wasSeen) return 'cancelled';
  if (quietLooks < QUIET_LOOKS) return 'wait';
  if (ending && ending.ago > DOUBT_BLOCKS) {
    if (!isBatch) return 'erred';
    // Farcaster calls a slow batch failed. Until its approval lands, another could pay a second time.
    const mayStillPay = ending.how === 'status' && !hasBegun && evidence.canHappenTwice;
    return mayStillPay ? 'unsure' : 'fall-back';
  }
  const patience = state === 'displaced' && !isBatch ? DOUBT_BLOCKS : UNSURE_BLOCKS;
  return waited > patience ? 'unsure' : 'wait';
}
