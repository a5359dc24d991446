import { liveDealSeed, playReplay } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { appError } from '../../../chain/appError.ts';
import { isSilent } from '../../../chain/sending/payer.ts';
import type { DriverSetting } from '../../../game/runs/driver.ts';
import type { Run } from '../../../game/runs/run.ts';
import { readMoves, replayOf, writeDeal, writeMoves } from '../../../game/runs/script.ts';
import { toHex32, type Hex } from '../../../platform/storage/hex.ts';
import { toast } from '../../../platform/toasts.ts';
import { t } from '../../../platform/words.ts';

const TRIO = 3;
const DIGITS_PER_MOVE = 3;

const REDEALT = t(
  'The network changed its last block, so play goes on from your last recorded turn.',
);
const CAUGHT_UP = t('Picked up from your last recorded turn.');

/** How many blocks to wait before the next step, by the last step's result. `idle` means that the player is to move. */
const RESTS = { again: 0, soon: 0.2, idle: 5, failed: 2, over: Infinity };

type Next = keyof typeof RESTS;

interface LiveState {
  /** Why the last step failed. It is retried automatically, unless that would open a prompt: then `isHalted` is set. */
  problem?: sdk.BlokazError;
  isHalted?: boolean;
  /** When the trio in play was dealt, in unix seconds. */
  dealtAt?: number;
  /** Set when a run was ended from outside: its turn `expired`, or the chain `dropped` the block that started it. */
  lost?: { runId: string; how: 'expired' | 'dropped' };
}

/** Keeps a Live game in step with the chain, which deals each trio, records each turn, and wins any disagreement. */
export interface LiveDriver {
  store: StoreApi<LiveState>;
  /** The names of the driver's errands, for `useErrand`. */
  names: { start: string; turn: string };
  /** Starts the loop that syncs the run and sends turns. With no wallet it only syncs. Returns a function to stop. */
  play(wallet: sdk.Wallet | undefined): () => void;
  /** Adopts the seat's open game as this device's run, whichever device or tab started it. */
  notice(seat: sdk.Seat): void;
  start(wallet: sdk.Wallet, attempt: number, label: string): Promise<void>;
  /** Runs the next step at once, even if an error has halted the loop. */
  retry(): void;
}

const countMoves = (run: Run): number => run.moves.length / DIGITS_PER_MOVE;

