import { RANKED_MOVE_LIMIT } from '@blokaz/engine';
import { plural } from '@blokaz/look';
import { getWeeklyBest, isBanned, WEEK_SECONDS } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { rankedKeyPurpose } from '../../../chain/keys/playKeys.ts';
import { usePlayKey } from '../../../chain/keys/usePlayKey.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { PAUSED, usePaused } from '../../../chain/reading/usePaused.ts';
import { useBlokaz, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { useSponsor } from '../../../chain/sending/useSponsor.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { useIsGuest, usePlayer } from '../../../chain/wallets/player.ts';
import { recordedSlot } from '../../../game/runs/driver.ts';
import { Undealt } from '../../../game/screen/Undealt.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { ProvedGame } from './ProvedGame.tsx';

/** The move limit is shown only once this few moves are left. */
const NEAR_LIMIT = 300;

const pitch = (more?: string | false): ReactNode => (
  <div>
    <h2 className="text-xl font-semibold">Play for the leaderboard</h2>
    <p className="text-sm text-muted">
      A contract checks every move, so every score is real. {more}
    </p>
  </div>
);

const ban = (
  <Note tone="warning">
    This account is banned from the leaderboard. Its games are still recorded, but get no rank.
  </Note>
);

function RankedGame({ player }: { player: Address }): ReactNode {
  const isPaused = usePaused('BlokzGame');
  const epoch = BigInt(Math.floor(useChainNow(60) / WEEK_SECONDS));
  const { all, unlinked } = useAccounts();
  // A guest that is not linked has a row of its own.
  const accounts = all.filter((account) => !unlinked.includes(account));
  const best = useRead(
    ['weekly best', epoch, accounts],
    async (blokaz) =>
      Math.max(
        ...(await Promise.all(
          accounts.map((account) => getWeeklyBest(blokaz, { epoch, player: account })),
        )),
      ),
    { isLive: true },
  );
  const banned = useRead(['banned', player], (blokaz) => isBanned(blokaz, player));
  const blokaz = useBlokaz();
  const purpose = rankedKeyPurpose(blokaz, player);
  const key = usePlayKey(player, purpose.scope);
  const isGuest = useIsGuest();
  const sponsor = useSponsor();
  const isQuiet = isGuest || key.isLoading || sponsor.isLoading;
  const cost = sponsor.pays
    ? !key.wallet && 'Confirm once in your wallet for a month of games.'
    : 'Starting and submitting each cost a small network fee.';
  return (
    <ProvedGame
      slot={recordedSlot(blokaz, player)}
      keyPurpose={purpose}
      toBeat={best.data}
      footer={isGuest && <ConnectButton look="quiet" />}
      player={player}
      next={isPaused ? undefined : { moveLimit: RANKED_MOVE_LIMIT }}
      obstacle={isPaused ? PAUSED : undefined}
      startLabel="Start ranked game"
      results={{ label: 'Leaderboard', href: '/leaderboard' }}
      intro={banned.data ? ban : pitch(!isQuiet && cost)}
      frame={({ moveCount }) => {
        const left = RANKED_MOVE_LIMIT - moveCount;
        return {
          title: 'Ranked',
          status:
            left <= NEAR_LIMIT ? `${plural(left, 'move')} left` : <PlayerName address={player} />,
          target: { label: 'This week', score: best.data ?? 0 },
        };
      }}
    />
  );
}

export function RankedScreen(): ReactNode {
  const player = usePlayer();
  if (player) return <RankedGame key={player} player={player} />;
  return (
    <Undealt title="Ranked" target={{ label: 'This week', score: 0 }}>
      {pitch()}
      <ConnectButton />
    </Undealt>
  );
}
