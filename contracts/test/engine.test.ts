// The engine and the contracts, side by side on a real chain.
import {
  arenaReplay,
  DeterministicRNG,
  GameSession,
  packMoves,
  playReplay,
  saltedDealSeed,
  verifyReplay,
  type Move,
} from '@blokaz/engine';
import { gameAbi, startGame, submitScore } from '@blokaz/sdk';
import { keccak256, toHex, zeroHash, type Hex } from 'viem';
import { readContract, simulateContract } from 'viem/actions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playArenaMessily, playBadly, playWell } from '../../packages/engine/test/bots.ts';
import { startWorld, type World } from '../../packages/sdk/test/world.ts';
import { readArtifact } from '../tools/forge.ts';

const harness = { ...readArtifact('ReplayHarness'), address: toHex(0x1234, { size: 20 }) };
let world: World;

beforeAll(async () => {
  world = await startWorld();
  await world.client.setCode({ address: harness.address, bytecode: harness.runtime });
});
afterAll(() => world.stop());

const revertOf = (error) => error.walk((cause) => cause.data?.errorName).data;
const packed = (moves: Move[]) => ({ packedMoves: packMoves(moves), moveCount: moves.length });

const ALTERATIONS: Record<
  string,
  (moves: Move[], at: number, rng: DeterministicRNG) => ReturnType<typeof packed>
> = {
  'another spot': (moves, at, rng) =>
    packed(moves.with(at, { ...moves[at]!, row: rng.nextInt(9), col: rng.nextInt(9) })),
  'off the right edge': (moves, at, rng) =>
    packed(moves.with(at, { ...moves[at]!, col: 9 + rng.nextInt(7) })),
  'off the bottom': (moves, at, rng) =>
    packed(moves.with(at, { ...moves[at]!, row: 9 + rng.nextInt(7) })),
  'slot 3': (moves, at, rng) =>
    packed(moves.with(at, { pieceIndex: 3, row: 15, col: 14 + rng.nextInt(2) })),
  'a slot used twice': (moves) =>
    packed(moves.with(1, { ...moves[1]!, pieceIndex: moves[0]!.pieceIndex })),
  'stray bits': (moves, _at, rng) => ({
    ...packed(moves),
    packedMoves: packMoves(moves).map((word) => word | (1n << BigInt(250 + rng.nextInt(6)))),
  }),
  'a word too many': (moves) => ({ ...packed(moves), packedMoves: [...packMoves(moves), 0n] }),
};

function generate(index: number) {
  const seed = BigInt(keccak256(toHex(index)));
  const session = new GameSession(seed);
  return index % 5 ? playBadly(session, seed) : playWell(session, 3 + (index % 197), 3);
}

/** The score, the index of the first illegal move, or `packing`. */
function contractsVerdict(seed: bigint, { packedMoves, moveCount }) {
  return readContract(world.client, {
    ...harness,
    functionName: 'play',
    args: [seed, packedMoves, moveCount],
  }).then(
    (end) => ({ score: Number(end!['score']) }),
    (error) =>
      revertOf(error).errorName === 'IllegalMove'
        ? { illegal: Number(revertOf(error).args[0]) }
        : /StrayBits|WrongWordCount/.test(revertOf(error).errorName) && 'packing',
  );
}

test('1,000 generated games score alike, and an altered copy of each gets the same verdict', async () => {
  const alterations = Object.entries(ALTERATIONS);
  for (let index = 0; index < 1000; index++) {
    const { dealSeed: seed, moveHistory, score } = generate(index);
    expect(await contractsVerdict(seed, packed(moveHistory)), `game ${index}`).toEqual({ score });

    const rng = new DeterministicRNG(seed);
    const [name, alter] = alterations[index % alterations.length]!;
    const altered = alter(moveHistory, rng.nextInt(moveHistory.length), rng);
    const found = await contractsVerdict(seed, altered);
    const verdict = verifyReplay({ seed, ...altered, finalScore: found['score'] ?? -1 });
    const expected = verdict.valid
      ? { score: verdict.score }
      : 'moveIndex' in verdict
        ? { illegal: verdict.moveIndex }
        : verdict.error;
    expect(found, `game ${index}, ${name}`).toEqual(expected);
  }
});

test('submitScore takes only the true game, from its player, once', async () => {
  const seed = world.nextSeed();
  const { gameId, salt } = await startGame(world.blokaz, world.wallet(1), { seed });
  const { moveHistory: moves, score } = playWell(new GameSession(saltedDealSeed(seed, salt)), 60);
  const submit = (change = {}) => {
    const game = { player: 1, seed, score, ...packed(moves), ...change };
    return simulateContract(world.client, {
      address: world.addresses.BlokzGame,
      abi: gameAbi,
      functionName: 'submitScore',
      account: world.accounts[game.player]!,
      args: [gameId, game.seed as Hex, game.packedMoves, game.score, game.moveCount, zeroHash],
    }).then(
      () => 'accepted',
      (error) => revertOf(error).errorName,
    );
  };

  expect(await submit()).toBe('accepted');
  expect(await submit({ score: score + 1 })).toBe('WrongScore');
  expect(await submit(packed(moves.slice(0, -1)))).toBe('WrongScore');
  expect(await submit({ moveCount: 80 })).toBe('WrongWordCount');
  expect(await submit(packed(moves.with(1, moves[0]!)))).toBe('IllegalMove');
  expect(await submit({ seed: world.nextSeed() })).toBe('WrongSeed');
  expect(await submit({ player: 2 })).toBe('NotYourGame');
  await submitScore(world.blokaz, world.wallet(1), { gameId, seed, moves, score });
  expect(await submit()).toBe('GameNotActive');
});

test('150 Arena games with missing, short and illegal turns score the same in both', async () => {
  for (let seed = 1n; seed <= 150n; seed++) {
    const { deal, turns } = playArenaMessily(seed, 10 + Number(seed % 21n));
    const { score, piecesPlaced } = playReplay(arenaReplay(deal, turns));
    const args = [deal, turns];
    expect(
      await readContract(world.client, { ...harness, functionName: 'playArena', args }),
      `Seed ${seed}`,
    ).toEqual([score, piecesPlaced].map(BigInt));
  }
});
