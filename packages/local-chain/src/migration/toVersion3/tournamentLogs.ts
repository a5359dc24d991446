import { parseAbi, parseAbiItem, zeroAddress, type Address } from 'viem';
import type { SavedLog, State } from '../../state.ts';
import { encodeLog, readEvents, replaceLogs, type Replacements } from '../logs.ts';
import { storageOf, type Storage } from '../storage.ts';
import { contestAt, STATUS } from './layout.ts';

const OLD_EVENTS = parseAbi([
  'struct Terms { address token; uint256 entryFee; uint64 startTime; uint64 joinDeadline; uint64 endTime; uint8 maxPlayers; uint8 format; uint8 rulesVersion; uint16 moveLimit; uint8 attempts; address inviteSigner; string name; }',
  'struct Extras { uint16 maxPlayers; uint32[] prizeShares; address referee; uint32 reviewSeconds; uint8 turnSeconds; }',
  'event TournamentCreated(uint256 indexed id, address indexed creator, Terms terms)',
  'event CupCreated(uint256 indexed id, address indexed creator, Terms terms, Extras extras)',
  'event ScoresCounted(uint256 indexed id, uint256 counted)',
  'event PrizeAwarded(uint256 indexed id, address indexed player, uint256 amount)',
  'event FeesBooked(uint256 indexed id, uint256 protocolRevenue, uint256 weeklyPool)',
  'event TournamentClosed(uint256 indexed id, uint8 status)',
]);
const CREATED = parseAbiItem([
  'struct Terms { address token; uint256 entryFee; uint64 startTime; uint64 joinDeadline; uint64 endTime; uint16 maxPlayers; uint8 format; uint8 rulesVersion; uint16 moveLimit; uint8 attempts; address inviteSigner; string name; uint32[] prizeShares; address referee; uint32 reviewSeconds; uint8 turnSeconds; }',
  'event TournamentCreated(uint256 indexed id, address indexed creator, Terms terms)',
]);
const CLOSED = parseAbiItem(
  'event TournamentClosed(uint256 indexed id, uint8 status, uint256 protocolRevenue, uint256 weeklyPool)',
);

const NO_EXTRAS = { prizeShares: [], referee: zeroAddress, reviewSeconds: 0, turnSeconds: 0 };
const PROTOCOL_PERCENT = 5n;

/**
 * What closing a tournament added to the protocol's revenue and to the weekly pool.
 *
 * @param credited The sum of the prizes that the tournament has credited so far.
 */
function bookedBy(
  storage: Storage,
  id: bigint,
  credited: bigint,
): { protocolRevenue: bigint; weeklyPool: bigint } {
  const contest = contestAt(id);
  if (storage.read(contest.status) !== STATUS.settled)
    return { protocolRevenue: 0n, weeklyPool: storage.read(contest.fromWeeklyPool) };
  const fees = storage.read(contest.entryFee) * storage.read(contest.players);
  const protocolRevenue = (fees * PROTOCOL_PERCENT) / 100n;
  const prizes = credited + storage.read(contest.uncollected);
  const weeklyPool = fees + storage.read(contest.sponsorship) - protocolRevenue - prizes;
  return { protocolRevenue, weeklyPool };
}

/** Merges a tournament's logs so that it has one for its creation and one for its closing. */
export function foldTournamentLogs(state: State, game: Address): void {
  const storage = storageOf(state, game);
  const events = readEvents(state, game, OLD_EVENTS);
  const credited = new Map<bigint, bigint>();
  const lastPages = new Map<bigint, SavedLog>();
  for (const { eventName, args, log } of events) {
    if (eventName === 'ScoresCounted') lastPages.set(args.id, log);
    if (eventName === 'PrizeAwarded')
      credited.set(args.id, (credited.get(args.id) ?? 0n) + args.amount);
  }

  const replacements: Replacements = new Map();
  for (const { eventName, args, log } of events) {
    if (eventName === 'TournamentCreated' || eventName === 'CupCreated') {
      const terms = { ...args.terms, ...(eventName === 'CupCreated' ? args.extras : NO_EXTRAS) };
      replacements.set(log, [encodeLog(CREATED, { ...args, terms })]);
    } else if (eventName === 'FeesBooked') {
      replacements.set(log, []);
    } else if (eventName === 'TournamentClosed') {
      const booked = bookedBy(storage, args.id, credited.get(args.id) ?? 0n);
      replacements.set(log, [encodeLog(CLOSED, { ...args, ...booked })]);
      // In version 3, `ScoresCounted` means that another page is to come, so the last page has no such log.
      const lastPage = lastPages.get(args.id);
      if (lastPage) replacements.set(lastPage, []);
    }
  }
  replaceLogs(state, replacements);
}
