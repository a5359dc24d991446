import type { Tournament } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { WithTokens } from '../../../chain/money/tokens.tsx';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { createFollower } from '../../../game/play/state.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import { rich } from '../../../platform/rich.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { useAbout } from '../about.ts';
import { explainClosed, nameOf } from '../describe.ts';
import { Join } from '../Join.tsx';
import { NO_FIGURES } from './ArenaStandings.tsx';
import { Leaders } from './Leaders.tsx';
import { Podium } from './Podium.tsx';
import { toScript } from './script.ts';
import { TurnTimer, useClock } from './TurnTimer.tsx';
import type { Showing } from './useShow.tsx';
import { WaitingRoom } from './WaitingRoom.tsx';

interface SpectatorProps {
  tournament: Tournament;
  showing: Showing;
}

function Door({ tournament, showing }: SpectatorProps): ReactNode {
  const now = useClock(showing.dealer, Math.floor);
  const about = useAbout(tournament.id, tournament.terms.inviteSigner);
  const closed = explainClosed(tournament, now);
  if (closed) return <Note>{`${closed} ${t('Stay here to watch.')}`}</Note>;
  return (
    <WithTokens ledger="BlokzGame">
      {(tokenAt) => (
        <Join
          tournament={tournament}
          about={about}
          now={now}
          token={tokenAt(tournament.terms.token)}
        />
      )}
    </WithTokens>
  );
}

/** What someone with no seat sees: the leader's board, or that of whichever leader they pick. */
export function Spectator(props: SpectatorProps): ReactNode {
  const { tournament, showing } = props;
  const { dealer, dealSeeds, show, round = -1, places, known, isLate } = showing;
  const [picked, setPicked] = useState<Address>();
  const [follow] = useState(createFollower);
  if (round < 0)
    return (
      <WaitingRoom {...props}>
        <Door {...props} />
      </WaitingRoom>
    );

  const watched = places.find(({ player }) => player === picked) ?? places[0];
  const played =
    show?.entrants.find(({ player }) => player === watched?.player)?.turns.slice(0, known) ?? [];
  const shown = played.includes(null) ? played.slice(0, played.indexOf(null)) : played;
  // While the watched player chooses their moves, show their board with the current trio.
  const isChoosing = shown.length === round && round < dealer.arena.rounds;
  const game = {
    ...follow(toScript(dealSeeds, isChoosing ? [...shown, 0] : shown, isChoosing)),
    isOver: false,
  };
  const mode = {
    title: nameOf(tournament),
    back: `/t/${tournament.id}`,
    game,
    target: { label: '', score: 0 },
    standing: (
      <p>
        {watched && known > 0
          ? t('Place {place} of {count, number}', { place: watched.place, count: places.length })
          : t('Watching')}
      </p>
    ),
  };
  if (round === dealer.arena.rounds)
    return <GameScreen mode={{ ...mode, result: <Podium {...props} /> }} />;
  const panel = show?.isFromChain ? (
    <Note>{NO_FIGURES}</Note>
  ) : (
    <>
      <p className="flex min-w-0 items-center gap-2 text-sm text-muted">
        {rich('Watching {name}', {
          name: (
            <span className="min-w-0 text-white">
              {watched && <PlayerName address={watched.player} />}
            </span>
          ),
        })}
      </p>
      <Leaders places={places} onPick={setPicked} />
    </>
  );
  const status = (
    <TurnTimer
      dealer={dealer}
      round={round}
      notice={isLate ? t('The pieces are late') : undefined}
    />
  );
  return <GameScreen mode={{ ...mode, status, panel }} />;
}
