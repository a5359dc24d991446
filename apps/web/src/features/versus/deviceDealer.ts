// An unrated match against a program, dealt on this device.
import type { Match } from '@blokaz/api';
import {
  dealTable,
  DeterministicRNG,
  MATCH_TURNS,
  matchReplay,
  packTurn,
  playReplay,
  playTable,
  PROGRAMS,
  tableHash,
  TURN_SECONDS,
  unpackTurn,
  type Move,
} from '@blokaz/engine';
import * as v from 'valibot';
import { hexSchema, randomHex32 } from '../../platform/storage/hex.ts';
import { personal } from '../../platform/storage/personal.ts';
import type { Dealer } from './matchDriver.ts';

/** It stands where a match's id does, so that `/v/program` is this match's address. */
export const DEVICE_ID = 'program';
const FIRST_PROGRAM = 3;

const schema = v.object({
  version: v.literal(1),
  seed: hexSchema,
  program: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PROGRAMS.length - 1)),
  turns: v.array(v.number()),
  isOpen: v.boolean(),
  hasLeft: v.boolean(),
});

type DeviceMatch = v.InferOutput<typeof schema>;

export const deviceMatch = personal('versus-program', v.nullable(schema), null);

/** Nobody waits for this player, so a turn's clock starts again after a reload. */
export function toMatch({ seed, program, turns: packed, isOpen, hasLeft }: DeviceMatch): Match {
  const all = dealTable(seed);
  const turns = packed.map(unpackTurn);
  const theirs = playTable(
    all.slice(0, turns.length),
    PROGRAMS[program]!,
    new DeterministicRNG(BigInt(tableHash(seed))),
  );
  const scoreOf = (some: Move[][]): number => playReplay(matchReplay(all, some)).score;
  const isOver = hasLeft || turns.length === MATCH_TURNS;
  const lead = hasLeft ? -1 : Math.sign(scoreOf(turns) - scoreOf(theirs));
  const isDealt = isOpen && !isOver;
  return {
    id: `${DEVICE_ID}-${seed.slice(2, 10)}`,
    player: '0x',
    isRated: false,
    seedHash: tableHash(seed),
    closesAt: 0,
    trios: all.slice(0, turns.length + Number(isDealt)),
    turns,
    msLeft: isDealt ? TURN_SECONDS * 1000 : undefined,
    isOver,
    hasLeft,
    outcome: isOver ? (['lost', 'drawn', 'won'] as const)[lead + 1] : undefined,
    opponent: {
      program,
      rating: PROGRAMS[program]!.rating,
      turns: theirs,
      score: scoreOf(theirs),
      isOver: true,
    },
    others: [],
  };
}

/** Starts a match against the same program, or after a win or a loss, against the next one up or down. */
export function startDeviceMatch(isRematch: boolean): void {
  deviceMatch.update((last) => {
    const step =
      last && !isRematch ? { won: 1, lost: -1, drawn: 0 }[toMatch(last).outcome ?? 'drawn'] : 0;
    const program = Math.max(
      0,
      Math.min(PROGRAMS.length - 1, (last?.program ?? FIRST_PROGRAM) + step),
    );
    return { version: 1, seed: randomHex32(), program, turns: [], isOpen: true, hasLeft: false };
  });
}

async function change(make: (match: DeviceMatch) => Partial<DeviceMatch>): Promise<Match> {
  deviceMatch.update((match) => ({ ...match!, ...make(match!) }));
  return toMatch(deviceMatch.get()!);
}

export const deviceDealer: Dealer = {
  read: () => change(() => ({})),
  deal: () => change(() => ({ isOpen: true })),
  play: (turn, moves, isOpen) =>
    change(({ turns }) =>
      turn === turns.length ? { turns: [...turns, packTurn(moves)], isOpen } : {},
    ),
  leave: () => change(() => ({ hasLeft: true })),
};
