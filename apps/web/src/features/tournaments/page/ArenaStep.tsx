import {
  decidedAt,
  finalizeTournament,
  getTournament,
  isVoid,
  scoreArena,
  type Tournament,
} from '@blokaz/sdk';
import { Columns2, Eye, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActingAs } from '../../../chain/names/ActingAs.tsx';
import { chainName } from '../../../chain/names/chainName.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { playerStore, usePlayer } from '../../../chain/wallets/player.ts';
import { formatDuration } from '../../../platform/format.ts';
import { toast } from '../../../platform/toasts.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Fold } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { findShutTurns, savedTurns } from '../arena/ownSeat.ts';

/** A link to play in or watch an Arena, or after its end, to compare its games. */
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
        {t('Replay games side by side')}
      </ButtonLink>
    );
  const words = isSeated
    ? now < terms.startTime
      ? t('Go to the waiting room')
      : t('Play now')
    : tIn('button to watch a tournament', 'Watch');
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

/** Opens, at the wallet's own cost, every seat whose turns this device or the server has. */
function ScoreButton({ id }: { id: bigint }): ReactNode {
  // The seat may be a guest's, and the wallet that its player has connected since can pay.
  if (useStore(playerStore).player?.kind === 'guest') return null;
  return (
    <ActingAs account={undefined}>
      <ActionButton
        name={`score:${id}`}
        fees="own"
        action={async (blokaz, wallet, options) => {
          const asked = { tournamentId: id, ...options };
          await scoreArena(blokaz, wallet, { ...asked, turns: savedTurns(blokaz, id) });
          if ((await getTournament(blokaz, id))?.canFinalize)
            await finalizeTournament(blokaz, wallet, asked);
          else
            toast(t('The turns that are known here are opened. Other players must open theirs.'));
        }}
      >
        {t('Score it on the network')}
      </ActionButton>
    </ActingAs>
  );
}

/** For an Arena that has ended, and whose turns the contract has yet to open. */
export function Scoring({ tournament, now }: { tournament: Tournament; now: number }): ReactNode {
  const who = useBlokaz().server
    ? t(
        'Blokaz’s server does that if it has turns to open, and so can anyone who pays the network fees.',
      )
    : t('Anyone who pays the network fees can do that.');
  const chain = chainName();
  return (
    <>
      <Note>
        {tournament.prizePool > 0n
          ? [
              t(
                'Play is over, and the prizes wait for each player’s turns to be opened on {chain}.',
                { chain },
              ),
              who,
              t(
                'It waits at least {duration} more. After that it can be settled with the turns that are opened, or refunded if none is.',
                { duration: formatDuration(decidedAt(tournament) - now) },
              ),
            ].join(' ')
          : t(
              'Play is over. It had no prize, so it is scored on {chain}, for trophies, only if someone pays the network fees. It waits for every player’s turns, however long that takes.',
              { chain },
            )}
      </Note>
      <ScoreButton id={tournament.id} />
    </>
  );
}

/**
 * Shows its children, unless the player's Arena turns are still unopened. Turns count only if they are opened before
 * the Arena is settled, so the player is asked to open them first.
 */
export function UnlessOwnSeatIsShut({
  tournament,
  children,
}: {
  tournament: Tournament;
  children: ReactNode;
}): ReactNode {
  const { id, status, terms } = tournament;
  const player = usePlayer();
  const enabled =
    terms.format === 'arena' && status === 'open' && !isVoid(tournament) && player !== undefined;
  const { data: isShut, isLoading } = useRead(
    ['shut seat', id, player],
    async (blokaz) => (await findShutTurns(blokaz, id, player!)) !== undefined,
    { enabled, isLive: true, watch: [`tournament:${id}`] },
  );
  if (isLoading) return null;
  if (!enabled || !isShut) return children;
  return (
    <>
      <Note tone="warning">
        {t(
          'Your turns are not opened, and this tournament has stopped waiting for them. They still count if they are opened before anyone settles it.',
        )}
      </Note>
      <ScoreButton id={id} />
      <Fold title={t('Go on without them')}>{children}</Fold>
    </>
  );
}
