import * as api from '@blokaz/api';
import { SEASON } from '@blokaz/api';
import { callServer, repeatTournament, setWeekly, type Tournament } from '@blokaz/sdk';
import { CalendarSync } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PaidEntry } from '../../chain/money/PaidEntry.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { formatList, formatNumber } from '../../platform/format.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { Rank } from '../../platform/ui/Rank.tsx';
import { t } from '../../platform/words.ts';

type Season = api.AnswerOf<typeof api.getSeason>;

function SeasonTable({ id, season: { rounds, table } }: { id: bigint; season: Season }): ReactNode {
  return (
    <>
      <nav aria-label={t('Rounds')} className="flex flex-wrap gap-1.5">
        {rounds.map((round, index) => (
          <Link
            key={round.id}
            href={`/t/${round.id}`}
            aria-current={round.id === id ? 'page' : undefined}
            className="rounded-lg bg-well px-2.5 py-1.5 text-sm text-muted hover:text-white aria-[current]:bg-raised aria-[current]:text-white"
          >
            {t('Round {round}', { round: index + 1 })}
          </Link>
        ))}
      </nav>
      {table.length > 0 && (
        <ol aria-label={t('Season table')} className="grid grid-cols-1 gap-1">
          {table.map(({ player, place, points, rounds: played }) => (
            <li key={player} className="flex min-h-10 items-center gap-2">
              <Rank rank={place} />
              <span className="min-w-0 flex-1">
                <PlayerName address={player} />
              </span>
              <span className="grid text-end leading-tight">
                <span className="font-semibold">
                  {t('{count, plural, one {# point} other {# points}}', { count: points })}
                </span>
                <span className="text-xs text-muted">
                  {t('{count, plural, one {# round} other {# rounds}}', { count: played })}
                </span>
              </span>
            </li>
          ))}
        </ol>
      )}
      <p className="text-xs text-muted">
        {t(
          'A season is {rounds, plural, one {# round} other {# rounds}}. Once a round is decided, its best ten earn {points} points, and any other score {least, number}. Points win no money.',
          {
            rounds: SEASON.rounds,
            points: formatList(SEASON.points.map(formatNumber), 'unit'),
            least: SEASON.forScoring,
          },
        )}
      </p>
    </>
  );
}

export function SeriesCard({
  tournament,
  now,
}: {
  tournament: Tournament;
  now: number;
}): ReactNode {
  const { id, terms, status, canFinalize } = tournament;
  const { nextId, isWeekly } = tournament.series!;
  const { server } = useBlokaz();
  const player = usePlayer();
  const { data: season, isError } = useRead(
    ['season', id, player, status, canFinalize, nextId],
    (blokaz) => callServer(blokaz, api.getSeason, { id, player }),
    { enabled: Boolean(server), placeholderData: (before) => before },
  );
  const isToCome = isWeekly && nextId === 0n;
  return (
    <Card title={season ? t('Season {season}', { season: season.season }) : t('Weekly series')}>
      {season && <SeasonTable id={id} season={season} />}
      {!season && (!server || isError) && (
        <p className="text-sm text-muted">
          {t('The season table needs Blokaz’s server, and is missing for now.')}
        </p>
      )}
      {nextId > 0n ? (
        <ButtonLink icon={CalendarSync} href={`/t/${nextId}`}>
          {t('See the next round')}
        </ButtonLink>
      ) : isToCome && now > terms.joinDeadline ? (
        <PaidEntry price={terms.entryFee} name={`repeat:${id}`}>
          <ActionButton
            name={`repeat:${id}`}
            pausedBy="BlokzGame"
            icon={CalendarSync}
            action={(blokaz, wallet, options) =>
              repeatTournament(blokaz, wallet, { tournamentId: id, ...options })
            }
          >
            {t('Open the next round')}
          </ActionButton>
        </PaidEntry>
      ) : (
        <p className="text-sm text-muted">
          {isToCome
            ? t('Next week’s round can open once joining this one has closed.')
            : t('The organiser has made this the last round.')}
        </p>
      )}
    </Card>
  );
}

/** Lets the organiser turn weekly repeats on or off. It is for a tournament that has no next round yet. */
export function WeeklyButton({
  tournament: { id, series },
}: {
  tournament: Tournament;
}): ReactNode {
  const isWeekly = !series?.isWeekly;
  const confirm = isWeekly
    ? {
        title: t('Repeat it every week?'),
        warning: t(
          'Each round has these terms, a week after the last. None takes your money: you add any prize money yourself. You can stop at any time.',
        ),
      }
    : { title: t('Stop the series?'), warning: t('This round goes on, and no other follows it.') };
  return (
    <ActionButton
      name={`weekly:${id}`}
      icon={CalendarSync}
      confirm={confirm}
      action={(blokaz, wallet, options) =>
        setWeekly(blokaz, wallet, { tournamentId: id, isWeekly, ...options })
      }
    >
      {isWeekly ? t('Repeat every week') : t('Stop repeating')}
    </ActionButton>
  );
}
