import * as api from '@blokaz/api';
import { getCurrentEpoch, listGames, listIndexOrChain, type Blokaz, type Game } from '@blokaz/sdk';
import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Link } from 'wouter';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { Paged } from '../../chain/reading/Paged.tsx';
import { useRead } from '../../chain/reading/useRead.ts';
import { formatMoment, formatNumber } from '../../platform/format.ts';
import { Card, Figures, RowLink } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
import { readOwn } from '../classic/ranked/ownBest.ts';
import { Trophies } from './Trophies.tsx';

const WEEKS = [t('Best this week'), t('Last week'), t('2 weeks ago')];
const OUTCOMES = {
  active: t('Under way'),
  abandoned: t('Not recorded'),
  rejected: t('Struck off'),
  unknown: t('Needs a newer Blokaz'),
};

async function readBests(blokaz: Blokaz, accounts: Address[]): Promise<Record<string, ReactNode>> {
  const thisWeek = await getCurrentEpoch(blokaz);
  const bests = WEEKS.map(async (name, ago) => {
    const own = await readOwn(blokaz, thisWeek - BigInt(ago), accounts);
    const score = own ? formatNumber(own.score) : '–';
    return [
      name,
      own?.gameId ? (
        <Link href={`/g/${own.gameId}`} className="link">
          {score}
        </Link>
      ) : (
        score
      ),
    ];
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
          {tournamentId === 0n ? t('Classic') : t('Tournament {id}', { id: String(tournamentId) })}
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

/** What a player and their linked guests have done in public. */
export function PlayersRecord({
  accounts,
  isOwn,
}: {
  accounts: Address[];
  isOwn: boolean;
}): ReactNode {
  const bests = useRead(['weekly bests', accounts], (blokaz) => readBests(blokaz, accounts));
  return (
    <>
      <Card title={t('Classic')}>
        <Loaded query={bests}>{(figures) => <Figures figures={figures} />}</Loaded>
      </Card>
      <Trophies accounts={accounts} isOwn={isOwn} />
      <h2 className="-mb-2 text-lg font-semibold">{t('History')}</h2>
      <Paged
        label={t('History')}
        queryKey={['games', accounts]}
        sources={accounts.length}
        read={(blokaz, cursor, source) =>
          listIndexOrChain(blokaz, cursor, {
            route: api.listGames,
            input: { player: accounts[source] },
            fromChain: (from) => listGames(blokaz, { player: accounts[source]!, cursor: from }),
          })
        }
        empty={
          <p className="text-sm text-muted">
            {isOwn
              ? t('Your games that are on the chain show up here.')
              : t('No games on the chain yet.')}
          </p>
        }
      >
        {(game) => <GameRow game={game} />}
      </Paged>
    </>
  );
}
