import type { Address } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import type { Duel } from '../duels/duel.ts';
import { listDuels } from '../duels/listDuels.ts';
import { duelStageOf } from '../duels/stage.ts';
import { getChainTime } from '../getChainTime.ts';
import { readOpen, type Bookmark } from '../paging.ts';
import { listTokens } from '../tokens/getTokens.ts';
import { decidedAt } from '../tournaments/stage.ts';
import type { Tournament } from '../tournaments/tournament.ts';
import { getCredit, type Claim } from './getClaims.ts';
import { listDues, type Due } from './getDues.ts';

type Purse = Pick<Claim, 'ledger' | 'token'>;

/** Where `getUnsettled` got to. It is plain JSON, for the caller to save and pass to the next call. */
export interface Bookmarks {
  tournaments: Bookmark;
  duels: Bookmark;
  purses: Purse[];
}

export interface Unsettled {
  /** The player's tournaments that are unfinished, ended recently, or still owe them something. */
  tournaments: Tournament[];
  /** The prizes and refunds that `claim` would credit. */
  dues: Due[];
  /** What is credited already, whatever contests it came from. */
  credits: (Purse & { amount: bigint })[];
  /** The player's duels that are not over. */
  duels: Duel[];
  bookmarks: Bookmarks;
}

const START: Bookmark = { count: 0, open: [] };
/** A tournament is still read for this long after it is decided, so that a stale read cannot hide its prize. */
const MARGIN_SECONDS = 3600;

function isWorthWatching(tournament: Tournament, now: number): boolean {
  const { status, canFinalize, terms } = tournament;
  const decided = decidedAt(tournament);
  // An Arena with no money may never be scored, and can owe nothing.
  if (decided === Infinity) return now < terms.endTime + MARGIN_SECONDS;
  return (status === 'open' && !canFinalize) || now < decided + MARGIN_SECONDS;
}

async function readCredits(
  blokaz: Blokaz,
  player: Address,
  known: Purse[],
): Promise<Unsettled['credits']> {
  const read = (purses: Purse[]): Promise<Unsettled['credits']> =>
    Promise.all(
      purses.map(async (purse) => ({
        ...purse,
        amount: await getCredit(blokaz, { ...purse, player }),
      })),
    );
  const listed = (['BlokzGame', 'BlokzDuel'] as const).map(async (ledger) =>
    (await listTokens(blokaz, ledger)).map(({ token }) => ({ ledger, token })),
  );
  const [credits, ...purses] = await Promise.all([read(known), ...listed]);
  return JSON.stringify(purses.flat()) === JSON.stringify(known) ? credits : read(purses.flat());
}

/**
 * All that a player has at stake or can claim. Pass the `bookmarks` from the previous call, and it takes one round
 * of reads however long the player's history is.
 */
export async function getUnsettled(
  blokaz: Blokaz,
  { player, bookmarks }: { player: Address; bookmarks?: Bookmarks },
): Promise<Unsettled> {
  const now = getChainTime(blokaz);
  const [tournaments, duels, credits] = await Promise.all([
    readOpen(
      bookmarks?.tournaments ?? START,
      (cursor) => listDues(blokaz, player, cursor),
      async ({ tournament, amount }) => amount !== 0n || isWorthWatching(tournament, await now),
    ),
    readOpen(
      bookmarks?.duels ?? START,
      (cursor) => listDuels(blokaz, { list: 'own', player, cursor }),
      async (duel) => {
        const earlier = (await now) - MARGIN_SECONDS;
        const stage = duelStageOf(duel, player, earlier);
        if (stage === 'unjoined' || stage === 'unstarted') return duel.stake > 0n;
        if (stage === 'reveal') return duel.stake > 0n || earlier <= duel.deadline;
        return !['won', 'lost', 'repaid', 'refunded'].includes(stage);
      },
    ),
    readCredits(blokaz, player, bookmarks?.purses ?? []),
    now,
  ]);
  return {
    tournaments: tournaments.items.map(({ tournament }) => tournament),
    dues: tournaments.items.filter((due): due is Due => Boolean(due.amount)),
    credits: credits.filter(({ amount }) => amount > 0n),
    duels: duels.items,
    bookmarks: {
      tournaments: tournaments.bookmark,
      duels: duels.bookmark,
      purses: credits.map(({ ledger, token }) => ({ ledger, token })),
    },
  };
}
