// An Arena's entrants, who send each turn to their server, and seal it themselves if that is late.
import { arenaReplay, packTurn, playReplay } from '@blokaz/engine';
import { firstFit } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import type { LocalAccount } from 'viem';
import { insist, keyOf, type Crowd, type Device } from './players.ts';

/** A key seals its own turn from this many seconds before the deadline, as the app's does. */
const OWN_SECONDS = 3;

/** Plays every round. Gives the score of the turns that were sealed, and how many were not. */
export async function playSeat(crowd: Crowd, device: Device, arena: sdk.Arena, slot: number) {
  const { blokaz, wallet } = device;
  const { world } = crowd;
  const key = keyOf(device);
  const player = wallet.account.address;
  const { tournamentId } = arena;
  // The clock and the judge are outside the faults.
  const until = async (time: number) => {
    while ((await sdk.getChainTime(world.blokaz)) < time) await setTimeout(700);
  };
  const isSealed = async (round: number) =>
    (await sdk.getSeals(world.blokaz, arena, [player]))[0]!.rounds.includes(round);
  const deal = [] as bigint[];
  const played = [] as number[];
  const turns = [] as sdk.SignedTurn[];

  for (let round = 0; round < arena.rounds; round++) {
    const { dealAt, sealBy } = sdk.roundTimesOf(arena, round);
    await until(dealAt);
    deal.push(
      (await insist(crowd, () => sdk.fetchDeal({ ...blokaz, server: undefined }, arena, round)))
        .dealSeed,
    );
    const { grid, currentPieces } = playReplay(arenaReplay(deal, played));
    const moves = packTurn(firstFit(slot)(grid, currentPieces));
    const body = await sdk.signTurn(key.account as LocalAccount, arena, {
      round,
      player,
      moves,
      salt: world.nextSeed(),
    });
    void sdk.askServer(blokaz, `arenas/${tournamentId}/turns`, { body }).catch(() => undefined);
    await until(sealBy - OWN_SECONDS);
    if (!(await isSealed(round)))
      void sdk.sealTurns(blokaz, key, { arena, turns: [body] }).catch(() => undefined);
    await until(sealBy + 1);
    const isCounted = await isSealed(round);
    played.push(isCounted ? moves : 0);
    if (isCounted) turns.push(body);
  }
  await until(sdk.roundTimesOf(arena, arena.rounds).dealAt);
  await crowd.think(40);
  await insist(crowd, () => sdk.scoreArena(blokaz, key, { tournamentId, player, turns }));
  return {
    player,
    score: playReplay(arenaReplay(deal, played)).score,
    unsealed: arena.rounds - turns.length,
  };
}
