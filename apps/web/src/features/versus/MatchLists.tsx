// A player's own matches, challenges and rivals.
import type * as api from '@blokaz/api';
import { ChevronRight, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { formatNumber } from '../../platform/format.ts';
import { RowLink } from '../../platform/ui/Page.tsx';
import { t, tIn } from '../../platform/words.ts';
import { formatChange } from './Emblem.tsx';
import { SideName } from './SideName.tsx';

type Own = api.AnswerOf<typeof api.listOwnMatches>;

const RECENT = 5;
const OUTCOMES = {
  won: [tIn('how a match ended for the player', 'Won'), 'bg-green-400'],
  lost: [tIn('how a match ended for the player', 'Lost'), 'bg-rose-300'],
  drawn: [tIn('how a match ended for the player', 'Draw'), 'bg-slate-300'],
};

function List({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section className="grid grid-cols-1 gap-1.5">
        <h2 className="px-1 text-lg font-semibold">{title}</h2>
        <ul aria-label={title} className="grid grid-cols-1 gap-1.5">
          {children.map((row, index) => (
            <li key={index}>{row}</li>
          ))}
        </ul>
      </section>
    )
  );
}

function Row({
  href,
  name,
  detail,
  end,
}: {
  href: string;
  name: ReactNode;
  detail: string;
  end?: ReactNode;
}): ReactNode {
  return (
    <RowLink href={href}>
      <span className="grid min-w-0 flex-1 grid-cols-1 justify-items-start">
        {name}
        <span className="text-sm text-muted">{detail}</span>
      </span>
      {end ?? <ChevronRight size={20} className="text-muted rtl:-scale-x-100" />}
    </RowLink>
  );
}

function MatchRow({
  id,
  own,
  opponent,
  outcome,
  change,
  isRated,
  canJoin,
}: Own['matches'][number]): ReactNode {
  const name = opponent ? (
    <SideName side={opponent} />
  ) : (
    <span className="flex items-center gap-2 font-medium">
      <Send size={18} />
      {t('Your challenge')}
    </span>
  );
  const gain = change && change.after - change.before;
  const ended =
    outcome &&
    [
      tIn('the two scores of a match', '{own, number} to {theirs, number}', {
        own: own.score,
        theirs: opponent!.score,
      }),
      gain === undefined ? !isRated && t('Unrated') : formatChange(gain),
    ]
      .filter(Boolean)
      .join(' · ');
  const waits = opponent
    ? t('They have not finished')
    : canJoin
      ? t('Nobody has played it yet')
      : t('Nobody played it');
  const [word, color] = outcome ? OUTCOMES[outcome] : [];
  const end = word && (
    <b className={`rounded-lg px-2 text-sm font-semibold text-ink ${color}`}>{word}</b>
  );
  return (
    <Row
      href={`/v/${id}`}
      name={name}
      detail={ended ?? (own.isOver ? waits : t('Your turn to play'))}
      end={end}
    />
  );
}

export function WaitingList({ own: { invites, matches, beaten } }: { own: Own }): ReactNode {
  return (
    <List title={t('Waiting for you')}>
      {[
        ...matches
          .filter(({ own }) => !own.isOver)
          .map((match) => <MatchRow key={match.id} {...match} />),
        ...invites.map(({ id, player }) => (
          <Row
            key={id}
            href={`/v/${id}`}
            name={<PlayerName address={player} />}
            detail={tIn('under the name of a player who does this', 'Challenges you')}
          />
        )),
        ...beaten.map(({ player, score, toBeat, at }) => (
          <Row
            key={at}
            href={`/p/${player}`}
            name={<PlayerName address={player} />}
            detail={tIn(
              'under the name of a player who did this',
              'Beat your shared {toBeat, number} with {score, number}',
              { toBeat, score },
            )}
          />
        )),
      ]}
    </List>
  );
}

export function PastLists({ own: { matches, rivals } }: { own: Own }): ReactNode {
  const past = matches.filter(({ own }) => own.isOver).sort((a, b) => b.changedAt - a.changedAt);
  return (
    <>
      <List title={t('Latest matches')}>
        {past.slice(0, RECENT).map((match) => (
          <MatchRow key={match.id} {...match} />
        ))}
      </List>
      <List title={t('Rivals')}>
        {rivals.map(({ player, won, lost }) => (
          <Row
            key={player}
            href={`/p/${player}`}
            name={<PlayerName address={player} />}
            detail={won > lost ? t('You lead') : won < lost ? t('They lead') : t('Tied')}
            end={
              <b className="text-xl font-bold whitespace-nowrap">{`${formatNumber(won)} – ${formatNumber(lost)}`}</b>
            }
          />
        ))}
      </List>
    </>
  );
}
