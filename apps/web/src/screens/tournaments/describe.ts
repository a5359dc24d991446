import type { Token, Tournament } from '@blokaz/sdk';
import { formatAmount } from '../../money/tokens.tsx';
import { formatDuration } from '@blokaz/look';

export const FORMATS = {
  live: {
    name: 'Live',
    about:
      'Nobody sees the next pieces, and no move can be undone. Each turn goes to the network as you play.',
  },
  replay: {
    name: 'Replay',
    about: 'Two transactions a game. A tampered app could look at later pieces and undo moves.',
  },
};

export function nameOf({ id, terms }: Tournament): string {
  return terms.name.trim() || `Tournament ${id}`;
}

export function describeFee(fee: bigint, token: Token): string {
  return fee === 0n ? 'Free' : formatAmount(fee, token);
}

export function describeTime({ status, terms }: Tournament, now: number): string {
  if (status !== 'open')
    return { settled: 'Finished', refunded: 'Refunded', cancelled: 'Cancelled' }[status];
  if (now < terms.startTime) return `Starts in ${formatDuration(terms.startTime - now)}`;
  return now < terms.endTime ? `Ends in ${formatDuration(terms.endTime - now)}` : 'Ended';
}

/** Why nobody can join now, if that is so. */
export function whyClosed(
  { status, terms, playerCount }: Tournament,
  now: number,
): string | undefined {
  if (status !== 'open' || now > terms.joinDeadline) return 'Joining has closed';
  if (playerCount >= terms.maxPlayers) return 'Every seat is taken';
}
