import { TOURNAMENT_LIMITS, type Token, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { PlayerName } from '../../player/PlayerName.tsx';
import { formatMoment, plural } from '@blokaz/look';
import { Card, Fold } from '../../ui/Page.tsx';
import { FORMATS } from './describe.ts';
import { Split } from './Split.tsx';

/** `hasPrizes` while prizes are still to be decided. After that the results say who won what. */
export function Terms({
  tournament,
  token,
  hasPrizes,
}: {
  tournament: Tournament;
  token: Token;
  hasPrizes: boolean;
}): ReactNode {
  const { terms, creator, prizePool, playerCount } = tournament;
  const scorers = Math.max(2, playerCount);
  const rows = {
    Format: `${FORMATS[terms.format].name}. ${FORMATS[terms.format].about}`,
    Games: `${plural(terms.attempts, 'attempt')} of ${plural(terms.moveLimit, 'move')}. The best counts.`,
    Starts: formatMoment(terms.startTime),
    'Join by': formatMoment(terms.joinDeadline),
    Ends: `${formatMoment(terms.endTime)}. A game under way gets ${TOURNAMENT_LIMITS.grace / 60} more minutes.`,
    Entry: terms.inviteSigner ? 'By invite link' : 'Open to anyone',
    Organiser: <PlayerName address={creator} />,
  };
  return (
    <>
      <Card title="The split">
        {prizePool > 0n && hasPrizes && (
          <>
            <Split pool={prizePool} scorers={scorers} token={token} />
            <p className="-mt-1 text-xs text-muted">
              If {scorers < 3 ? 'two players score' : 'three or more score'}, with no ties.
            </p>
          </>
        )}
        <p className="text-sm text-muted">
          The best three scores share the pool 50:25:15, and tied players share equally. The pool is
          90% of the entry fees, and all that is sponsored.
        </p>
      </Card>
      <Card title="Terms">
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 text-sm">
          {Object.entries(rows).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Fold title="What is guaranteed, and what is not">
        <ul className="grid list-disc gap-2 pl-5 text-sm text-slate-200">
          <li>The contract plays every move again and works out each score itself.</li>
          <li>The terms cannot change, and the organiser never holds the money.</li>
          <li>
            No other player can hold up your prize. With fewer than two players, or no score,
            everyone is refunded in full.
          </li>
          <li>
            Nothing proves that a person played. A program can score far more than most people.
          </li>
          <li>
            A score counts once it reaches Celo. If an outage lasts past the end and its extra
            minutes, an unsent score is lost.
          </li>
          <li>The contracts’ owner can upgrade them, so you trust the owner with the pool.</li>
        </ul>
      </Fold>
    </>
  );
}
