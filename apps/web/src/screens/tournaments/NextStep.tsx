import { finalizeTournament, getSeat, type Seat, type Token, type Tournament } from '@blokaz/sdk';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { ClaimButton } from '../../money/ClaimButton.tsx';
import { useClaims } from '../../money/useClaims.ts';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { Loaded } from '../../network/Loaded.tsx';
import { MintButton } from '../../trophies/MintButton.tsx';
import { blokaz } from '../../network/network.ts';
import { usePlayer } from '../../player/player.ts';
import { useRead } from '../../network/useRead.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { formatDuration, plural } from '@blokaz/look';
import { Note } from '../../ui/states.tsx';
import { GRACE_SECONDS } from '../play/attempt.ts';
import { whyClosed } from './describe.ts';
import { Join } from './Join.tsx';

interface StepProps {
  tournament: Tournament;
  token: Token;
  now: number;
}

const OUTCOMES = {
  open: 'Play is over, and these results are final.',
  settled: 'Play is over, and the prizes have been awarded.',
  refunded: 'It had fewer than two players, or no score, so everyone gets their money back.',
  cancelled: 'The organiser cancelled it, so everyone gets their money back.',
};

function Outcome({ tournament: { id, status }, token }: StepProps): ReactNode {
  const player = usePlayer();
  const claims = useClaims(player).data;
  // Claiming finalizes too, so a winner needs only that button.
  const needsFinalizing =
    status === 'open' && claims?.every((claim) => !claim.tournamentIds.includes(id));
  return (
    <>
      <Note>{OUTCOMES[status]}</Note>
      {player ? <ClaimButton ledger="BlokzGame" token={token} /> : <ConnectButton />}
      {needsFinalizing && (
        <ActionButton
          action={(wallet, onSent) =>
            finalizeTournament(blokaz, wallet, { tournamentId: id, onSent })
          }
        >
          Finalize the results
        </ActionButton>
      )}
      {status === 'settled' && <MintButton contest={{ kind: 'tournament', id }} />}
    </>
  );
}

function Entered({ tournament: { id, terms }, now, seat }: StepProps & { seat: Seat }): ReactNode {
  const left = terms.attempts - seat.attemptsUsed;
  const hasOpenGame = seat.openGameId !== 0n;
  const canStart = left > 0 && now >= terms.startTime && now < terms.endTime;
  return (
    <>
      <Note tone="good">
        You are in{now < terms.endTime && `, with ${plural(left, 'attempt')} left`}.
      </Note>
      {(hasOpenGame || canStart) && (
        <ButtonLink look="primary" icon={Play} href={`/t/${id}/play`}>
          {hasOpenGame ? 'Continue your game' : 'Play now'}
        </ButtonLink>
      )}
    </>
  );
}

function NotEntered({ tournament, token, now }: StepProps): ReactNode {
  const closed = whyClosed(tournament, now);
  return closed ? <Note>{closed}.</Note> : <Join tournament={tournament} token={token} />;
}

function PlayersStep({ player, ...props }: StepProps & { player: Address }): ReactNode {
  const tournamentId = props.tournament.id;
  const query = useRead(
    ['entry', tournamentId, player],
    () => getSeat(blokaz, { tournamentId, player }),
    { refetchInterval: 10_000, staleTime: 0 },
  );
  return (
    <Loaded query={query}>
      {(seat) => (seat.joined ? <Entered {...props} seat={seat} /> : <NotEntered {...props} />)}
    </Loaded>
  );
}

/** What a visitor can do now: join, play, wait or claim. */
export function NextStep(props: StepProps): ReactNode {
  const { tournament, now } = props;
  const { status, canFinalize, terms } = tournament;
  const player = usePlayer();
  if (status !== 'open' || canFinalize) return <Outcome {...props} />;
  return (
    <>
      {now >= terms.endTime && (
        <Note>
          Games under way have {formatDuration(terms.endTime + GRACE_SECONDS - now)} to finish.
        </Note>
      )}
      {player ? <PlayersStep {...props} player={player} /> : <NotEntered {...props} />}
    </>
  );
}
