// Migrates tournaments' storage. Version 2 stores a tournament in one of two layouts, "small" or `Cup`. Version 3
// uses the `Cup` layout for all of them.
import { parseAbi, type Address } from 'viem';
import type { State } from '../../state.ts';
import { readEvents } from '../logs.ts';
import { itemSlot, storageOf, type Storage } from '../storage.ts';
import {
  awardAt,
  contestAt,
  gameAt,
  partAt,
  STATUS,
  TOURNAMENT_COUNT,
  type Contest,
} from './layout.ts';

const EVENTS = parseAbi([
  'event TournamentSponsored(uint256 indexed id, address indexed sponsor, uint256 amount)',
  'event PrizeAwarded(uint256 indexed id, address indexed player, uint256 amount)',
]);
/** A small tournament has three paid places, which are also those that earn a trophy. */
const PLACES = 3;

function playersOf(storage: Storage, { players }: Contest): bigint[] {
  return Array.from({ length: Number(storage.read(players)) }, (_, row) =>
    storage.read({ slot: itemSlot(players.slot, BigInt(row)) }),
  );
}

function bestScoreOf(storage: Storage, contest: Contest, player: bigint): bigint {
  const part = partAt(contest, player);
  const last = storage.read(gameAt(storage.read(part.lastGameId)).score);
  const earlier = storage.read(gameAt(storage.read(part.earlierBestId)).score);
  return last > earlier ? last : earlier;
}

function moveIntoCup(storage: Storage, contest: Contest): void {
  storage.write(contest.maxPlayers, storage.read(contest.smallMaxPlayers));
  storage.write(contest.openGames, storage.read(contest.smallOpenGames));
  storage.write(contest.smallMaxPlayers, 0n);
  storage.write(contest.smallOpenGames, 0n);
}

/** A small tournament stores no places, since version 2 computes them on demand. Version 3 needs them stored. */
function recordPlaces(storage: Storage, contest: Contest): void {
  const scores = playersOf(storage, contest).map((player) => bestScoreOf(storage, contest, player));
  for (const score of scores) {
    const place = 1 + scores.filter((other) => other > score).length;
    if (score > 0n && place <= PLACES) storage.write(awardAt(contest, score).place, BigInt(place));
  }
}

/** A small tournament credited every prize when it was settled, so mark the prize as collected. */
function recordPrize(storage: Storage, contest: Contest, player: bigint, prize: bigint): void {
  storage.write(awardAt(contest, bestScoreOf(storage, contest, player)).prize, prize);
  storage.write(partAt(contest, player).hasCollected, 1n);
}

/**
 * Stores each entrant's row, which leaving needs and version 1 never wrote. It also stores whether any game was
 * played, which decides whether a referee's window opens.
 */
function recordEntrants(storage: Storage, contest: Contest): void {
  for (const [row, player] of playersOf(storage, contest).entries()) {
    const part = partAt(contest, player);
    storage.write(part.row, BigInt(row));
    if (storage.read(part.attemptsUsed) > 0n) storage.write(contest.wasPlayed, 1n);
  }
}

export function migrateTournaments(state: State, game: Address): void {
  const storage = storageOf(state, game);
  const smallIds = new Set<bigint>();
  for (let id = 1n; id <= storage.read(TOURNAMENT_COUNT); id++) {
    const contest = contestAt(id);
    const status = storage.read(contest.status);
    if (status === STATUS.open) recordEntrants(storage, contest);
    if (storage.read(contest.smallMaxPlayers) === 0n) continue;
    smallIds.add(id);
    moveIntoCup(storage, contest);
    if (status === STATUS.settled) recordPlaces(storage, contest);
  }

  for (const { eventName, args, time } of readEvents(state, game, EVENTS)) {
    const contest = contestAt(args.id);
    if (eventName === 'PrizeAwarded') {
      if (smallIds.has(args.id)) recordPrize(storage, contest, BigInt(args.player), args.amount);
      continue;
    }
    // A sponsorship counts as early even if a game came before it. At worst, that turns a doubtful case into a refund.
    if (time <= storage.read(contest.joinDeadline)) storage.write(contest.wasSponsoredEarly, 1n);
  }
}
