import { parseAbi, type Address } from 'viem';
import type { State } from '../../state.ts';
import { readEvents } from '../logs.ts';
import { storageOf } from '../storage.ts';
import { isSeatedAt, scheduleAt } from './layout.ts';

const EVENTS = parseAbi([
  'event TurnsSealed(uint256 indexed id, uint8 round, address[] players, bytes32[] hashes)',
  'event SeatOpened(uint256 indexed id, address indexed player)',
]);
const LEAVING = parseAbi(['event TournamentLeft(uint256 indexed id, address indexed player)']);

/**
 * In version 2 an Arena counts its opened seats. In version 3 it counts the seats that have sealed a turn and are
 * not opened yet, and a player who has left has no seat in it.
 */
export function migrateArenas(state: State, arena: Address, game: Address): void {
  const unopened = new Map<bigint, Set<Address>>();
  for (const { eventName, args } of readEvents(state, arena, EVENTS)) {
    const seats = unopened.get(args.id) ?? new Set();
    unopened.set(args.id, seats);
    if (eventName === 'SeatOpened') seats.delete(args.player);
    else for (const player of args.players) seats.add(player);
  }
  for (const { args } of readEvents(state, game, LEAVING)) {
    // A chain of version 1 has no Arena yet.
    if (arena.toLowerCase() in state.accounts)
      storageOf(state, arena).write(isSeatedAt(args.id, args.player), 0n);
    unopened.get(args.id)?.delete(args.player);
  }
  for (const [id, { size }] of unopened)
    storageOf(state, arena).write(scheduleAt(id).unopened, BigInt(size));
}
