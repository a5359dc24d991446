import { isServerGame } from '@blokaz/api';
import type { ReactNode } from 'react';
import { useChainNow } from '../../../chain/reading/useRead.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { Note } from '../../../platform/ui/states.tsx';
import { useNow } from '../../../platform/ui/useNow.ts';
import { t } from '../../../platform/words.ts';
import { commitment, isRanked } from '../ranked/commitment.ts';
import { RecordButton } from '../ranked/RecordButton.tsx';
import { findUnsent, rankedGames, findHeld } from '../ranked/savedGames.ts';
import { useHitch } from '../ranked/send.ts';
import { SubmitButton } from '../ranked/SubmitButton.tsx';
import type { Own } from '../ranked/ownBest.ts';

/** The keeper needs a few blocks to put a top score on the chain. */
const KEEPER_SECONDS = 30;

/** Offers to put the player's best on the chain, if it has not been sent, or is in the top 50 and the keeper has not. */
export function Unrecorded({ own }: { own?: Own | null }): ReactNode {
  const games = useSaved(rankedGames);
  const isOn = isRanked(useSaved(commitment));
  const hitch = useHitch();
  const now = useChainNow(10);
  const deviceNow = useNow(10);
  const held = findHeld(games);
  // The server took the game, and now does not answer or has no row for it.
  const isMissing =
    held &&
    own !== undefined &&
    (own?.score ?? 0) < held.score &&
    deviceNow > held.rankedAt! / 1000 + KEEPER_SECONDS;
  const unsent = (hitch && findUnsent(games)[0]) || (isMissing && held);
  if (isOn && unsent) {
    return (
      <>
        <Note tone="warning">
          {t('Your {score, number} is saved on this device, and is not on this board.', {
            score: unsent.score,
          })}
        </Note>
        <SubmitButton game={unsent} />
      </>
    );
  }
  if (
    !own?.gameId ||
    !isServerGame(own.gameId) ||
    own.rank! > 50 ||
    now < own.submittedAt! + KEEPER_SECONDS
  )
    return null;
  return (
    <>
      <Note tone="warning">
        {t(
          'Your best is not on the chain yet. It can win a trophy only if it gets there this week.',
        )}
      </Note>
      <RecordButton gameId={own.gameId} />
    </>
  );
}
