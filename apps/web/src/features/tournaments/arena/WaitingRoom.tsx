import { roundTimesOf, type Tournament } from '@blokaz/sdk';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { formatDuration } from '../../../platform/format.ts';
import { linkTo, share } from '../../../platform/sharing/share.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Card, Page } from '../../../platform/ui/Page.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { nameOf, whyClosed } from '../describe.ts';
import { inviteLink, useInviteKey } from '../invite.ts';
import { useClock } from './TurnTimer.tsx';
import type { Showing } from './useShow.tsx';

const MOST_FACES = 30;

interface RoomProps {
  tournament: Tournament;
  showing: Showing;
  /** What this visitor has to do before the start. */
  children: ReactNode;
}

export function WaitingRoom({
  tournament,
  showing: { dealer, show },
  children,
}: RoomProps): ReactNode {
  const { id, terms, creator } = tournament;
  const { arena } = dealer;
  const left = useClock(dealer, (now) => Math.max(0, Math.ceil(arena.firstDealAt - now)));
  const players = show?.entrants.map(({ player }) => player) ?? [];
  const inviteKey = useInviteKey(tournament);
  // Only the organiser's link includes the invite.
  const isOrganiser = useAccounts().all.includes(creator);
  const link = isOrganiser && inviteKey ? inviteLink(tournament, inviteKey) : linkTo(`/t/${id}`);
  const hasRoom = !whyClosed(
    { ...tournament, playerCount: players.length },
    arena.firstDealAt - left,
  );
  const isAlone = players.length === 1 && players[0] === creator;
  const { dealAt, playBy } = roundTimesOf(arena, 0);
  return (
    <Page title={nameOf(tournament)} back={`/t/${id}`}>
      <Card>
        <div className="text-center">
          <p className="text-sm text-muted">{tIn('label above a countdown', 'Starts in')}</p>
          <p
            role="timer"
            className={`text-5xl font-bold tabular-nums ${left <= 5 ? 'text-gold' : ''}`}
          >
            {left < 3600
              ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`
              : formatDuration(left)}
          </p>
        </div>
        <p className="text-center text-sm text-slate-200">
          {t(
            'Everyone gets the same three pieces, {rounds, plural, one {# time} other {# times}}. You have {seconds, plural, one {# second} other {# seconds}} to place them, and lose any that you do not.',
            { rounds: arena.rounds, seconds: Math.floor(playBy - dealAt) },
          )}
        </p>
        {children}
        {hasRoom && (
          <Button
            look={isOrganiser && isAlone ? 'primary' : 'secondary'}
            icon={Share2}
            onClick={() =>
              void share(
                t(
                  'Race me in Blokaz: the same pieces, at the same time. It starts in {duration}.',
                  { duration: formatDuration(left) },
                ),
                link,
              )
            }
          >
            {t('Invite a friend')}
          </Button>
        )}
      </Card>
      <Card
        title={t('{taken, number} of {count, plural, one {# seat} other {# seats}} taken', {
          taken: players.length,
          count: terms.maxPlayers,
        })}
      >
        <ul
          aria-label={t('Players')}
          className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2.5"
        >
          {players.slice(-MOST_FACES).map((player) => (
            <li key={player} className="min-w-0 animate-rise">
              <PlayerName address={player} />
            </li>
          ))}
        </ul>
        {players.length > MOST_FACES && (
          <p className="text-sm text-muted">
            {t('{count, plural, other {And # more.}}', { count: players.length - MOST_FACES })}
          </p>
        )}
        {players.length < 2 && (
          <p className="text-sm text-muted">{t('It takes two to have a winner.')}</p>
        )}
      </Card>
    </Page>
  );
}
