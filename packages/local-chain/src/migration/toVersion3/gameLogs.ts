import { parseAbi, parseAbiItem, type Address } from 'viem';
import type { State } from '../../state.ts';
import { encodeLog, readEvents, replaceLogs, type Replacements } from '../logs.ts';
import { storageOf, toWord, type Storage } from '../storage.ts';
import { gameAt } from './layout.ts';

const OLD_EVENTS = parseAbi([
  'event GameStarted(uint256 indexed gameId, address indexed player, uint256 indexed tournamentId, bytes32 salt)',
  'event GameTerms(uint256 indexed gameId, uint8 format, uint8 rulesVersion, uint16 moveLimit, bytes32 seedHash)',
  'event GameAbandoned(uint256 indexed gameId, address indexed player)',
  'event TurnPlayed(uint256 indexed gameId, uint256 dealSeed, uint32 packedMoves, uint8 moveCount, uint32 score, uint256 previousBlock)',
]);
const STARTED = parseAbiItem(
  'event GameStarted(uint256 indexed gameId, address indexed player, uint256 indexed tournamentId, bytes32 salt, uint8 format, uint8 rulesVersion, uint16 moveLimit, bytes32 seedHash)',
);
/** Version 2 has it as it is now, and version 1 not at all. */
const ENDED = parseAbiItem('event GameEnded(uint256 indexed gameId, uint8 status)');

const SUBMITTED = 2;
const ABANDONED = 3;
const TRIO = 3;

/** Whether a Live game's turn, in this block, brought it to its move limit. A block has one turn of a game at most. */
function reachedMoveLimit(storage: Storage, gameId: bigint, block: bigint): boolean {
  const { lastBlock, moveCount, moveLimit } = gameAt(gameId);
  return storage.read(lastBlock) === block && storage.read(moveCount) === storage.read(moveLimit);
}

/** Puts a game's terms into its `GameStarted`, and gives a `GameEnded` to each that ended without a proof. */
export function foldGameLogs(state: State, address: Address): void {
  const storage = storageOf(state, address);
  const endedIds = new Set(readEvents(state, address, [ENDED]).map(({ args }) => args.gameId));
  const replacements: Replacements = new Map();

  for (const { eventName, args, log, block } of readEvents(state, address, OLD_EVENTS)) {
    const { gameId } = args;
    const game = gameAt(gameId);
    if (eventName === 'GameStarted') {
      const terms = {
        format: Number(storage.read(game.format)),
        rulesVersion: Number(storage.read(game.rulesVersion)),
        moveLimit: Number(storage.read(game.moveLimit)),
        seedHash: toWord(storage.read(game.seedHash)),
      };
      replacements.set(log, [encodeLog(STARTED, { ...args, ...terms })]);
    } else if (eventName === 'GameTerms') {
      replacements.set(log, []);
    } else if (eventName === 'GameAbandoned') {
      // A Live game keeps what it has banked.
      const status = storage.read(game.score) > 0n ? SUBMITTED : ABANDONED;
      replacements.set(log, endedIds.has(gameId) ? [] : [encodeLog(ENDED, { gameId, status })]);
    } else if (!endedIds.has(gameId)) {
      if (args.moveCount < TRIO || reachedMoveLimit(storage, gameId, block))
        replacements.set(log, [log, encodeLog(ENDED, { gameId, status: SUBMITTED })]);
    }
  }
  replaceLogs(state, replacements);
}
