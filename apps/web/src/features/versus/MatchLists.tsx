// A player's own matches, challenges and rivals.
import type * as api from '@blokaz/api';
import { ChevronRight, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { formatNumber } from '../../platform/format.ts';
import { RowLink } from '../../platform/ui/Page.tsx';
import { SideName } from './SideName.tsx';

type Own = api.AnswerOf<typeof api.listOwnMatches>;

const RECENT = 5;
const OUTCOMES = {
  won: ['Won', 'bg-green-400'],
  lost: ['Lost', 'bg-rose-300'],
  drawn: ['Draw', 'bg-slate-300'],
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
      {end ?? <ChevronRight size={20} className="text-muted" />}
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
      Your challenge
    </span>
  );
  const gain = change && change.after - change.before;
  const ended =
    outcome &&
    [
      `${formatNumber(own.score)} to ${formatNumber(opponent!.score)}`,
      gain === undefined ? !isRated && 'Unrated' : `${gain < 0 ? '−' : '+'}${Math.abs(gain)}`,
    ]
      .filter(Boolean)
      .join(' · ');
  const waits = opponent
    ? 'They have not finished'
    : canJoin
      ? 'Nobody has played it yet'
      : 'Nobody played it';
  const [word, color] = outcome ? OUTCOMES[outcome] : [];
  const end = word && (
    <b className={`rounded-lg px-2 text-sm font-semibold text-ink ${color}`}>{word}</b>
  );
  return (
    <Row
      href={`/v/${id}`}
      name={name}
      detail={ended ?? (own.isOver ? waits : 'Your turn to play')}
      end={end}
    />
  );
}

export function WaitingList({ own: { invites, matches, beaten } }: { own: Own }): ReactNode {
  return (
    <List title="Waiting for you">
      {[
        ...matches
          .filter(({ own }) => !own.isOver)
          .map((match) => <MatchRow key={match.id} {...match} />),
        ...invites.map(({ id, player }) => (
          <Row
            key={id}
            href={`/v/${id}`}
            name={<PlayerName address={player} />}
            detail="Challenges you"
          />
        )),
        ...beaten.map(({ player, score, toBeat, at }) => (
          <Row
            key={at}
            href={`/p/${player}`}
            name={<PlayerName address={player} />}
            detail={`Beat your shared ${formatNumber(toBeat)} with ${formatNumber(score)}`}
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
      <List title="Latest matches">
        {past.slice(0, RECENT).map((match) => (
          <MatchRow key={match.id} {...match} />
        ))}
      </List>
      <List title="Rivals">
        {rivals.map(({ player, won, lost }) => (
          <Row
            key={player}
            href={`/p/${player}`}
            name={<PlayerName address={player} />}
            detail={won > lost ? 'You lead' : won < lost ? 'They lead' : 'Tied'}
            end={<b className="text-xl font-bold whitespace-nowrap">{`${won} – ${lost}`}</b>}
          />
        ))}
      </List>
    </>
  );
}
