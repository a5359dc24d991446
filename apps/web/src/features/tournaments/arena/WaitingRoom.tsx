import { roundTimesOf, type Tournament } from '@blokaz/sdk';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { formatDuration } from '../../../platform/format.ts';
import { linkTo, share } from '../../../platform/sharing/share.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Card, Page } from '../../../platform/ui/Page.tsx';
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
          <p className="text-sm text-muted">Starts in</p>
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
          {`Everyone gets the same three pieces, ${arena.rounds} times. You have ${Math.floor(playBy - dealAt)} seconds to place them, and lose any that you do not.`}
        </p>
        {children}
        {hasRoom && (
          <Button
            look={isOrganiser && isAlone ? 'primary' : 'secondary'}
            icon={Share2}
            onClick={() =>
              void share(
                `Race me in Blokaz: the same pieces, at the same time. It starts in ${formatDuration(left)}.`,
                link,
              )
            }
          >
            Invite a friend
          </Button>
        )}
      </Card>
      <Card title={`${players.length} of ${plural(terms.maxPlayers, 'seat')} taken`}>
        <ul
          aria-label="Players"
          className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2.5"
        >
          {players.slice(-MOST_FACES).map((player) => (
            <li key={player} className="min-w-0 animate-rise">
              <PlayerName address={player} />
            </li>
          ))}
        </ul>
        {players.length > MOST_FACES && (
          <p className="text-sm text-muted">{`And ${players.length - MOST_FACES} more.`}</p>
        )}
        {players.length < 2 && <p className="text-sm text-muted">It takes two to have a winner.</p>}
      </Card>
    </Page>
  );
}
