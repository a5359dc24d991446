import { getCurrentEpoch, getWeeklyBest, listGames, type Blokaz, type Game } from '@blokaz/sdk';
import { CirclePlay, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { OtherGuestCard, OwnGuestCard } from '../../guests/GuestCards.tsx';
import { RestoreGuest } from '../../guests/RestoreGuest.tsx';
import { useFamily } from '../../guests/useFamily.ts';
import { useGuest } from '../../guests/useGuest.ts';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { Loaded } from '../../network/Loaded.tsx';
import { Paged } from '../../network/Paged.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { usePlayer } from '../../player/player.ts';
import { useRead } from '../../network/useRead.ts';
import { formatMoment, formatNumber } from '@blokaz/look';
import { Card, Figures, RowLink } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';
import { Trophies } from './Trophies.tsx';

const WEEKS = ['Best this week', 'Last week', '2 weeks ago'];
const OUTCOMES = {
  active: 'Under way',
  abandoned: 'Not recorded',
  rejected: 'Struck off',
  unknown: 'Needs a newer Blokaz',
};

async function readBests(blokaz: Blokaz, accounts: Address[]): Promise<Record<string, string>> {
  const thisWeek = await getCurrentEpoch(blokaz);
  const bests = WEEKS.map(async (name, ago) => {
    const epoch = thisWeek - BigInt(ago);
    const each = accounts.map((player) => getWeeklyBest(blokaz, { epoch, player }));
    const best = Math.max(...(await Promise.all(each)));
    return [name, best > 0 ? formatNumber(best) : '–'];
  });
  return Object.fromEntries(await Promise.all(bests));
}

function GameRow({
  game: { id, tournamentId, status, score, moveCount, updatedAt },
}: {
  game: Game;
}): ReactNode {
  const contest = tournamentId === 0n ? '/ranked' : `/t/${tournamentId}`;
  return (
    <RowLink href={moveCount > 0 ? `/g/${id}` : contest}>
      <span className="grid flex-1">
        <span className="font-medium">
          {tournamentId === 0n ? 'Ranked' : `Tournament ${tournamentId}`}
        </span>
        <span className="text-xs text-muted">{formatMoment(updatedAt)}</span>
      </span>
      {status === 'submitted' ? (
        <span className="text-lg font-semibold">{formatNumber(score)}</span>
      ) : (
        <span className="text-sm text-muted">{OUTCOMES[status]}</span>
      )}
      {moveCount > 0 && <CirclePlay size={18} className="text-muted" />}
    </RowLink>
  );
}

function PlayersRecord({ player }: { player: Address }): ReactNode {
  const guest = useGuest();
  const { linked = [], unlinked = [] } = useFamily(player).data ?? {};
  const accounts = [player, ...linked];
  const bests = useRead(['weekly bests', accounts], (blokaz) => readBests(blokaz, accounts));
  return (
    <>
      {guest && <OwnGuestCard guest={guest} />}
      {unlinked.map((address) => (
        <OtherGuestCard key={address} guest={address} />
      ))}
      <RestoreGuest />
      <Card title="Ranked">
        <PlayerName address={player} />
        <Loaded query={bests}>{(figures) => <Figures figures={figures} />}</Loaded>
      </Card>
      <Trophies player={player} accounts={accounts} />
      <h2 className="-mb-2 text-lg font-semibold">History</h2>
      <Paged
        label="History"
        queryKey={['games', accounts]}
        sources={accounts.length}
        read={(blokaz, cursor, source) => listGames(blokaz, { player: accounts[source]!, cursor })}
        empty={<p className="text-sm text-muted">Your ranked and tournament games show up here.</p>}
      >
        {(game) => <GameRow game={game} />}
      </Paged>
    </>
  );
}

export function ChainRecord(): ReactNode {
  const player = usePlayer();
  return player ? (
    <PlayersRecord player={player} />
  ) : (
    <Empty icon={UserRound} title="Trophies and recorded games" action={<ConnectButton />} />
  );
}
