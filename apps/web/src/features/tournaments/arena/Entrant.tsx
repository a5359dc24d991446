import type { Tournament } from '@blokaz/sdk';
import { ArrowDown, ArrowUp, Medal } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Address } from 'viem';
import { tournamentKeyPurpose } from '../../../chain/keys/purposes.ts';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { PlayKeyOffer } from '../../../chain/seats/PlayKeyOffer.tsx';
import { useSponsor } from '../../../chain/sending/useSponsor.ts';
import { useIsGuest, useSession } from '../../../chain/wallets/player.ts';
import { playSound } from '../../../game/feel/sound.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import { vibrate } from '../../../platform/haptics.ts';
import { rich } from '../../../platform/rich.tsx';
import { Fold } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { nameOf } from '../describe.ts';
import { Leaders } from './Leaders.tsx';
import { Podium } from './Podium.tsx';
import { TurnTimer } from './TurnTimer.tsx';
import { useSeat, type Seat } from './useSeat.ts';
import type { Showing } from './useShow.tsx';
import { WaitingRoom } from './WaitingRoom.tsx';

interface EntrantProps {
  tournament: Tournament;
  showing: Showing;
  player: Address;
}

/** The player's place after the last closed round, and how far it has moved. */
function OwnPlace({
  showing: { places, placesBefore, known },
  player,
}: Omit<EntrantProps, 'tournament'>): ReactNode {
  const [now, before] = [places, placesBefore].map(
    (all) => all.find((row) => row.player === player)?.place,
  );
  const gain = known > 1 && now && before ? before - now : 0;
  const Arrow = gain > 0 ? ArrowUp : ArrowDown;
  return (
    <p
      key={known}
      data-testid="place"
      className="flex origin-left rtl:origin-right animate-pop items-center gap-1"
    >
      <Medal size={13} className="shrink-0 text-gold" />
      {rich('<unseen>Place: </unseen>{place} of {count}', {
        unseen: (words) => <span className="sr-only">{words}</span>,
        place: <b className="font-semibold text-white">{known > 0 && now ? now : '–'}</b>,
        count: places.length || '–',
      })}
      {gain !== 0 && (
        <span className={`flex items-center ${gain > 0 ? 'text-green-300' : 'text-rose-300'}`}>
          <Arrow
            size={13}
            role="img"
            aria-label={gain > 0 ? tIn('places gained', 'up') : tIn('places lost', 'down')}
          />
          {Math.abs(gain)}
        </span>
      )}
    </p>
  );
}

/** A warning or an offer of a play key, if something would stop this device from sealing its turns. */
function useObstacle(
  { tournament, showing, player }: EntrantProps,
  { key, isKeyLoading, canPay }: Seat,
): ReactNode {
  const blokaz = useBlokaz();
  const sponsor = useSponsor({ entry: { tournamentId: tournament.id } });
  const kind = useSession().player?.kind;
  const purpose = tournamentKeyPurpose(blokaz, tournament, player, 1);
  if (isKeyLoading || (sponsor.isLoading && !key)) return null;
  if (!key) return <PlayKeyOffer purpose={purpose} isSponsored={sponsor.pays} />;
  const isServed = Boolean(blokaz.server) && !showing.show?.isFromChain && !sponsor.refusal;
  if (isServed || canPay !== false) return null;
  return (
    <>
      <Note tone="warning">
        {t('Blokaz’s server is not saving turns just now, and a turn that is not saved is lost.')}
      </Note>
      {kind !== 'guest' && <PlayKeyOffer purpose={purpose} isTopUp isSponsored={false} />}
    </>
  );
}

function Ready({
  tournament,
  player,
  canPay,
}: Omit<EntrantProps, 'showing'> & Pick<Seat, 'canPay'>): ReactNode {
  const purpose = tournamentKeyPurpose(useBlokaz(), tournament, player, 1);
  const canFund = !useIsGuest();
  return (
    <>
      <Note tone="good">
        {t('You are in. Keep this page open, and the first pieces come by themselves.')}
      </Note>
      {canPay === false && canFund && tournament.prizePool > 0n && (
        <Fold title={t('Do not rely on Blokaz’s server')}>
          <p className="text-sm text-muted">
            {t('With fuel of its own, your play key saves any turn that the server is late with.')}
          </p>
          <PlayKeyOffer purpose={purpose} isTopUp isSponsored={false} />
        </Fold>
      )}
    </>
  );
}

export function Entrant(props: EntrantProps): ReactNode {
  const { tournament, showing, player } = props;
  const { dealer, round = -1, isLate, places, known } = showing;
  const seat = useSeat(showing, player);
  const { game, turns, key } = seat;
  const obstacle = useObstacle(props, seat);
  const status = turns[round]?.status;
  const hasPieces = game.tray.some(Boolean);
  const isDealt = status === 'open' && hasPieces;
  useEffect(() => {
    if (!isDealt) return;
    playSound('star');
    vibrate('pick');
  }, [isDealt, round]);

  if (round < 0)
    return (
      <WaitingRoom tournament={tournament} showing={showing}>
        {obstacle || (key && <Ready {...props} canPay={seat.canPay} />)}
      </WaitingRoom>
    );

  const frame = {
    title: nameOf(tournament),
    back: `/t/${tournament.id}`,
    standing: <OwnPlace {...props} />,
  };
  // An Arena game never ends early, even when no piece fits.
  const mode = {
    ...frame,
    game: game.isOver ? { ...game, isOver: false } : game,
    target: { label: '', score: 0 },
  };
  if (round === dealer.arena.rounds) {
    const lost = turns.filter((turn) => turn.status === 'unsealed').length;
    const note =
      lost > 0 &&
      t(
        '{count, plural, one {# of your turns was not saved in time} other {# of your turns were not saved in time}}',
        { count: lost },
      );
    return <GameScreen mode={{ ...mode, status: note, result: <Podium {...props} /> }} />;
  }

  const isUnknown = turns.slice(0, round).some(({ moves }) => moves === null);
  const notices = [
    status === 'open' && !hasPieces && (isLate ? t('The pieces are late') : t('Dealing…')),
    status === 'open' && isUnknown && t('Another device’s moves are missing'),
    status === 'open' &&
      turns[round - 1]?.status === 'unsealed' &&
      t('Your last turn was not saved'),
    status === 'open' && hasPieces && !game.fits.includes(true) && t('No piece fits'),
  ];
  const timer = (
    <TurnTimer
      dealer={dealer}
      round={round}
      status={status}
      notice={notices.find(Boolean) || undefined}
    />
  );
  const leaders = known > 0 && <Leaders places={places} />;
  // A warning must not cover pieces that can still be played.
  const isBlocked = Boolean(obstacle) && (!key || !isDealt);
  return (
    <GameScreen
      mode={{
        ...mode,
        status: timer,
        onMove: (move) => key && seat.onMove(move),
        panel: isBlocked ? obstacle : leaders,
        isPanelAside: !isBlocked && status === 'open',
      }}
    />
  );
}
