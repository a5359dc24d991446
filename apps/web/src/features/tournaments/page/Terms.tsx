import { TOURNAMENT_LIMITS, type Token, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { chainName } from '../../../chain/names/chainName.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { formatDuration, formatMoment } from '../../../platform/format.ts';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import type { Gate } from '../about.ts';
import { toPercentages } from '../create/prizeTable.ts';
import { FORMATS, GATES } from '../describe.ts';
import { Split } from '../Split.tsx';

function describeSplit(shares?: readonly number[]): string {
  if (shares?.length === 1) return 'The best score takes the pool';
  const table = shares ?? TOURNAMENT_LIMITS.usualShares;
  const how =
    new Set(table).size === 1
      ? 'equally'
      : table.length <= 5
        ? `as ${toPercentages(table)}`
        : 'by the organiser’s table';
  return `The best ${table.length} scores share the pool ${how}`;
}

/** `hasPrizes` is true while the prizes are undecided. After that, the results say who won what. */
export function Terms({
  tournament,
  token,
  hasPrizes,
  canFill,
  gate,
}: {
  tournament: Tournament;
  token: Token;
  hasPrizes: boolean;
  canFill: boolean;
  gate?: Gate;
}): ReactNode {
  const { terms, creator, prizePool, playerCount } = tournament;
  const places = (terms.prizeShares ?? TOURNAMENT_LIMITS.usualShares).length;
  // A free tournament's pool does not depend on entrants, so show the whole prize table while it can still fill.
  const scorers = Math.min(
    places,
    terms.entryFee === 0n && canFill ? terms.maxPlayers : Math.max(2, playerCount),
  );
  const isArena = terms.format === 'arena';
  const rows = {
    Format: `${FORMATS[terms.format].name}. ${FORMATS[terms.format].about}`,
    Games: isArena
      ? `One game of ${terms.moveLimit / 3} rounds, ${terms.turnSeconds} seconds apart.`
      : `${plural(terms.attempts, 'attempt')} of ${plural(terms.moveLimit, 'move')}. The best counts.`,
    Starts: formatMoment(terms.startTime),
    'Join by': formatMoment(terms.joinDeadline),
    Ends: isArena
      ? formatMoment(terms.endTime)
      : `${formatMoment(terms.endTime)}. A game under way gets ${TOURNAMENT_LIMITS.grace / 60} more minutes.`,
    Entry: gate
      ? `${GATES[gate]}. For that you trust Blokaz’s server, and the organiser, who can replace the gate with a link.`
      : GATES[terms.inviteSigner ? 'invite' : 'open'],
    ...(terms.referee && {
      Referee: (
        <>
          <PlayerName address={terms.referee} />
          {` can set any score to zero, with a public reason, for ${formatDuration(terms.reviewSeconds!)} after play. Prizes wait for that.`}
        </>
      ),
    }),
    Organiser: <PlayerName address={creator} />,
  };
  return (
    <>
      <Card title="The split">
        {prizePool > 0n && hasPrizes && (
          <>
            <Split pool={prizePool} scorers={scorers} shares={terms.prizeShares} token={token} />
            <p className="-mt-1 text-xs text-muted">
              {`If ${scorers < places ? `${scorers} players score` : `at least ${plural(places, 'player')} ${places === 1 ? 'scores' : 'score'}`}, with no ties.`}
            </p>
          </>
        )}
        <p className="text-sm text-muted">
          {terms.entryFee === 0n && prizePool === 0n
            ? 'It has no prize money. Any that is added goes to the best scores.'
            : `${describeSplit(terms.prizeShares)}, and tied players share the places that they span. The pool is ${terms.entryFee > 0n ? '90% of the entry fees, and ' : ''}all that is added to it.`}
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
          <li>Every move is played again on {chainName()}, which works out each score.</li>
          <li>The terms cannot change, and the organiser never holds the money.</li>
          {terms.referee && (
            <li>
              The referee decides whose score counts. Neither they nor the organiser can join or get
              a struck prize back, but they could favour a friend or another account of their own.
            </li>
          )}
          <li>
            No other player can hold up your prize. With fewer than two players, or no score,
            everyone is refunded in full.
          </li>
          <li>
            Nothing proves that a person played. A program can score far more than most people.
          </li>
          <li>
            {isArena
              ? 'A turn counts only if it is saved on the network in its own round, so an outage costs the turns that it spans. The pieces come from drand, a public beacon. If that stops for a week, everyone is refunded.'
              : 'A score counts once it reaches the network. If an outage lasts past the end and its extra minutes, an unsent score is lost.'}
          </li>
          <li>
            Blokaz’s owner can change the rules that hold the pool, so you trust the owner with it.
          </li>
        </ul>
      </Fold>
    </>
  );
}
