const ENTRY = 'modules/tournaments/TournamentEntry';
const CREATION = 'modules/tournaments/TournamentCreation';
const REVIEW = 'modules/tournaments/CupReview';
const TALLY = 'modules/tournaments/CupTally';
const PLAY = 'modules/tournaments/TournamentPlay';
const SETTLEMENT = 'modules/tournaments/TournamentSettlement';
const STORE = 'modules/tournaments/TournamentStore';
const STAKES = 'modules/duels/DuelStakes';

/** Checks that guard money or results, and a way to break each. `npm run test:mutants` tries them. */
export const MUTANTS: [file: string, check: string, broken: string][] = [
  ['modules/Ledger', 'held.balance = 0;', ''],
  ['modules/Ledger', '_book(token).protocolRevenue = 0;', ''],
  ['modules/Ledger', 'received == amount', 'received > 0'],
  ['modules/Ledger', 'claim(address token) external nonReentrant', 'claim(address token) external'],
  ['modules/Games', 'position.score == score', 'position.score <= score'],
  ['modules/Games', 'moveCount <= game.moveLimit', 'moveCount <= MAX_MOVES'],
  ['modules/Games', ' && game.format == format', ''],
  ['modules/LiveTurns', 'expected != 0', 'true'],
  ['modules/LiveTurns', 'moveCount < TRIO || ', ''],
  [ENTRY, '!contest.parts[player].joined', 'true'],
  [ENTRY, 'book.weeklyPool -= amount;', ''],
  [ENTRY, 'block.timestamp < contest.terms.endTime', 'block.timestamp <= contest.terms.endTime'],
  [PLAY, 'attempt <= terms.attempts', 'true'],
  [PLAY, 'block.timestamp <= _latestFinish(id)', 'block.timestamp <= _latestFinish(id) + 1'],
  [SETTLEMENT, 'contest.parts[account].paid = 0;', ''],
  [
    SETTLEMENT,
    'block.timestamp < contest.terms.startTime',
    'block.timestamp <= contest.terms.startTime',
  ],
  [SETTLEMENT, 'weeklyPool += contest.fromWeeklyPool', 'weeklyPool += contest.sponsorship'],
  [STORE, 'return contest.openGames == 0', 'return true'],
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
  ['modules/duels/DuelStore', 'duel.status == DuelStatus.PAID', 'duel.status >= DuelStatus.WON'],

  // Roles
  ['modules/Admin', 'msg.sender == owner()', '_msgSender() == owner()'],
  ['modules/Admin', 'msg.sender != guardian()', '_msgSender() != guardian()'],
  ['modules/Admin', '!isTrustedForwarder(msg.sender)', 'true'],
  ['modules/Admin', '!isTrustedForwarder(account)', 'true'],
  ['modules/Admin', 'unpause() external onlyOwner', 'unpause() external onlyGuardianOrOwner'],
  ['modules/Admin', 'return ERC2771ContextUpgradeable._contextSuffixLength();', 'return 0;'],
  ['BlokzGame', 'onlyOwner reinitializer(2)', 'reinitializer(2)'],
  ['BlokzDuel', 'onlyOwner reinitializer(2)', 'onlyOwner'],
  ['modules/Admin', '!isTrustedForwarder(newOwner)', 'true'],
  ['modules/Leaderboard', 'epoch + 1 < getCurrentEpoch()', 'epoch + 2 < getCurrentEpoch()'],

  // Permits, payees and parents
  ['modules/Ledger', 'catch {}', 'catch { revert(); }'],
  ['modules/Ledger', '_payeeOf(payer) == payer', 'true'],
  ['modules/Ledger', ' && to == payee', ''],
  ['modules/Ledger', '_msgSender() == account && ', ''],
  ['modules/Ledger', ' && to != address(this)', ''],
  ['modules/Ledger', 'address to) external onlyOwner', 'address to) external'],
  [STAKES, 'side.root != 0 && _payeeOf', '_payeeOf'],
  ['Parents', 'block.timestamp <= deadline', 'true'],
  ['Parents', '_useNonce(guest)', 'nonces(guest)'],
  ['Parents', 'parent == msg.sender', 'true'],
  ['Parents', 'current == address(0) ? guest : current', 'guest'],
  ['Parents', 'if (current == msg.sender)', 'if (current == msg.sender || guest == msg.sender)'],
  ['Parents', ' && _links[guest].index == index', ''],

  // Play keys
  ['PlayKeys', 'msg.sender == GAME || msg.sender == DUELS', 'true'],
  ['PlayKeys', 'abi.encode(msg.sender, id)', 'abi.encode(GAME, id)'],
  ['modules/Ranked', '_checkPlaysFor(player, RANKED);', ''],
  ['modules/Ranked', '_playsFor(player, RANKED), NotYourGame', 'true, NotYourGame'],

  // Leaving
  [ENTRY, '!contest.parts[player].hasLeft', 'true'],
  [SETTLEMENT, 'part.paid -= SafeCast.toUint128(contest.terms.entryFee);', ''],
  [SETTLEMENT, '_unseat(contest, player);', ''],
  [STORE, ' && part.attemptsUsed == 0', ''],
  [STORE, 'contest.status != TournamentStatus.OPEN || !part.joined', '!part.joined'],
  [STORE, 'LEAVING_NOTICE <= Math.min', 'LEAVING_NOTICE <= Math.max'],

  // Cups, referees and series
  ['libraries/Prizes', 'lowest > 0 && best[0] == lowest ?', 'lowest > 0 ?'],
  ['libraries/Prizes', 'Math.max(shareCount, PODIUM)', 'shareCount == 0 ? 3 : shareCount'],
  [TALLY, 'tally.tiedOut = cup.tiedOut;', ''],
  [TALLY, 'if (tally.best[i] == score) continue;', 'if (tally.best[i] == 0) continue;'],
  [SETTLEMENT, 'contest.parts[player].hasCollected = true;', ''],
  [SETTLEMENT, 'contest.cup.uncollected -= prize;', ''],
  [SETTLEMENT, 'contest.players.length < 2 || tally', 'tally'],
  [SETTLEMENT, 'contest.parts[last].row = row;', ''],
  [STORE, ' && cup.referee == address(0)', ''],
  [STORE, 'cup.openGames == 0 && ', ''],
  [ENTRY, ' || sponsor == contest.creator', ' || sponsor != address(this)'],
  [REVIEW, '_msgSender() == _referee(contest)', 'true'],
  [REVIEW, ' && block.timestamp <= to', ''],
  [REVIEW, 'GRACE + 1', 'GRACE'],
  [REVIEW, '(part.lastGameId, part.earlierBestId) = (0, 0);', 'part.lastGameId = 0;'],
  [CREATION, 'entryFee == 0, Referee', 'entryFee >= 0, Referee'],
  [CREATION, 'contest.series.isWeekly, NotWeekly', 'true, NotWeekly'],
  [CREATION, 'contest.series.nextId = nextId.toUint48();', ''],

  // The Arena and its beacon
  ['libraries/Bls', 'isTaken && abi.decode(result, (bool))', 'isTaken && result.length > 0'],
  ['libraries/Replay', 'if (placed < 3) position.streak = 0;', ''],
  ['BlokzArena', 'CLOCK_MARGIN = 3', 'CLOCK_MARGIN = 2'],
  ['BlokzArena', ' || rounds & bit != 0', ''],
  ['BlokzArena', '!seals.isSeated || ', ''],
  ['BlokzArena', 'keccak256(abi.encode(GAME, id))', 'keccak256(abi.encode(GAME, 1))'],
  ['BlokzArena', 'if (seals.isOpened) return;', ''],
  ['BlokzArena', 'unopened.length == 0', 'true'],
  ['BlokzArena', 'dealSeeds[round] != 0', 'true'],
  ['BlokzArena', 'Math.max(time, endTime) + TIME_TO_OPEN', 'endTime + TIME_TO_OPEN'],
  ['modules/tournaments/ArenaScores', 'msg.sender == address(ARENA)', 'true'],
  ['modules/tournaments/ArenaScores', 'contest.cup.pagesCounted == 0', 'true'],
  ['modules/tournaments/ArenaScores', 'score <= _game(part.lastGameId).score', 'score == 0'],
  [STORE, 'cup.pagesCounted > 0 || ', ''],

  // Bans, restored scores and trophies
  ['modules/Ranked', 'if (!_player(player).isBanned) _enter', '_enter'],
  ['modules/Leaderboard', 'if (week.rows[seat].player == player) _removeSeat', '_removeSeat'],
  ['modules/Leaderboard', ' && !_player(game.player).isBanned', ''],
  ['modules/Leaderboard', ' && game.tournamentId == 0', ''],
  ['modules/Leaderboard', 'game.status == GameStatus.SUBMITTED && ', ''],
  [
    'modules/Leaderboard',
    'time < _game(row.gameId).updatedAt',
    'time <= _game(row.gameId).updatedAt',
  ],
  ['modules/Results', ' && contest < getCurrentEpoch()', ''],
  ['BlokzTrophy', 'place <= PODIUM', 'place <= PODIUM + 1'],
  ['BlokzTrophy', 'isOwn && _hasWon', '_hasWon'],
  ['libraries/Text', ' && !reorders', ''],
];
