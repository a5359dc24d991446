// Plays a match against its dealer: keeps the open turn's moves, runs its clock, and sends it until it has arrived.
import type { Match } from '@blokaz/api';
import { MATCH_TURNS, matchReplay, type Move } from '@blokaz/engine';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createFollower, type GameState } from '../../game/play/state.ts';
import { endedRuns } from '../../game/runs/endedRuns.ts';
import { readMoves, scriptOf, writeMoves } from '../../game/runs/script.ts';
import { versus } from '../../game/runs/savedVersus.ts';
import { claimFrame } from '../../platform/inTurn.ts';

const RETRY_MS = 1000;
/** Long enough to see that no piece fits. */
const STUCK_MS = 900;
const SEND_MS = 30;
const PASSING = ['server-down', 'server-error', 'rate-limit', 'busy'];

/** The server, or this device. Each call is safe to repeat, and gives the match as it then stands. */
export interface Dealer {
  read(): Promise<Match>;
  deal(): Promise<Match>;
  play(turn: number, moves: Move[], deal: boolean): Promise<Match>;
  leave(): Promise<Match>;
}

export interface MatchState {
  match: Match;
  /** The open turn's moves. */
  moves: Move[];
  /** The player's board after those moves. */
  game: GameState;
  /** When the open turn ends, in unix milliseconds by this device's clock. */
  endsAt?: number;
  isSending: boolean;
  /** The dealer is not answering, or has refused. */
  fault?: Error;
  /** The last turn was not taken as it was played here. */
  surprise?: 'late' | 'elsewhere';
}

export interface MatchDriver {
  store: StoreApi<MatchState>;
  move(move: Move): void;
  /** Asks for the next trio. */
  resume(): void;
  /** Leaves the match, once any turn that is on its way has arrived. */
  leave(): void;
  /** Reads what the opponent has done since. */
  refresh(): Promise<void>;
  /** Starts the clock, and returns a function that stops everything. */
  run(): () => void;
}

const progressOf = ({ turns, trios, isOver }: Match): number =>
  turns.length + trios.length + (isOver ? 2 * MATCH_TURNS : 0);

function savedMovesOf({ id, turns, msLeft }: Match): Move[] {
  const { open } = versus.get();
  return msLeft !== undefined && open?.id === id && open.turn === turns.length
    ? readMoves(open.moves)
    : [];
}

export const isStuck = ({ tray, fits }: GameState): boolean =>
  tray.some(Boolean) && !fits.includes(true);

/** Saves the open turn, or counts a match that has ended since this device last played it. */
function save({ match: { id, trios, turns, isOver }, moves }: MatchState): void {
  const changedAt = Date.now();
  if (!isOver && trios.length > 0)
    versus.update((saved) => ({
      ...saved,
      open: { id, turn: turns.length, moves: writeMoves(moves), changedAt },
    }));
  if (!isOver || versus.get().open?.id !== id) return;
  const match = matchReplay(trios, turns);
  if (match.moves.length > 0)
    endedRuns.update(({ all }) => ({ version: 1, all: [...all, { id, match, changedAt }] }));
  versus.update((saved) => ({ ...saved, open: undefined }));
}

/** @param at When `first` was read. */
export function createMatchDriver(dealer: Dealer, first: Match, at: number): MatchDriver {
  const follow = createFollower();

  function played(match: Match, moves: Move[]): Pick<MatchState, 'match' | 'moves' | 'game'> {
    const script = scriptOf(matchReplay(match.trios, match.turns));
    const game = follow({ ...script, moves: script.moves + writeMoves(moves) });
    // A match never ends early, even when no piece fits.
    return { match, moves, game: game.isOver ? { ...game, isOver: false } : game };
  }

  const opened = (match: Match, readAt: number): Omit<MatchState, 'isSending'> => ({
    ...played(match, savedMovesOf(match)),
    endsAt: match.msLeft === undefined ? undefined : readAt + match.msLeft,
  });

  const store = createStore<MatchState>(() => ({ ...opened(first, at), isSending: false }));
  let sending = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function change(state: Partial<MatchState>): void {
    const next = { ...store.getState(), ...state };
    if (!state.isSending) save(next);
    store.setState(next);
    clearTimeout(timer);
    const { endsAt, moves, isSending } = next;
    if (isStopped || isSending || endsAt === undefined) return;
    // A moment later, so that the frame which shows the third move has nothing else to do.
    if (moves.length === 3) return void (timer = setTimeout(sendTurn, SEND_MS, true));
    // If time runs out with no move made, the player is away, and no more clocks are started.
    if (isStuck(next.game)) timer = setTimeout(() => sendTurn(true), STUCK_MS);
    else timer = setTimeout(() => sendTurn(moves.length > 0), endsAt - Date.now());
  }

  async function ask(
    request: () => Promise<Match>,
    onAnswer?: (match: Match) => Partial<MatchState>,
  ): Promise<void> {
    if (store.getState().isSending) return;
    change({ isSending: true });
    while (!isStopped) {
      try {
        const match = await request();
        const done = { isSending: false, fault: undefined, surprise: undefined };
        return change({ ...opened(match, Date.now()), ...done, ...onAnswer?.(match) });
      } catch (error) {
        const fault = error as Error & { code?: string };
        if (!PASSING.includes(fault.code!))
          return change({ fault, isSending: false, endsAt: undefined });
        store.setState({ fault });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  function sendTurn(deal: boolean): void {
    const { match, moves } = store.getState();
    const turn = match.turns.length;
    claimFrame();
    sending = ask(
      () => dealer.play(turn, moves, deal),
      ({ turns }) => {
        const taken = writeMoves(turns[turn] ?? []);
        return taken === writeMoves(moves) ? {} : { surprise: taken ? 'elsewhere' : 'late' };
      },
    );
  }

  return {
    store,
    move(move) {
      const { match, moves, endsAt, isSending } = store.getState();
      if (endsAt !== undefined && !isSending) change(played(match, [...moves, move]));
    },
    resume: () => void ask(dealer.deal),
    leave: () => void sending.then(() => void (store.getState().match.isOver || ask(dealer.leave))),
    async refresh() {
      const match = await dealer.read().catch(() => undefined);
      const now = store.getState();
      if (match && !now.isSending && progressOf(match) >= progressOf(now.match))
        change(opened(match, Date.now()));
    },
    run() {
      isStopped = false;
      change({});
      return () => {
        isStopped = true;
        clearTimeout(timer);
      };
    },
  };
}
