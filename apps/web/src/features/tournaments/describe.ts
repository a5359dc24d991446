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
import { t, tIn } from '../../platform/words.ts';

export const FORMATS = {
  live: {
    name: t('Turn by turn'),
    about: t(
      'Play when you like. Each turn is sent before the next pieces are dealt, so none can be undone. On a quiet network a program could pick among deals.',
    ),
  },
  replay: {
    name: t('Any time'),
    about: t(
      'Play a whole game when you like, and send it at the end. A tampered app could look at later pieces and undo moves.',
    ),
  },
  arena: {
    name: tIn('tournament format in which all play at once', 'Together'),
    about: t(
      'Everyone plays the same pieces at the same moment, and nobody can know them in advance.',
    ),
  },
  unknown: { name: t('Unknown format'), about: t('It needs a newer Blokaz.') },
};

export const GATES = {
  open: t('Open to anyone'),
  invite: t('By invitation'),
  farcaster: t('One seat for each Farcaster account'),
  list: t('By guest list'),
};

const ENDED: Partial<Record<TournamentStage, string>> = {
  review: t('In review'),
  settled: t('Finished'),
  refunded: t('Refunded'),
  cancelled: t('Cancelled'),
  unknown: t('Needs a newer Blokaz'),
};

export function nameOf({ id, terms }: Tournament): string {
  return terms.name.trim() || t('Tournament {id}', { id: String(id) });
}

export function describeFee(fee: bigint, token: Token): string {
  return fee === 0n ? tIn('costs nothing', 'Free') : formatAmount(fee, token);
}

export function describeTime(tournament: Tournament, now: number): string {
  const stage = tournamentStageOf(tournament, now);
  if (stage === 'upcoming')
    return t('Starts in {duration}', {
      duration: formatDuration(tournament.terms.startTime - now),
    });
  if (stage === 'running')
    return t('Ends in {duration}', { duration: formatDuration(tournament.terms.endTime - now) });
  return ENDED[stage] ?? t('Ended');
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
  return why && { 'too-late': t('Joining has closed'), full: t('Every seat is taken') }[why];
}

/** Like `whyClosed`, as a sentence. */
export function explainClosed(tournament: Tournament, now: number): string | undefined {
  const why = whyJoiningClosed(tournament, now);
  return why && { 'too-late': t('Joining has closed.'), full: t('Every seat is taken.') }[why];
}

/** The address to share. A series has one, which leads to its newest round. */
export const pathOf = ({ id, series }: Tournament): string =>
  series ? `/s/${series.firstId}` : `/t/${id}`;
