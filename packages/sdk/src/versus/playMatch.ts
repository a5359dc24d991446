import * as api from '@blokaz/api';
import { matchReplay, playReplay, type GameSession, type Move } from '@blokaz/engine';
import type { Blokaz } from '../blokaz.ts';
import { callServer } from '../server/callServer.ts';

export interface MatchPlayer {
  /** A session's token, from `signIn`. */
  token: string;
  /** Gives a turn's moves: up to three, for the pieces in `game.currentPieces`. It has 30 seconds. */
  chooseMoves(game: GameSession): readonly Move[] | Promise<readonly Move[]>;
  /** The match to play. By default it is a quick match, or the one that you have in play. */
  id?: string;
}

/** Plays a Versus match to its end, and gives it as it then stands. After an error, calling it again goes on. */
export async function playMatch(
  blokaz: Blokaz,
  { token, chooseMoves, ...asked }: MatchPlayer,
): Promise<api.Match> {
  const id = asked.id ?? (await callServer(blokaz, api.quickMatch, {}, token)).id;
  let match = await callServer(blokaz, api.dealTrio, { id }, token);
  while (!match.isOver) {
    const moves = [...(await chooseMoves(playReplay(matchReplay(match.trios, match.turns))))];
    const turn = { id, turn: match.turns.length, moves, deal: true };
    match = await callServer(blokaz, api.playMatchTurn, turn, token);
    if (!match.isOver && match.msLeft === undefined)
      match = await callServer(blokaz, api.dealTrio, { id }, token);
  }
  return match;
}
