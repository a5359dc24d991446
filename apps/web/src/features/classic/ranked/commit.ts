import * as sdk from '@blokaz/sdk';
import type { Hex } from 'viem';
import { generatePrivateKey, privateKeyToAccount } from '../../../chain/wallets/signer.ts';
import { readWeeksBest } from './ownBest.ts';
import { changeCommitment, commitment } from './commitment.ts';
import { describeWeek } from './deliver.ts';
import { rankedGames } from './savedGames.ts';

/**
 * Commits the wallet's player to a new key, which is saved first. If an earlier try reached the chain after all, it is
 * used and nothing is sent.
 */
export async function commit(
  blokaz: sdk.Blokaz,
  wallet: sdk.Wallet,
  options: sdk.SendOptions,
): Promise<{ salt: Hex }> {
  const player = wallet.account.address;
  const before = commitment.get();
  const isRetry = before?.player === player;
  const privateKey = isRetry ? before.privateKey : generatePrivateKey();
  const key = privateKeyToAccount(privateKey).address;
  const seed = sdk.seedOfKey(key);
  if (!isRetry)
    commitment.update(() => ({ version: 1, player, privateKey, seed, dealt: 0, isOn: true }));

  const [found, best] = await Promise.all([
    isRetry && sdk.getSalt(blokaz, { player, key }),
    readWeeksBest(blokaz, player),
  ]);
  const week = await describeWeek(blokaz, best);
  rankedGames.update((games) => ({ ...games, week }));
  const salt = found || (await sdk.commitSeed(blokaz, wallet, { ...options, key })).salt;
  if (commitment.get()?.seed === seed) changeCommitment({ salt });
  return { salt };
}
