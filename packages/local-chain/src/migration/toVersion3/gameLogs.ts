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
/** This event is the same in versions 2 and 3. Version 1 does not have it. */
const ENDED = parseAbiItem('event GameEnded(uint256 indexed gameId, uint8 status)');

const SUBMITTED = 2;
const ABANDONED = 3;
const TRIO = 3;

/** Whether the Live turn in this block brought the game to its move limit. A game has at most one turn per block. */
function reachedMoveLimit(storage: Storage, gameId: bigint, block: bigint): boolean {
  const { lastBlock, moveCount, moveLimit } = gameAt(gameId);
  return storage.read(lastBlock) === block && storage.read(moveCount) === storage.read(moveLimit);
}

/**
 * Puts each game's terms into its `GameStarted`, and adds a `GameEnded` for each game that was
 * abandoned or ended on a Live turn.
 */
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
      // An abandoned Live game keeps the score of the turns that it has played, so it counts as submitted.
      const status = storage.read(game.score) > 0n ? SUBMITTED : ABANDONED;
      replacements.set(log, endedIds.has(gameId) ? [] : [encodeLog(ENDED, { gameId, status })]);
    } else if (!endedIds.has(gameId)) {
      if (args.moveCount < TRIO || reachedMoveLimit(storage, gameId, block))
        replacements.set(log, [log, encodeLog(ENDED, { gameId, status: SUBMITTED })]);
    }
  }
  replaceLogs(state, replacements);
}
