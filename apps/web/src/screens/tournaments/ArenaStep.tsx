import { DAY, formatDuration } from '@blokaz/look';
import {
  decidedAt,
  finalizeTournament,
  getTournament,
  scoreArena,
  type Tournament,
} from '@blokaz/sdk';
import { Columns2, Eye, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { arenaName } from '../../drivers/dealer.ts';
import { useBlokaz } from '../../network/useRead.ts';
import { useSession } from '../../player/player.ts';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { arenas } from '../../stores/arenas.ts';
import { toast } from '../../stores/toasts.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Note } from '../../ui/states.tsx';

/** The way into an Arena's show, or after it to its replays. */
export function ShowLink({
  tournament: { id, terms },
  now,
  isSeated,
}: {
  tournament: Tournament;
  now: number;
  isSeated?: boolean;
}): ReactNode {
  if (now >= terms.endTime)
    return (
      <ButtonLink icon={Columns2} href={`/t/${id}/compare`}>
        Replay games side by side
      </ButtonLink>
    );
  const words = isSeated
    ? now < terms.startTime
      ? 'Go to the waiting room'
      : 'Play now'
    : 'Watch';
  return (
    <ButtonLink
      look={isSeated ? 'primary' : 'secondary'}
      icon={isSeated ? Play : Eye}
      href={`/t/${id}/play`}
    >
      {words}
    </ButtonLink>
  );
}

/** For an Arena that has ended, and whose turns the contract has yet to open. */
export function Scoring({ tournament, now }: { tournament: Tournament; now: number }): ReactNode {
  const { id, prizePool } = tournament;
  const { server } = useBlokaz();
  const canPay = useSession(({ player }) => player?.kind !== 'guest');
  // Until the beacon's rounds are in, the contract gives the time of the refunds, which is days later.
  const seconds = decidedAt(tournament) - now;
  const left = seconds > DAY + 1 ? 'a day of anyone starting to score it' : formatDuration(seconds);
  const who = server
    ? 'Blokaz’s server does that if it has turns to open, and so can anyone who pays the network fees'
    : 'Anyone who pays the network fees can do that';
  return (
    <>
      <Note>
        {prizePool > 0n
          ? `Play is over, and the prizes wait for the contract to open each player’s turns. ${who}. A turn that is not opened within ${left} does not count, and if none is, everyone is refunded.`
          : 'Play is over. It had no prize, so the contract scores it, for trophies, only if someone pays the network fees.'}
      </Note>
      {canPay && (
        <ActionButton
          name={`score:${id}`}
          fees="own"
          action={async (blokaz, wallet, options) => {
            const turns = arenas.get().all[arenaName(blokaz, id)]?.turns;
            await scoreArena(blokaz, wallet, { tournamentId: id, turns, ...options });
            if ((await getTournament(blokaz, id))?.canFinalize)
              await finalizeTournament(blokaz, wallet, { tournamentId: id, ...options });
            else toast('The turns that are known here are opened. Other players must open theirs.');
          }}
        >
          Score it on the network
        </ActionButton>
      )}
    </>
  );
}
