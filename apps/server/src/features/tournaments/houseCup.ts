// The house cup is a weekly tournament that an operator runs, free and open to all. Nothing marks it but its terms.
import * as api from '@blokaz/api';
import { and, asc, eq, gt, inArray, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import { isHiddenSeries } from '../../db/marks.ts';
import { tournaments } from '../../db/schema/indexer.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Settings } from '../../settings.ts';
import type { Context } from '../feature.ts';

/** Whether a tournament is an operator's, and open to all. */
export const isOfHouse = ({ operators }: Settings): SQL =>
  and(inArray(tournaments.creator, operators), isNull(tournaments.inviteSigner))!;

export const houseCupRoute = ({ db, index, settings }: Context): Handler =>
  handle(api.getHouseCup, async () => {
    const { time, isLive } = index.status();
    const { id, firstId, repeatsAt, status, joinDeadline, startTime, state } = tournaments;
    const rows = await db
      .select({ state })
      .from(tournaments)
      .where(
        and(
          isOfHouse(settings),
          or(isNotNull(repeatsAt), gt(id, firstId)),
          eq(status, 'open'),
          gt(joinDeadline, time),
          sql`not ${isHiddenSeries(firstId)}`,
        ),
      )
      .orderBy(asc(startTime));
    const next = rows.find((row) => row.state.terms.entryFee === 0n)?.state;
    // An index that is behind does not know the time.
    if (!next || !isLive) return { now: time };
    const { name, startTime: start, joinDeadline: deadline } = next.terms;
    return { now: time, cup: { id: next.id, name, startTime: start, joinDeadline: deadline } };
  });
