// The storage slots that this step reads and writes. No struct member moved between versions 1 and 3.
import type { Address } from 'viem';
import { entrySlot, type Field } from '../storage.ts';

const GAMES = 0x897a8ec37aaeca6bd3fc0b548b536fd882f6c242ce47e2ac70bbbeb6320c9800n;
const TOURNAMENTS = 0xfc7d897bea24cd267e4e4e6a3ff37ae691365ebc51a63b51332f1cc763f5ed00n;
const DUELS = 0xfb43e1f4fce4e94f2144185cb13900ad5061556f56acbe53e8dd6d37281e9700n;
const STOPPAGES = 0x3dad0aff1dba69b092327fc1521b0c8aa08e21a99a11e08be5b7d0e05ef35e00n;
/** In `BlokzArena`, after the two slots of `EIP712`. */
const SCHEDULES = 2n;
const SEALS = 3n;

/** Each struct's members, with slots counted from the struct's first slot. */
const GAME = {
  format: { slot: 0n, offset: 168, bits: 8 },
  rulesVersion: { slot: 0n, offset: 176, bits: 8 },
  moveLimit: { slot: 0n, offset: 184, bits: 16 },
  score: { slot: 1n, bits: 32 },
  moveCount: { slot: 1n, offset: 32, bits: 16 },
  lastBlock: { slot: 1n, offset: 96, bits: 48 },
  seedHash: { slot: 2n },
};
const CONTEST = {
  entryFee: { slot: 1n },
  joinDeadline: { slot: 2n, offset: 64, bits: 64 },
  smallMaxPlayers: { slot: 2n, offset: 192, bits: 8 },
  status: { slot: 5n, offset: 160, bits: 8 },
  smallOpenGames: { slot: 5n, offset: 168, bits: 8 },
  sponsorship: { slot: 6n },
  fromWeeklyPool: { slot: 7n },
  players: { slot: 8n },
  parts: { slot: 9n },
  maxPlayers: { slot: 10n, bits: 16 },
  openGames: { slot: 10n, offset: 16, bits: 16 },
  awards: { slot: 15n },
  uncollected: { slot: 16n },
  wasSponsoredEarly: { slot: 18n, bits: 8 },
  wasPlayed: { slot: 18n, offset: 8, bits: 8 },
};
const PART = {
  attemptsUsed: { slot: 0n, offset: 16, bits: 8 },
  lastGameId: { slot: 0n, offset: 24, bits: 48 },
  earlierBestId: { slot: 0n, offset: 72, bits: 48 },
  row: { slot: 1n, bits: 16 },
  hasCollected: { slot: 1n, offset: 16, bits: 8 },
};
const AWARD = { place: { slot: 0n, bits: 16 }, prize: { slot: 0n, offset: 16, bits: 240 } };
const DUEL = {
  moveSeconds: { slot: 0n, offset: 32, bits: 32 },
  creatorRoot: { slot: 4n },
  opponentRoot: { slot: 7n },
};
/** In version 2, the same field holds the number of seats that have been opened. */
const SCHEDULE = { unopened: { slot: 0n, offset: 144, bits: 16 } };

type Fields<Struct> = Record<keyof Struct, Field>;

function placeAt<Struct extends Record<string, Field>>(
  first: bigint,
  struct: Struct,
): Fields<Struct> {
  return Object.fromEntries(
    Object.entries(struct).map(([name, field]) => [name, { ...field, slot: first + field.slot }]),
  ) as Fields<Struct>;
}

export const STATUS = { open: 1n, settled: 2n };
export const TOURNAMENT_COUNT: Field = { slot: TOURNAMENTS };
export const PAUSES = STOPPAGES;

export type Contest = Fields<typeof CONTEST>;

export const gameAt = (id: bigint): Fields<typeof GAME> => placeAt(entrySlot(GAMES + 1n, id), GAME);

export const contestAt = (id: bigint): Contest => placeAt(entrySlot(TOURNAMENTS + 1n, id), CONTEST);

export const partAt = ({ parts }: Contest, player: bigint): Fields<typeof PART> =>
  placeAt(entrySlot(parts.slot, player), PART);

export const awardAt = ({ awards }: Contest, score: bigint): Fields<typeof AWARD> =>
  placeAt(entrySlot(awards.slot, score), AWARD);

export const duelAt = (id: bigint): Fields<typeof DUEL> => placeAt(entrySlot(DUELS + 1n, id), DUEL);

export const scheduleAt = (id: bigint): Fields<typeof SCHEDULE> =>
  placeAt(entrySlot(SCHEDULES, id), SCHEDULE);

export const isSeatedAt = (id: bigint, player: Address): Field => ({
  slot: entrySlot(entrySlot(SEALS, id), player),
  offset: 240,
  bits: 8,
});

export const DUEL_COUNT: Field = { slot: DUELS };

export const isRootUsedAt = (root: bigint): Field => ({ slot: entrySlot(DUELS + 3n, root) });

export const delistingsAt = (token: Address): bigint => entrySlot(STOPPAGES + 1n, token);
