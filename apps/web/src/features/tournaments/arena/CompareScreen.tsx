import type { Arena } from '@blokaz/sdk';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { useParams, useSearchParams } from 'wouter';
import { usePerson } from '../../../chain/names/names.ts';
import { parseId } from '../../../chain/reading/useRead.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { MiniBoard } from '../../../game/screen/MiniBoard.tsx';
import { formatNumber } from '../../../platform/format.ts';
import { IconButton } from '../../../platform/ui/Button.tsx';
import { Card, Page } from '../../../platform/ui/Page.tsx';
import { Loading, Note } from '../../../platform/ui/states.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { NO_FIGURES } from './ArenaStandings.tsx';
import { scoreOf } from './Leaders.tsx';
import { rank, type Place } from './show.ts';
import { useShow, WithArena } from './useShow.tsx';

const ROUND_MS = 1100;
const SIDES = ['a', 'b'] as const;

function Option({ row }: { row: Place }): ReactNode {
  return <option value={row.player}>{`${row.place}. ${usePerson(row.player).name}`}</option>;
}

interface SideProps {
  label: string;
  everyone: Place[];
  now: Place;
  before?: Place;
  onPick(player: string): void;
}

function Side({ label, everyone, now, before, onPick }: SideProps): ReactNode {
  return (
    <div className="grid min-w-0 grid-cols-1 gap-2 text-center">
      <select
        aria-label={label}
        value={now.player}
        onChange={({ target }) => onPick(target.value)}
        className="field truncate px-2! text-sm!"
      >
        {everyone.map((row) => (
          <Option key={row.player} row={row} />
        ))}
      </select>
      <MiniBoard grid={now.grid} className="w-full" />
      <p className="text-2xl font-bold">
        {scoreOf(now)}
        <span className="block min-h-5 text-sm font-medium text-cyan-200">
          {before && !now.isPartial && `+${formatNumber(now.score - before.score)}`}
          {now.isPartial && t('Later turns are not known')}
        </span>
      </p>
    </div>
  );
}

function Compare({ arena }: { arena: Arena }): ReactNode {
  const { show, dealSeeds, known, places } = useShow(arena);
  const [query, setQuery] = useSearchParams();
  const player = usePlayer();
  const [wanted, setWanted] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const at = Math.min(wanted, known);
  const isPlaying = !isPaused && at < known;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setWanted(at + 1), ROUND_MS);
    return () => clearTimeout(timer);
  }, [at, isPlaying]);

  if (!show || (known === 0 && show.closed > 0)) return <Loading />;
  if (known === 0 || places.length === 0)
    return <Note>{show.isFromChain ? NO_FIGURES : t('No round has been played yet.')}</Note>;
  const find = (address?: string | null): Address | undefined =>
    places.find((row) => row.player.toLowerCase() === address?.toLowerCase())?.player;
  const first = find(query.get('a')) ?? find(player) ?? places[0]!.player;
  const second =
    find(query.get('b')) ?? places.find((row) => row.player !== first)?.player ?? first;
  const after = (one: Address, rounds: number): Place =>
    rank(
      { ...show, entrants: show.entrants.filter((entrant) => entrant.player === one) },
      dealSeeds,
      rounds,
    )[0]!;

  return (
    <Card>
      <div dir="ltr" className="grid grid-cols-2 gap-3">
        {[first, second].map((one, side) => (
          <Side
            key={side}
            label={side === 0 ? t('Left player') : t('Right player')}
            everyone={places}
            now={after(one, at)}
            before={at > 0 ? after(one, at - 1) : undefined}
            onPick={(picked) =>
              setQuery({ a: first, b: second, [SIDES[side]!]: picked }, { replace: true })
            }
          />
        ))}
      </div>
      <div className="flex items-center gap-2">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t('Pause') : tIn('start a replay', 'Play')}
          onClick={() => (at === known && setWanted(0), setPaused(isPlaying))}
        />
        <input
          type="range"
          dir="ltr"
          aria-label={t('Round')}
          max={known}
          value={at}
          onChange={({ target }) => (setPaused(true), setWanted(target.valueAsNumber))}
          className="h-11 min-w-0 flex-1 cursor-pointer accent-gold"
        />
        <span className="shrink-0 text-sm text-muted tabular-nums">
          {t('Round {round}/{rounds}', { round: at, rounds: arena.rounds })}
        </span>
      </div>
    </Card>
  );
}

/** Two players' games of one Arena, replayed round by round on the same pieces. */
export function CompareScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  return (
    <Page title={t('Side by side')} back={`/t/${id}`}>
      <WithArena id={id}>{(arena) => <Compare key={id} arena={arena} />}</WithArena>
    </Page>
  );
}
