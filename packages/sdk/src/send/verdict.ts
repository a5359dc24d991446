import type { PendingState } from './checkPending.ts';

/** Everything that is known about a request to a wallet. Times are in blocks. */
export interface Evidence {
  state: PendingState;
  /** The node has returned the transaction, so its nonce is known rather than guessed. */
  wasSeen: boolean;
  /** How many polls in a row have found no pending transaction on the node. */
  quietLooks: number;
  /** The time since the wallet was asked, or since it last responded. */
  waited: number;
  /**
   * Set if the wallet has reported that the request ended: with a batch's final status, with an error, or with an
   * error that came too soon for anyone to have answered a prompt.
   */
  ending?: { how: 'status' | 'error' | 'instant-error'; ago: number };
  isBatch: boolean;
  /** At least one step of a batch has landed. */
  hasBegun: boolean;
}

/**
 * - `slow`: the node has the transaction, but no block has included it for a long time.
 * - `fall-back`: nothing more will come of a batch, so its remaining steps can be requested one at a time.
 * - `erred`: the wallet reported an error, and the chain shows no sign that it sent anything.
 * - `unsure`: there is no trace of the request. Only the player can decide whether to ask again.
 */
export type Verdict = 'wait' | 'sent' | 'slow' | 'cancelled' | 'fall-back' | 'erred' | 'unsure';

/** A wallet may report an error for a transaction that it did send, so keep watching this long after an error. */
const DOUBT_BLOCKS = 6;
export const UNSURE_BLOCKS = 15;
/** It takes this many polls in a row with no pending transaction to conclude that there is none. */
export const QUIET_LOOKS = 3;

/** Decides how to treat a wallet request that has not landed. */
export function judge(evidence: Evidence): Verdict {
  const { state, wasSeen, quietLooks, waited, ending, isBatch, hasBegun } = evidence;
  if (quietLooks === 0) return waited > UNSURE_BLOCKS ? 'slow' : 'sent';
  if (state === 'displaced' && wasSeen) return 'cancelled';
  if (quietLooks < QUIET_LOOKS) return 'wait';
  if (ending && ending.ago > DOUBT_BLOCKS) {
    if (!isBatch) return 'erred';
    if (hasBegun || ending.how === 'instant-error') return 'fall-back';
    // A batch that the player confirmed may still land, with an approval of its own, so asking again could make them
    // pay twice. Farcaster's wallet reports a slow batch as failed.
    return ending.how === 'error' ? 'erred' : 'unsure';
  }
  const patience = state === 'displaced' && !isBatch ? DOUBT_BLOCKS : UNSURE_BLOCKS;
  return waited > patience ? 'unsure' : 'wait';
}
