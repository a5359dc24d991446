const ENTRY = 'modules/tournaments/TournamentEntry';
const PLAY = 'modules/tournaments/TournamentPlay';
const SETTLEMENT = 'modules/tournaments/TournamentSettlement';
const STAKES = 'modules/duels/DuelStakes';

/** Checks that guard money or results, and a way to break each. `npm run test:mutants` tries them. */
export const MUTANTS: [file: string, check: string, broken: string][] = [
  ['modules/Ledger', 'account.balance = 0;', ''],
  ['modules/Ledger', '_book(token).protocolRevenue = 0;', ''],
  ['modules/Ledger', 'received == amount', 'received > 0'],
  ['modules/Ledger', 'claim(address token) external nonReentrant', 'claim(address token) external'],
  ['modules/Games', 'position.score == score', 'position.score <= score'],
  ['modules/Games', 'moveCount <= game.moveLimit', 'moveCount <= MAX_MOVES'],
  ['modules/Games', ' && game.format == format', ''],
  ['modules/LiveTurns', 'expected != 0', 'true'],
  ['modules/LiveTurns', 'moveCount < TRIO || ', ''],
  [ENTRY, '!contest.parts[msg.sender].joined', 'true'],
  [ENTRY, 'book.weeklyPool -= amount;', ''],
  [ENTRY, 'block.timestamp < contest.terms.endTime', 'block.timestamp <= contest.terms.endTime'],
  [PLAY, 'attempt <= terms.attempts', 'true'],
  [PLAY, 'block.timestamp <= _latestFinish(id)', 'block.timestamp <= _latestFinish(id) + 1'],
  [SETTLEMENT, 'contest.parts[msg.sender].paid = 0;', ''],
  [
    SETTLEMENT,
    'block.timestamp < contest.terms.startTime',
    'block.timestamp <= contest.terms.startTime',
  ],
  [SETTLEMENT, 'weeklyPool += contest.fromWeeklyPool', 'weeklyPool += contest.sponsorship'],
  ['modules/tournaments/TournamentStore', ' && contest.openGames == 0', ''],
  [
    STAKES,
    'side == duel.lead || block.timestamp > duel.deadline',
    'side == duel.lead || block.timestamp >= duel.deadline',
  ],
  [STAKES, 'root == duel.sides[side].root', 'true'],
  [STAKES, 'if (duel.status != DuelStatus.OPEN) _credit', '_credit'],
  [STAKES, '!_hasOpenedFire(duel), AlreadyOpenedFire', 'true, AlreadyOpenedFire'],
  ['modules/duels/DuelShots', '_checkPlaysFor(side.player, id);', ''],
  ['PlayKeys', ' && grant.scope == scope', ''],
  ['PlayKeys', 'block.timestamp < grant.expiry', 'block.timestamp <= grant.expiry'],
  [
    'BlokzTrophy',
    'duel.status != IBlokzDuel.DuelStatus.PAID',
    'duel.status < IBlokzDuel.DuelStatus.WON',
  ],
];
