// What a request or the passing of time does to one game. Everything here is pure.
import {
  dealTable,
  MATCH_TURNS,
  matchReplay,
  packTurn,
  playReplay,
  ReplayError,
  TURN_SECONDS,
  unpackTurn,
  type Move,
} from '@blokaz/engine';
import { DAY } from '@blokaz/look';
import type { MatchRow, TableRow } from '../../db/schema/versus.ts';
import { refusal } from '../../http/refusal.ts';

export const TURN_MS = TURN_SECONDS * 1000;
/** A turn that arrives this much late still counts, to allow for the network. */
const GRACE_MS = 3000;
/** A match must be finished this long after its first trio, so that nobody keeps its racers waiting longer. */
const LAPSE_MS = DAY * 1000;

export const isOver = ({ lapsesAt }: MatchRow): boolean => lapsesAt === null;

/** A challenge that was opened or joined, and never played, is no game. */
export const hasBegun = ({ turns, dealtAt }: MatchRow): boolean =>
  turns.length > 0 || dealtAt !== null;

export const movesOf = ({ turns }: MatchRow): Move[][] => turns.map(unpackTurn);

function withTurn(game: MatchRow, moves: Move[], ms: number, now: number): MatchRow {
  const turns = [...game.turns, packTurn(moves)];
  const lapsesAt = turns.length < MATCH_TURNS ? game.lapsesAt : null;
  return { ...game, turns, times: [...game.times, ms], dealtAt: null, lapsesAt, changedAt: now };
}

/** The game as time has left it: a late turn is empty, and a game that has run out of its day is lost. */
export function asOf(game: MatchRow, now: number): MatchRow {
  const { dealtAt } = game;
  const isLate = dealtAt !== null && now > dealtAt + TURN_MS + GRACE_MS;
  const later = isLate ? withTurn(game, [], TURN_MS, dealtAt + TURN_MS) : game;
  return later.lapsesAt !== null && now > later.lapsesAt ? leave(later, later.lapsesAt) : later;
}

export function deal(game: MatchRow, now: number): MatchRow {
  if (isOver(game) || game.dealtAt !== null) return game;
  const lapsesAt = hasBegun(game) ? game.lapsesAt : now + LAPSE_MS;
  return { ...game, dealtAt: now, lapsesAt, changedAt: now };
}

export function play(
  game: MatchRow,
  { seed }: TableRow,
  turn: number,
  moves: Move[],
  now: number,
): MatchRow {
  if (turn < game.turns.length || isOver(game)) return game;
  if (turn > game.turns.length || game.dealtAt === null) throw refusal('too-early.turn', { turn });
  try {
    const trios = dealTable(seed).slice(0, turn + 1);
    const { score } = playReplay(matchReplay(trios, [...movesOf(game), moves]));
    return { ...withTurn(game, moves, now - game.dealtAt, now), score };
  } catch (error) {
    throw error instanceof ReplayError ? refusal('illegal-move', { detail: error.message }) : error;
  }
}

/** Whether a turn was taken as it was sent, just now. After any other, its player may be away. */
export const isFresh = (game: MatchRow, turn: number, moves: Move[], now: number): boolean =>
  game.turns.length === turn + 1 &&
  game.turns[turn] === packTurn(moves) &&
  now - game.changedAt < GRACE_MS;

export function leave(game: MatchRow, now: number): MatchRow {
  if (isOver(game)) return game;
  // A trio that has been seen counts as a turn, so that the game has begun.
  const ended = game.dealtAt === null ? game : withTurn(game, [], now - game.dealtAt, now);
  return { ...ended, lapsesAt: null, hasLeft: true, changedAt: now };
}

/** Whether someone sent a challenge, and let it close unplayed although this racer played it out. */
const hasForfeited = (sender: MatchRow, racer: MatchRow): boolean =>
  racer.opponentId === sender.id &&
  isOver(sender) &&
  !hasBegun(sender) &&
  isOver(racer) &&
  !racer.hasLeft;

/** A game's result against the one that it raced, once that is certain. */
export function outcomeOf(
  game: MatchRow,
  opponent?: MatchRow,
): 'won' | 'lost' | 'drawn' | undefined {
  if (!opponent || !isOver(game)) return undefined;
  if (hasForfeited(opponent, game)) return 'won';
  if (!hasBegun(game)) return hasForfeited(game, opponent) ? 'lost' : undefined;
  if (game.hasLeft && !(game.pool === 'challenge' && opponent.hasLeft)) return 'lost';
  if (!isOver(opponent) || !hasBegun(opponent)) return undefined;
  // In a rated match, a game that was left counts at the score that it had reached.
  if (game.pool === 'challenge' && opponent.hasLeft && !game.hasLeft) return 'won';
  return game.score === opponent.score ? 'drawn' : game.score > opponent.score ? 'won' : 'lost';
}
