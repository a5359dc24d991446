import { TOURNAMENT_LIMITS, type Token, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { chainName } from '../../../chain/names/chainName.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { formatDuration, formatMoment } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import { t, tIn } from '../../../platform/words.ts';
import type { Gate } from '../about.ts';
import { toPercentages } from '../create/prizeTable.ts';
import { FORMATS, GATES } from '../describe.ts';
import { Split } from '../Split.tsx';

function describeSplit(shares?: readonly number[]): string {
  if (shares?.length === 1)
    return t('The best score takes the pool, and tied players share the places that they span.');
  const table = shares ?? TOURNAMENT_LIMITS.usualShares;
  const count = table.length;
  if (new Set(table).size === 1)
    return t(
      '{count, plural, other {The best # scores share the pool equally}}, and tied players share the places that they span.',
      { count },
    );
  return count <= 5
    ? t(
        '{count, plural, other {The best # scores share the pool as {percentages}}}, and tied players share the places that they span.',
        { count, percentages: toPercentages(table) },
      )
    : t(
        '{count, plural, other {The best # scores share the pool by the organiser’s table}}, and tied players share the places that they span.',
        { count },
      );
}

const explain = (label: string, explanation: string): string =>
  t('{label}. {explanation}', { label, explanation });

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
  const poolSource =
    terms.entryFee > 0n
      ? t('The pool is 90% of the entry fees, and all that is added to it.')
      : t('The pool is all that is added to it.');
  const rows = {
    [t('Format')]: explain(FORMATS[terms.format].name, FORMATS[terms.format].about),
    [t('Games')]: isArena
      ? t(
          'One game of {rounds, plural, one {# round} other {# rounds}}, {seconds, plural, one {# second} other {# seconds}} apart.',
          { rounds: terms.moveLimit / 3, seconds: terms.turnSeconds! },
        )
      : t(
          '{attempts, plural, one {# attempt} other {# attempts}} of {moves, plural, one {# move} other {# moves}}. The best counts.',
          { attempts: terms.attempts, moves: terms.moveLimit },
        ),
    [t('Starts')]: formatMoment(terms.startTime),
    [tIn('label of the last moment to join', 'Join by')]: formatMoment(terms.joinDeadline),
    [t('Ends')]: isArena
      ? formatMoment(terms.endTime)
      : t(
          '{date}. A game under way gets {count, plural, one {# more minute} other {# more minutes}}.',
          { date: formatMoment(terms.endTime), count: TOURNAMENT_LIMITS.grace / 60 },
        ),
    [tIn('who may join', 'Entry')]: gate
      ? explain(
          GATES[gate],
          t(
            'For that you trust Blokaz’s server, and the organiser, who can replace the gate with a link.',
          ),
        )
      : GATES[terms.inviteSigner ? 'invite' : 'open'],
    ...(terms.referee && {
      [t('Referee')]: rich(
        '{name} can set any score to zero, with a public reason, for {duration} after play. Prizes wait for that.',
        {
          name: <PlayerName address={terms.referee} />,
          duration: formatDuration(terms.reviewSeconds!),
        },
      ),
    }),
    [t('Organiser')]: <PlayerName address={creator} />,
  };
  return (
    <>
      <Card title={tIn('how the prize pool is shared', 'The split')}>
        {prizePool > 0n && hasPrizes && (
          <>
            <Split pool={prizePool} scorers={scorers} shares={terms.prizeShares} token={token} />
            <p className="-mt-1 text-xs text-muted">
              {scorers < places
                ? t(
                    'If {count, plural, one {# player scores} other {# players score}}, with no ties.',
                    { count: scorers },
                  )
                : t(
                    'If at least {count, plural, one {# player scores} other {# players score}}, with no ties.',
                    { count: places },
                  )}
            </p>
          </>
        )}
        <p className="text-sm text-muted">
          {terms.entryFee === 0n && prizePool === 0n
            ? t('It has no prize money. Any that is added goes to the best scores.')
            : `${describeSplit(terms.prizeShares)} ${poolSource}`}
        </p>
      </Card>
      <Card title={tIn('the rules of one tournament', 'Terms')}>
        <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-4 gap-y-2 text-sm">
          {Object.entries(rows).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Fold title={t('What is guaranteed, and what is not')}>
        <ul className="grid list-disc gap-2 ps-5 text-sm text-slate-200">
          <li>
            {t('Every move is played again on {chain}, which works out each score.', {
              chain: chainName(),
            })}
          </li>
          <li>{t('The terms cannot change, and the organiser never holds the money.')}</li>
          {terms.referee && (
            <li>
              {t(
                'The referee decides whose score counts. Neither they nor the organiser can join or get a struck prize back, but they could favour a friend or another account of their own.',
              )}
            </li>
          )}
          <li>
            {t(
              'No other player can hold up your prize. With fewer than two players, or no score, everyone is refunded in full.',
            )}
          </li>
          <li>
            {t(
              'Nothing proves that a person played. A program can score far more than most people.',
            )}
          </li>
          <li>
            {isArena
              ? t(
                  'A turn counts only if it is saved on the network in its own round, so an outage costs the turns that it spans. The pieces come from drand, a public beacon. If that stops for a week, everyone is refunded.',
                )
              : t(
                  'A score counts once it reaches the network. If an outage lasts past the end and its extra minutes, an unsent score is lost.',
                )}
          </li>
          <li>
            {t(
              'Blokaz’s owner can change the rules that hold the pool, so you trust the owner with it.',
            )}
          </li>
        </ul>
      </Fold>
    </>
  );
}
