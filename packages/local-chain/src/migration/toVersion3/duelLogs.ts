import { parseAbi, parseAbiItem, type Address } from 'viem';
import type { State } from '../../state.ts';
import { encodeLog, readEvents, replaceLogs, type Replacements } from '../logs.ts';
import { storageOf, toWord } from '../storage.ts';
import { duelAt } from './layout.ts';

const OLD_EVENTS = parseAbi([
  'event DuelCreated(uint256 indexed id, address indexed creator, address indexed opponent, address token, uint256 stake)',
  'event DuelJoined(uint256 indexed id, address indexed player)',
  'event DuelClockSet(uint256 indexed id, uint32 moveSeconds)',
  'event DuelSeated(uint256 indexed id, uint8 side, address indexed player, bytes32 root)',
]);
const CREATED = parseAbiItem(
  'event DuelCreated(uint256 indexed id, address indexed creator, address indexed opponent, address token, uint256 stake, uint32 moveSeconds, bytes32 root)',
);
const JOINED = parseAbiItem(
  'event DuelJoined(uint256 indexed id, address indexed player, bytes32 root)',
);

/** Puts a duel's clock and roots into its `DuelCreated` and `DuelJoined`. */
export function foldDuelLogs(state: State, address: Address): void {
  const storage = storageOf(state, address);
  const replacements: Replacements = new Map();
  for (const { eventName, args, log } of readEvents(state, address, OLD_EVENTS)) {
    const duel = duelAt(args.id);
    if (eventName === 'DuelCreated') {
      const moveSeconds = Number(storage.read(duel.moveSeconds));
      const root = toWord(storage.read(duel.creatorRoot));
      replacements.set(log, [encodeLog(CREATED, { ...args, moveSeconds, root })]);
    } else if (eventName === 'DuelJoined') {
      const root = toWord(storage.read(duel.opponentRoot));
      replacements.set(log, [encodeLog(JOINED, { ...args, root })]);
    } else {
      replacements.set(log, []);
    }
  }
  replaceLogs(state, replacements);
}
