import { playReplay, saltedDealSeed, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { appError } from '../../chain/appError.ts';
import { grantPlayKey, type KeyPurpose } from '../../chain/keys/playKeys.ts';
import { isUnderWay, type Errand } from '../../chain/sending/errands.ts';
import { isSilent, type Payer } from '../../chain/sending/payer.ts';
import { findKeyWallet } from '../../chain/wallets/keyWallet.ts';
import type { DriverSetting } from '../../game/runs/driver.ts';
import type { Run } from '../../game/runs/run.ts';
import { readDeal, readMoves, replayOf, writeDeal } from '../../game/runs/script.ts';
import { t } from '../../platform/words.ts';

/** The gas to start a game of typical length and submit its score. */
export const GAME_GAS = 400_000n;

/** A run's status on the chain. `dropped` means that the block that started it is no longer on the chain. */
export type Fate = 'open' | 'recorded' | 'struck' | 'abandoned' | 'dropped' | 'unknown';

const FATES: Record<sdk.Game['status'], Fate> = {
  active: 'open',
  submitted: 'recorded',
  rejected: 'struck',
  abandoned: 'abandoned',
  unknown: 'unknown',
};

interface Start extends Pick<Run, 'moveLimit' | 'attempt'> {
  label: string;
  /** The open game that the player has agreed to close. */
  mayClose?: bigint;
  /** The play key to sign with, or the purpose of one to authorise first. Used if it has fuel or the sponsor pays. */
  key?: sdk.Wallet | KeyPurpose;
}

/** If starting would close an open game, nothing is sent. `wouldClose` is then that game's id, to ask the player. */
export interface Started {
  wouldClose?: bigint;
}

/** What decides whether a finished game is submitted without asking. */
interface AutoSubmit {
  /** A key that signs with no prompt. With none, the player is always asked. */
  key?: sdk.Wallet;

  /** The contest takes no more scores. */
  isClosed: boolean;
}

/** Records a Replay game on the chain: one transaction commits to its deal, and another proves its score. */
export interface ProvedDriver {
  /** What the chain last showed. It is kept only in memory, since a later read may show that a lost game is back. */
  store: StoreApi<{ fate?: { runId: string; is: Fate }; openGameId?: bigint }>;
  /** The names of the driver's errands, for `useErrand`. */
  names: { start: string; submit: string };
  /** Updates the saved run to match the chain. It sends no transaction, and a failed read changes nothing. */
  sync(): Promise<void>;
  start(wallet: sdk.Wallet, start: Start): Promise<Errand<Started>>;
  /** @param wallet The player's, or their play key. */
  submit(wallet: sdk.Wallet): Promise<void>;

  /** Submits each finished game that can be, with no prompt, and syncs after each errand. Returns a function to stop. */
  run(terms: AutoSubmit): () => void;
}

export function createProvedDriver(
  { blokaz, errands, slot, player }: DriverSetting,
  tournamentId?: bigint,
): ProvedDriver {
  const store: ProvedDriver['store'] = createStore(() => ({}));
  const names = {
    start: `start:${tournamentId ?? 'ranked'}`,
    submit: `submit:${tournamentId ?? 'ranked'}`,
  };
  const startTopic = `${player}:${names.start}`;
  const submitTopic = `${player}:${names.submit}`;
  const business = tournamentId === undefined ? {} : { entry: { tournamentId } };
  /** The id of an open game that is known not to belong to the waiting run, so that it is not fetched again. */
  let stranger: bigint | undefined;

  /** Clears old start and submit errors. They no longer apply once a game starts, is resubmitted or is recorded. */
  const clearErrors = (): void =>
    errands.clear((_errand, topic) => topic === startTopic || topic === submitTopic);

  function begin(run: Run, { gameId, salt }: sdk.StartedGame): void {
    const deal = writeDeal(saltedDealSeed(run.seed!, salt));
    if (slot.apply(run, 'start', { gameId: String(gameId), deal })) clearErrors();
  }

  /** Reads the id of the player's open game, or 0. If that game belongs to the waiting run, the run begins. */
  async function readOpenGame(): Promise<bigint> {
    if (tournamentId === undefined) return 0n;
    const { openGameId } = await sdk.getSeat(blokaz, { tournamentId, player });
    const waiting = slot.waiting();
    if (waiting && openGameId !== 0n && openGameId !== stranger) {
      const game = await sdk.getGame(blokaz, openGameId);
      if (game?.seedHash === seedHash(waiting.seed!, player))
        begin(waiting, { gameId: game.id, salt: game.salt });
      else if (game) stranger = openGameId;
    }
    store.setState({ openGameId });
    return openGameId;
  }

  async function readFate(run: Run): Promise<Fate> {
    const game = await sdk.getGame(blokaz, BigInt(run.gameId!));
    const isOurs =
      game?.player === player && saltedDealSeed(run.seed!, game.salt) === readDeal(run);
    return isOurs ? FATES[game.status] : 'dropped';
  }

  async function followFate(): Promise<void> {
    const run = slot.get();
    if (!run?.gameId) return;
    const known = store.getState().fate;
    const isDoubtful = (fate: Fate): boolean =>
      fate === 'open'
        ? slot.get()?.status === 'recorded'
        : fate === 'dropped' && (known?.runId !== run.id || known.is !== fate);
    const is = await sdk.readPastLag(blokaz, () => readFate(run), isDoubtful);

    if (is === 'open') slot.apply(run, 'reopen');
    if ((is === 'recorded' || is === 'struck') && slot.apply(run, 'record')) clearErrors();
    if (slot.get()?.id === run.id) store.setState({ fate: { runId: run.id, is } });
  }

  async function authorize(
    wallet: sdk.Wallet,
    purpose: KeyPurpose,
    payer: Payer,
  ): Promise<sdk.Wallet> {
    const grant = await grantPlayKey(blokaz, purpose);
    await payer.send(wallet, (options) =>
      sdk.authorizePlayKey(blokaz, wallet, { ...grant, ...options }),
    );
    return (await findKeyWallet(blokaz, grant.key))!;
  }

  /** Throws if the player could not pay to record a game. MiniPay is exempt, since it pays fees in a stablecoin. */
  async function checkFunds(wallet: sdk.Wallet): Promise<void> {
    if (wallet.key === 'minipay' || (await sdk.canPayFees(blokaz, player, GAME_GAS))) return;
    throw appError('no-funds.game');
  }

  async function start(
    wallet: sdk.Wallet,
    { label, mayClose, key, ...next }: Start,
    payer: Payer,
  ): Promise<Started> {
    const before = slot.get()?.id;
    const isFuelled =
      key && 'account' in key && (await sdk.canPayFees(blokaz, key.account.address, GAME_GAS));
    const [open, refusal] = await Promise.all([
      readOpenGame(),
      isFuelled ? undefined : payer.ask(player, business),
    ]);
    if (slot.get()?.id !== before) return {};
    // A guest cannot play without the sponsor, so fail now, before asking them to close a game.
    if (refusal && isSilent(wallet)) throw refusal;
    if (open !== 0n && open !== mayClose) return { wouldClose: open };

    let signer = wallet;
    if (key && !refusal) signer = 'account' in key ? key : await authorize(wallet, key, payer);
    await payer.send(signer, async (options) => {
      if (signer === wallet && !options.relay) await checkFunds(wallet);
      const run = slot.commit(next);
      const asked = { ...options, label, player, seed: run.seed! };
      begin(
        run,
        await sdk.startTournamentGame(blokaz, signer, {
          ...asked,
          tournamentId: tournamentId!,
          attempt: run.attempt!,
        }),
      );
    });
    return {};
  }

  async function sync(): Promise<void> {
    await Promise.allSettled([readOpenGame(), followFate()]);
  }

  const scoreOf = (run: Run): number => playReplay(replayOf(run), run.moveLimit).score;
  const errandOf = (topic: string): Errand | undefined => errands.store.getState()[topic];

  async function submit(wallet: sdk.Wallet): Promise<void> {
    const run = slot.get()!;
    const ending = errands.run(submitTopic, t('Submit score'), (_options, payer) => {
      if (!isSilent(wallet)) void payer.ask(player, business);
      return payer.send(wallet, (options) =>
        sdk.submitScore(blokaz, wallet, {
          ...options,
          tournamentId,
          gameId: BigInt(run.gameId!),
          seed: run.seed!,
          moves: readMoves(run.moves),
          score: scoreOf(run),
        }),
      );
    });
    clearErrors();
    const { stage, hash } = await ending;
    if (stage === 'done') slot.apply(run, 'record', { hash });
  }

  function isDue({ key, isClosed }: AutoSubmit): boolean {
    const run = slot.get();
    // Submit automatically only once. After a failure, retrying is up to the player.
    if (run?.status !== 'finished' || errandOf(submitTopic)) return false;
    const { fate } = store.getState();
    const isLost = fate?.runId === run.id && fate.is !== 'open';
    return Boolean(key) && !isClosed && !isLost && run.moves !== '';
  }

  function run(terms: AutoSubmit): () => void {
    function submitIfDue(): void {
      if (isDue(terms) && !isUnderWay(errandOf(startTopic))) void submit(terms.key!);
    }
    const stops = [
      slot.store.subscribe(submitIfDue),
      store.subscribe(submitIfDue),
      errands.store.subscribe((now, before) => {
        // Sync when an errand ends, because one that was resumed after a reload has no caller awaiting its result.
        const hasEnded = (topic: string): boolean =>
          isUnderWay(before[topic]) && !isUnderWay(now[topic]);
        if (hasEnded(startTopic) || hasEnded(submitTopic)) void sync();
        submitIfDue();
      }),
    ];
    submitIfDue();
    return () => stops.forEach((stop) => stop());
  }

  return {
    store,
    names,
    sync,
    start: (wallet, asked) =>
      errands.run(startTopic, asked.label, (_options, payer) => start(wallet, asked, payer)),
    submit,
    run,
  };
}
