import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { formatNumber } from '../../../platform/format.ts';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import { Empty } from '../../../platform/ui/states.tsx';
import { Accuracy, EVIDENCE, hasFigure } from '../../coach/Accuracy.tsx';
import { countOf } from './english.ts';
import { RuleButton, type Reported, type Ruling } from './rulings.tsx';
import { GameSanctions, hideLabelOf } from './Sanctions.tsx';

export function SubjectLink({ kind, target }: Pick<Ruling, 'kind' | 'target'>): ReactNode {
  const path = { tournament: 't', game: 'g' }[kind as string];
  return (
    <Link href={`/${path ?? 'p'}/${target}`} className="link">
      {path
        ? `${kind} ${target}`
        : ({ organiser: 'an organiser', program: 'a player' }[kind as string] ??
          `a player’s ${kind}`)}
    </Link>
  );
}

function Report({
  kind,
  target,
  player,
  words,
  picture,
  game,
  count,
  reasons,
}: Reported): ReactNode {
  return (
    <Card>
      <p className="font-semibold">
        {countOf(count, 'report')} of <SubjectLink kind={kind} target={target} />
      </p>
      <PlayerName address={player} />
      {(picture || words.length > 0) && (
        <div className="flex gap-3 rounded-xl bg-well p-3">
          {picture && (
            <img
              src={picture}
              alt="Its picture"
              referrerPolicy="no-referrer"
              className="size-16 shrink-0 rounded-lg object-cover"
            />
          )}
          <p
            dir="auto"
            className="min-w-0 overflow-hidden text-sm wrap-anywhere whitespace-pre-line"
          >
            {words.join('\n')}
          </p>
        </div>
      )}
      {game && (
        <>
          <p className="flex flex-wrap items-center gap-x-3">
            <span className="font-semibold">{formatNumber(game.score)}</span>
            <Accuracy review={game.review} />
            <Link href={`/g/${target}`} className="link text-sm">
              Watch the replay
            </Link>
          </p>
          {hasFigure(game.review) && <p className="text-xs text-muted">{EVIDENCE}</p>}
        </>
      )}
      {reasons.map((reason) => (
        <p key={reason} className="overflow-hidden text-sm wrap-anywhere text-muted">
          “<bdi>{reason}</bdi>”
        </p>
      ))}
      {game && (
        <div className="-mx-4 -my-2">
          <Fold title="Strike or ban">
            <GameSanctions id={BigInt(target)} />
          </Fold>
        </div>
      )}
      <div className="flex gap-3">
        <RuleButton ruling={{ action: 'dismiss', kind, target }}>Dismiss</RuleButton>
        <RuleButton look="danger" ruling={{ action: 'hide', kind, target }}>
          {game ? hideLabelOf(BigInt(target)) : 'Hide'}
        </RuleButton>
      </div>
    </Card>
  );
}

export function Queue({ queue }: { queue: Reported[] }): ReactNode {
  if (queue.length === 0) return <Empty icon={Inbox} title="No report is waiting" />;
  return queue.map((report) => <Report key={`${report.kind}:${report.target}`} {...report} />);
}
