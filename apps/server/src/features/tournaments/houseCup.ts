// The house cup is a weekly tournament that an operator runs, free and open to all. Nothing marks it but its terms.
import * as api from '@blokaz/api';
import { and, asc, eq, gt, inArray, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import { isHiddenSeries } from '../../db/marks.ts';
import { tournaments } from '../../db/schema/indexer.ts';
import { handle, type Handler } from '../../http/handler.ts';
import type { Settings } from '../../settings.ts';
import type { Context } from '../feature.ts';

/** A name cannot pass for this, since the quotes in one are escaped. */
export const isFree = sql<boolean>`${tournaments.state} like '%"entryFee":{"bigint":"0"}%'`;

/** Whether a tournament is an operator's, free and open to all. */
export const isOfHouse = ({ operators }: Settings): SQL =>
  and(inArray(tournaments.creator, operators), isFree, isNull(tournaments.inviteSigner))!;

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
      .orderBy(asc(startTime))
      .limit(1);
    const next = rows[0]?.state;
    // An index that is behind does not know the time.
    if (!next || !isLive) return { now: time };
    const { name, startTime: start, joinDeadline: deadline } = next.terms;
    return { now: time, cup: { id: next.id, name, startTime: start, joinDeadline: deadline } };
  });
