import {
  isVoid,
  tournamentStageOf,
  whyJoiningClosed,
  type Token,
  type Tournament,
  type TournamentStage,
} from '@blokaz/sdk';
import { formatAmount } from '../../chain/money/tokens.tsx';
import { formatDuration } from '../../platform/format.ts';

export const FORMATS = {
  live: {
    name: 'Turn by turn',
    about:
      'Play when you like. Each turn is sent before the next pieces are dealt, so none can be undone. On a quiet network a program could pick among deals.',
  },
  replay: {
    name: 'Any time',
    about:
      'Play a whole game when you like, and send it at the end. A tampered app could look at later pieces and undo moves.',
  },
  arena: {
    name: 'Together',
    about:
      'Everyone plays the same pieces at the same moment, and nobody can know them in advance.',
  },
  unknown: { name: 'Unknown format', about: 'It needs a newer Blokaz.' },
};

export const GATES = {
  open: 'Open to anyone',
  invite: 'By invitation',
  farcaster: 'One seat for each Farcaster account',
  list: 'By guest list',
};

const ENDED: Partial<Record<TournamentStage, string>> = {
  review: 'In review',
  settled: 'Finished',
  refunded: 'Refunded',
  cancelled: 'Cancelled',
  unknown: 'Needs a newer Blokaz',
};

export function nameOf({ id, terms }: Tournament): string {
  return terms.name.trim() || `Tournament ${id}`;
}

export function describeFee(fee: bigint, token: Token): string {
  return fee === 0n ? 'Free' : formatAmount(fee, token);
}

export function describeTime(tournament: Tournament, now: number): string {
  const stage = tournamentStageOf(tournament, now);
  if (stage === 'upcoming') return `Starts in ${formatDuration(tournament.terms.startTime - now)}`;
  if (stage === 'running') return `Ends in ${formatDuration(tournament.terms.endTime - now)}`;
  return ENDED[stage] ?? 'Ended';
}

/** Whether it is certain that nobody wins, and that all the money goes back. */
export function isRefunding(tournament: Tournament, now: number, scores?: number[]): boolean {
  const hasNoContest = isVoid(tournament) && now > tournament.terms.joinDeadline;
  return (
    hasNoContest ||
    ['void', 'refunded', 'cancelled'].includes(tournamentStageOf(tournament, now, scores))
  );
}

/** Why nobody can join now, if that is so. */
export function whyClosed(tournament: Tournament, now: number): string | undefined {
  const why = whyJoiningClosed(tournament, now);
  return why && { 'too-late': 'Joining has closed', full: 'Every seat is taken' }[why];
}

/** The address to share. A series has one, which leads to its newest round. */
export const pathOf = ({ id, series }: Tournament): string =>
  series ? `/s/${series.firstId}` : `/t/${id}`;