export function createLiveDriver(
  { blokaz, errands, slot, player }: DriverSetting,
  { id: tournamentId, moveLimit }: { id: bigint; moveLimit: number },
): LiveDriver {
  const store = createStore<LiveState>(() => ({}));
  const names = { start: `start:${tournamentId}`, turn: `turn:${tournamentId}` };
  /** The run's moves up to the last turn that this device sent, cached so that they need not be fetched again. */
  let sent: { runId: string; moves: string; hash: Hex } | undefined;
  let wake: (() => void) | undefined;

  function adopt(gameId: bigint, attempt: number): void {
    const run = slot.get();
    const isDropped =
      store.getState().lost?.how === 'dropped' && store.getState().lost?.runId === run?.id;
    const isNewer = run?.gameId !== String(gameId) && attempt > (run?.attempt ?? 0);
    if (isNewer || isDropped) slot.begin({ deal: [], gameId: String(gameId), moveLimit, attempt });
  }

  /** Reads the game's current turn. It retries an answer that is older than what this device has already seen. */
  function readTurn(run: Run): Promise<{ turn: sdk.LiveTurn; dealtAt: number } | null> {
    const gameId = BigInt(run.gameId!);
    const sentCount = sent?.runId === run.id ? sent.moves.length / DIGITS_PER_MOVE : 0;
    const known = Math.max(sentCount, (run.deal.length - 1) * TRIO);
    return sdk.readPastLag(
      blokaz,
      async () => {
        const [turn, game] = await Promise.all([
          sdk.getLiveTurn(blokaz, gameId),
          sdk.getGame(blokaz, gameId),
        ]);
        return turn && game?.player === player ? { turn, dealtAt: game.updatedAt } : null;
      },
      (found) =>
        !found ||
        (found.turn.state === 'ready' &&
          (found.turn.moveCount < known || run.status === 'recorded')),
    );
  }

  /**
   * Reads the `banked` moves that the chain has recorded, and their deal, with the next trio's `seed` added if it is
   * given. Undefined if the node is lagging.
   */
  async function readBanked(
    run: Run,
    banked: number,
    seed?: Hex,
  ): Promise<Pick<Run, 'moves' | 'deal'> | undefined> {
    const replay = (await sdk.getReplay(blokaz, BigInt(run.gameId!)))?.replay;
    if (replay?.moves.length !== banked) return undefined;
    const played = [writeDeal(replay.deal)].flat().slice(0, Math.ceil(banked / TRIO));
    return { moves: writeMoves(replay.moves), deal: seed ? [...played, seed] : played };
  }

  async function sendTurn(
    run: Run,
    banked: number,
    blockHash: Hex,
    wallet?: sdk.Wallet,
  ): Promise<Next> {
    // A turn of fewer than three moves ends the game, so send one only after the run has ended.
    const moves = readMoves(run.moves).slice(banked, banked + TRIO);
    if (!wallet || (moves.length < TRIO && run.status === 'playing')) return 'idle';

    const { stage, error, hash } = await errands.run(
      `${player}:${names.turn}`,
      undefined,
      (_options, payer) => {
        if (!isSilent(wallet)) void payer.ask(player, { entry: { tournamentId } });
        return payer.send(wallet, (options) =>
          sdk.playTurn(blokaz, wallet, {
            ...options,
            gameId: BigInt(run.gameId!),
            blockHash,
            moves,
          }),
        );
      },
    );
    if (stage === 'failed') throw error ?? appError('stopped.turn');
    if (hash)
      sent = { runId: run.id, moves: run.moves.slice(0, (banked + TRIO) * DIGITS_PER_MOVE), hash };
    return hash ? 'again' : 'soon';
  }

  /**
   * Does one thing to bring the run and the chain into agreement. It starts from the saved run, so a reload is safe.
   */
  async function step(wallet: sdk.Wallet | undefined): Promise<Next> {
    const before = slot.get();
    if (!before?.gameId || store.getState().lost?.runId === before.id) return 'over';
    const found = await readTurn(before);
    const run = slot.get();
    if (run?.id !== before.id || run.deal.length !== before.deal.length) return 'again';
    if (!found) {
      store.setState({ lost: { runId: run.id, how: 'dropped' } });
      return 'over';
    }

    const { turn, dealtAt } = found;
    const banked = turn.moveCount;
    const isLevel = countMoves(run) === banked && playReplay(replayOf(run)).score === turn.score;
    store.setState({ dealtAt });
    if (turn.state !== 'ready') {
      const change = isLevel
        ? { hash: sent?.runId === run.id ? sent.hash : undefined }
        : await readBanked(run, banked);
      if (!change) return 'soon';
      slot.apply(run, 'record', change);
      if (turn.state === 'expired') store.setState({ lost: { runId: run.id, how: 'expired' } });
      return 'over';
    }

    const seeds = [run.deal].flat();
    const trio = banked / TRIO;
    const seed = toHex32(liveDealSeed(turn.blockHash, BigInt(run.gameId!)));
    if (seeds[trio] === seed) {
      if (run.status === 'recorded') slot.apply(run, 'reopen');
      return sendTurn(run, banked, turn.blockHash, wallet);
    }
    const awaitsTrio = run.status === 'playing' && seeds.length === trio && isLevel;
    if (awaitsTrio && (banked === 0 || sent?.moves === run.moves)) {
      slot.apply(run, 'deal', { deal: [...seeds, seed] });
      return 'again';
    }
    const change = await readBanked(run, banked, seed);
    if (!change) return 'soon';
    sent = undefined;
    // If the player has ended the game, keep it ended. The next step then sends an empty turn, which closes it.
    const hasQuit = isLevel && seeds.length === trio && run.status !== 'playing';
    slot.apply(run, 'resume', change);
    if (hasQuit) slot.apply(run, 'end');
    if (!isLevel || seeds.length > trio) toast(seeds.length > trio ? REDEALT : CAUGHT_UP);
    return 'again';
  }

  /** Waits for the delay in `RESTS`, or less if there is a turn to send or a new run. */
  function rest(next: Next, since: Run | null): Promise<void> {
    const isDue = (run: Run | null): boolean =>
      run !== since &&
      !store.getState().isHalted &&
      (run?.id !== since?.id ||
        (next === 'idle' && (run?.status !== 'playing' || countMoves(run) % TRIO === 0)));
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer =
        next === 'over' ? undefined : setTimeout(end, sdk.blocksToMs(blokaz, RESTS[next]));
      const unsubscribe = slot.store.subscribe(({ value }) => isDue(value) && end());
      wake = end;
      if (next === 'over' && isDue(slot.get())) end();
    });
  }

  return {
    store,
    names,
    notice({ openGameId, attemptsUsed }) {
      if (openGameId === 0n) return;
      adopt(openGameId, attemptsUsed);
      // The run has ended here but is open on the chain, which may have dropped its last turn. Check again.
      if (slot.get()?.status === 'recorded') wake?.();
    },

    play(wallet) {
      let isStopped = false;
      void (async () => {
        store.setState({ isHalted: false });
        while (!isStopped) {
          const before = slot.get();
          let next: Next;
          try {
            next = await step(wallet);
            store.setState({ problem: undefined });
          } catch (cause) {
            const problem = sdk.explainError(cause);
            const isHalted = !(wallet && isSilent(wallet)) && problem.code !== 'offline';
            store.setState({ problem, isHalted });
            next = isHalted ? 'over' : 'failed';
          }
          if (next !== 'again' && !isStopped)
            await rest(next, next === 'over' ? before : slot.get());
        }
      })();
      return () => {
        isStopped = true;
        wake?.();
      };
    },

    async start(wallet, attempt, label) {
      await errands.run(`${player}:${names.start}`, label, async (_options, payer) => {
        void payer.ask(player, { entry: { tournamentId } });
        const { gameId } = await payer.send(wallet, (options) =>
          sdk.startTournamentGame(blokaz, wallet, { ...options, tournamentId, player, attempt }),
        );
        adopt(gameId, attempt);
      });
    },

    retry() {
      store.setState({ problem: undefined, isHalted: false });
      wake?.();
    },
  };
}
