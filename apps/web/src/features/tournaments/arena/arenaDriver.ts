// Seals a player's Arena turns on the chain: through the server, or else directly, with their play key's CELO.
import * as api from '@blokaz/api';
import { packTurn, type Move } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import type { LocalAccount } from 'viem';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { DriverSetting } from '../../../game/runs/driver.ts';
import { randomHex32 } from '../../../platform/storage/hex.ts';
import type { Dealer } from './dealer.ts';
import { arenas, type SavedTurn } from './savedArenas.ts';

/** The gas to seal one turn. */
export const SEAL_GAS = 120_000n;
/**
 * Timings, in seconds.
 *
 * - `own`: if a turn is still unsealed this long before its deadline, a key with CELO seals the turn itself.
 * - `look`: between polls of the chain for seals.
 * - `resend`: between retries of a turn that is not sealed yet.
 * - `tell`: between retries of sending the server a turn that is already sealed.
 */
const WAIT = { own: 2, look: 0.35, resend: 0.6, tell: 5 };

export interface TurnsState {
  seals?: sdk.Seals;
  /** The round whose turn the server has refused, since another device sent one first. */
  takenRound?: number;
}

export interface ArenaDriver {
  store: StoreApi<TurnsState>;
  /** Saves the round's moves so far. `isLast` makes the turn final, so that it can be sent. */
  play(round: number, moves: Move[], isLast: boolean): void;
  /** Ends, sends and checks turns as they fall due. `now` is the chain's time. */
  tick(now: number, key: sdk.Wallet | undefined, canPay: boolean): void;
}

export function createArenaDriver(
  { blokaz, errands, player }: Omit<DriverSetting, 'slot'>,
  dealer: Dealer,
): ArenaDriver {
  const { arena, name, clock } = dealer;
  const store = createStore<TurnsState>(() => ({}));
  const own = (): SavedTurn[] =>
    (arenas.get().all[name]?.turns ?? []).filter((turn) => turn.player === player);
  const change = (round: number, to: (turn: SavedTurn) => Partial<SavedTurn>): void =>
    dealer.save(({ turns }) => {
      const isIt = (turn: SavedTurn): boolean => turn.round === round && turn.player === player;
      const turn = turns.find(isIt) ?? {
        round,
        player,
        moves: 0,
        salt: randomHex32(),
        isFinal: false,
        isTold: false,
      };
      return { turns: [...turns.filter((other) => !isIt(other)), { ...turn, ...to(turn) }] };
    });

  /** The earliest time at which each kind of work may run again. It is `Infinity` while that work is running. */
  const nextAt = new Map<string, number>();
  function every(seconds: number, what: string, work: () => Promise<unknown>): void {
    if (clock.now() < (nextAt.get(what) ?? -Infinity)) return;
    nextAt.set(what, Infinity);
    void work()
      .catch(() => undefined)
      .then(() => nextAt.set(what, clock.now() + seconds));
  }

  async function look(): Promise<void> {
    const [seals] = await sdk.getSeals(blokaz, arena, [player]);
    clock.observe(seals!.time);
    // Ignore an answer from a lagging node that is older than one already seen.
    if (seals!.time >= (store.getState().seals?.time ?? 0)) store.setState({ seals });
  }

  const sign = ({ round, moves, salt }: SavedTurn, key: sdk.Wallet): Promise<sdk.SignedTurn> =>
    sdk.signTurn(key.account as LocalAccount, arena, { round, player, moves, salt });

  /** The rounds that the server will not seal, or that could not be sent to it. */
  const unsealing = new Set<number>();
  async function tell(turn: SavedTurn, key: sdk.Wallet): Promise<void> {
    try {
      const input = { ...(await sign(turn, key)), id: arena.tournamentId };
      const { willSeal } = await sdk.callServer(blokaz, api.sendArenaTurn, input);
      change(turn.round, () => ({ isTold: true }));
      if (!willSeal) unsealing.add(turn.round);
    } catch (error) {
      if ((error as sdk.BlokazError).code === 'nonce-taken')
        store.setState({ takenRound: turn.round });
      else unsealing.add(turn.round);
    }
  }

  const seal = (turn: SavedTurn, key: sdk.Wallet): Promise<unknown> =>
    errands.run(`${player}:seal:${arena.tournamentId}:${turn.round}`, undefined, async (options) =>
      sdk.sealTurns(blokaz, key, { arena, turns: [await sign(turn, key)], ...options }),
    );

  function carry(turn: SavedTurn, now: number, key: sdk.Wallet, canPay: boolean): void {
    const { round } = turn;
    const { seals, takenRound } = store.getState();
    const { sealBy } = sdk.roundTimesOf(arena, round);
    const isSealed = seals?.rounds.includes(round);
    const isOpen = !isSealed && now < sealBy && takenRound !== round;
    // The server needs even a turn that it did not seal, to show it to others and to open it at the end.
    if (blokaz.server && !turn.isTold && (isOpen || isSealed))
      every(isOpen ? WAIT.resend : WAIT.tell, `tell ${round}`, () => tell(turn, key));
    const isOnOwn = !blokaz.server || unsealing.has(round) || now >= sealBy - WAIT.own;
    if (isOpen && isOnOwn && canPay) every(WAIT.resend, `seal ${round}`, () => seal(turn, key));
  }

  return {
    store,
    play(round, moves, isLast) {
      if (clock.now() >= sdk.roundTimesOf(arena, round).playBy) return;
      // Another tab may have finished the turn.
      change(round, ({ isFinal }) => (isFinal ? {} : { moves: packTurn(moves), isFinal: isLast }));
    },
    tick(now, key, canPay) {
      const { seals } = store.getState();
      let isUnsure =
        !seals || sdk.closedRoundsAt(arena, seals.time) < sdk.closedRoundsAt(arena, now);
      for (const turn of own()) {
        const { playBy, sealBy } = sdk.roundTimesOf(arena, turn.round);
        if (!turn.isFinal) {
          if (now >= playBy) change(turn.round, () => ({ isFinal: true }));
          continue;
        }
        isUnsure ||= !seals || (!seals.rounds.includes(turn.round) && seals.time <= sealBy);
        if (key && (!turn.isTold || now < sealBy)) carry(turn, now, key, canPay);
      }
      if (isUnsure) every(WAIT.look, 'look', look);
    },
  };
}
