import { isServerGame, sendingWeekOf } from '@blokaz/api';
import { classicDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { connectNetwork } from '../../../chain/reading/connection.ts';
import { refresh } from '../../../chain/reading/queries.ts';
import { privateKeyToAccount } from '../../../chain/wallets/signer.ts';
import { readMoves } from '../../../game/runs/script.ts';
import { currentPerson } from '../../../platform/storage/personal.ts';
import { toast } from '../../../platform/toasts.ts';
import { t } from '../../../platform/words.ts';
import { classicSlot } from '../slot.ts';
import { commitment, isRanked, type Commitment } from './commitment.ts';
import { readWeeksBest } from './ownBest.ts';
import {
  findUnsent,
  findWeeksBest,
  rankedGames,
  type RankedGame,
  type RankedGames,
} from './savedGames.ts';

interface Verdict {
  outcome: RankedGame['outcome'];
  gameId?: bigint;
  week?: RankedGames['week'];
}

export async function describeWeek(blokaz: sdk.Blokaz, best: number): Promise<Verdict['week']> {
  const now = await sdk.getChainTime(blokaz);
  const left = (sendingWeekOf(now) + 1) * sdk.WEEK_SECONDS - now;
  return { best, endsAt: Date.now() + left * 1000 };
}

const toPlayed = (
  { player }: Commitment,
  { number, moves, score }: RankedGame,
): sdk.PlayedGame => ({
  player,
  number,
  moves: readMoves(moves),
  score,
});

/** Whether the chain lacks the commitment, as after its block was dropped. */
async function isLost(
  blokaz: sdk.Blokaz,
  { player, privateKey, salt }: Commitment,
): Promise<boolean> {
  const key = privateKeyToAccount(privateKey).address;
  const read = async (): Promise<boolean> => (await sdk.getSalt(blokaz, { player, key })) !== salt;
  return sdk.readPastLag(blokaz, read, Boolean);
}

async function askServer(
  blokaz: sdk.Blokaz,
  dealer: Commitment,
  game: RankedGame,
): Promise<Verdict> {
  try {
    const key = privateKeyToAccount(dealer.privateKey);
    const { gameId, best } = await sdk.sendGame(blokaz, key, toPlayed(dealer, game));
    const outcome = gameId === undefined ? 'lower' : 'counted';
    return { outcome, gameId, week: await describeWeek(blokaz, best) };
  } catch (cause) {
    const { code } = sdk.explainError(cause);
    if (code === 'hidden') return { outcome: 'banned' };
    if (code === 'nonce-taken') return { outcome: 'used' };
    const isDoubted = code === 'not-found' || code === 'illegal-move';
    if (isDoubted && (await isLost(blokaz, dealer))) return { outcome: 'lost' };
    throw cause;
  }
}

/** With no server, a best has no outcome until its player has submitted it. */
async function askChain(
  blokaz: sdk.Blokaz,
  dealer: Commitment,
  game: RankedGame,
): Promise<Verdict> {
  if (await isLost(blokaz, dealer)) return { outcome: 'lost' };
  const gameId = await sdk.getGameOfDeal(blokaz, BigInt(game.deal));
  const best = await readWeeksBest(blokaz, dealer.player);
  const week = await describeWeek(blokaz, best);
  if (gameId !== 0n) return { outcome: 'counted', gameId, week };
  return { outcome: game.score > best ? undefined : 'lower', week };
}

function settle({ id }: RankedGame, { outcome, gameId, week }: Verdict): void {
  if (!outcome) return;
  const run = classicSlot().get();
  if (gameId && run?.id === id) classicSlot().apply(run, 'record', { gameId: String(gameId) });
  const rankedAt = gameId && isServerGame(gameId) ? Date.now() : undefined;
  rankedGames.update((games) => ({
    ...games,
    week: week ?? games.week,
    all: games.all.map((game) => (game.id === id ? { ...game, outcome, rankedAt } : game)),
  }));
}

/** Finds out what becomes of each unsent game. It opens no prompt. */
export async function deliverGames(connect = connectNetwork): Promise<'no-server' | undefined> {
  const person = currentPerson.getState();
  const dealer = commitment.get();
  const unsent = findUnsent(rankedGames.get());
  if (!isRanked(dealer) || unsent.length === 0) return undefined;
  const blokaz = await connect();
  for (const game of unsent) {
    if (classicDealSeed(dealer.seed, dealer.salt, game.number) !== BigInt(game.deal)) {
      settle(game, { outcome: 'lost' });
      continue;
    }
    const verdict = await (blokaz.server ? askServer : askChain)(blokaz, dealer, game);
    // Somebody else has begun to play meanwhile. The game is sent again when its player is back.
    if (person !== currentPerson.getState()) return undefined;
    settle(game, verdict);
    if (verdict.outcome === 'counted') void refresh();
    if (verdict.outcome === 'lost') {
      commitment.update(() => null);
      toast(t('The network dropped the start of your ranked games. Start them again.'));
    }
  }
  return blokaz.server ? undefined : 'no-server';
}

/** Has the contract check a game, from whichever wallet is connected. */
export async function submitGame(
  blokaz: sdk.Blokaz,
  wallet: sdk.Wallet,
  { game, ...options }: { game: RankedGame } & sdk.SendOptions,
): Promise<void> {
  const dealer = commitment.get()!;
  const signed = await sdk.signGame(
    blokaz,
    privateKeyToAccount(dealer.privateKey),
    toPlayed(dealer, game),
  );
  const { gameId } = await sdk.recordGame(blokaz, wallet, { ...options, game: signed });
  const week = await describeWeek(blokaz, Math.max(game.score, findWeeksBest(rankedGames.get())));
  if (commitment.get()?.seed === dealer.seed) settle(game, { outcome: 'counted', gameId, week });
}
