import * as api from '@blokaz/api';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { findFriends } from '../people/friends.ts';
import { findBoard } from './board.ts';
import { closingOf, requireBegun } from './days.ts';
import { countTry, findFirstTries, findTries, type Try } from './tries.ts';

const MOST_FRIENDS = 100;

/** A try without its local date and UTC offset, which would show where its player lives. */
function toResult({
  player,
  score,
  moveCount,
  lines,
}: Try): api.AnswerOf<typeof api.sendDailyTry>['first'] {
  return { player, score, moveCount, lines };
}

export function dailyRoutes(db: Db): Handler[] {
  return [
    handle(api.sendDailyTry, async ({ date, ...sent }, { player }) => {
      const first = await countTry(db, { ...sent, player, date: date ?? sent.day });
      const all = await findFirstTries(db, await findFamily(db, [player]));
      return {
        first: toResult(first),
        played: all.map(({ day, date, score }) => ({ day, date, score })),
      };
    }),
    handle(api.getDaily, async ({ day, score }) => {
      requireBegun(day);
      return { ...(await findBoard(db, day, score)), closesAt: closingOf(day) };
    }),
    handle(api.getDailyFriends, async ({ day }, { player }) => {
      requireBegun(day);
      const [own] = await findFirstTries(db, await findFamily(db, [player]), day);
      const others = (await findFriends(db, player)).filter((friend) => friend !== player);
      const friends = await findTries(db, day, others, MOST_FRIENDS);
      return { own: own && toResult(own), friends: friends.map(toResult) };
    }),
  ];
}
