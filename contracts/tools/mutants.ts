const ADMIN = 'core/Admin';
const CONSENTS = 'core/Consents';
const FUEL = 'core/Fuel';
const STOCK = 'core/FuelStock';
const TANKS = 'core/FuelTanks';
const LEDGER = 'core/Ledger';
const TROPHY = 'core/BlokzTrophy';
const BOARD = 'ranked/Leaderboard';
const ARENA = 'tournaments/BlokzArena';
const CLOSING = 'tournaments/TournamentClosing';
const CREATION = 'tournaments/TournamentCreation';
const ENTRY = 'tournaments/TournamentEntry';
const PLAY = 'tournaments/TournamentPlay';
const REVIEW = 'tournaments/TournamentReview';
const SETTLEMENT = 'tournaments/TournamentSettlement';
const STORE = 'tournaments/TournamentStore';
const TALLY = 'tournaments/TournamentTally';
const TERMS = 'tournaments/TermRules';
const VIEWS = 'tournaments/TournamentViews';
const STAKES = 'duels/DuelStakes';

/**
 * Checks that guard money or results, and a way to break each. `npm run test:mutants` tries them.
 * Change a function's body where you can: any other change makes forge compile every test again.
 */
export const MUTANTS: [file: string, check: string, broken: string][] = [
  [LEDGER, 'held.balance = 0;', ''],
  [LEDGER, '_book(token).protocolRevenue = 0;', ''],
  [LEDGER, 'received == amount', 'received > 0'],
  [LEDGER, 'consent)\n        external\n        nonReentrant', 'consent) external'],
  ['core/Games', 'position.score == score', 'position.score <= score'],
  ['core/Games', 'moveCount <= game.moveLimit', 'moveCount <= Replay.MAX_MOVES'],
  ['core/Games', ' && game.format == format', ''],
  ['tournaments/LiveTurns', 'expected != 0', 'true'],
  ['tournaments/LiveTurns', 'moveCount < TRIO || ', ''],
  [VIEWS, '!contest.parts[player].joined', 'true'],
  [ENTRY, 'book.weeklyPool -= amount;', ''],
  [ENTRY, 'block.timestamp < contest.terms.endTime', 'block.timestamp <= contest.terms.endTime'],
  [PLAY, 'attempt <= terms.attempts', 'true'],
  [PLAY, 'block.timestamp <= latestFinish', 'block.timestamp <= latestFinish + 1'],
  [SETTLEMENT, 'contest.parts[account].paid -= SafeCast.toUint128(refund);', ''],
  [
    SETTLEMENT,
    'block.timestamp < contest.terms.startTime',
    'block.timestamp <= contest.terms.startTime',
  ],
  [SETTLEMENT, '_contest(id).fromWeeklyPool', '_contest(id).sponsorship'],
  [CLOSING, 'contest.cup.openGames == 0 && ', ''],
  [STAKES, 'block.timestamp > duel.deadline', 'block.timestamp >= duel.deadline'],
  [STAKES, 'root == loser.root', 'true'],
  [STAKES, 'if (duel.status != DuelStatus.OPEN) _credit', '_credit'],
  [STAKES, '!_hasOpenedFire(duel), AlreadyOpenedFire', 'true, AlreadyOpenedFire'],
  ['duels/DuelShots', '_checkPlaysFor(side.player, id);', ''],
  ['core/PlayKeys', ' && grant.scope == scope', ''],
  ['core/PlayKeys', 'block.timestamp < grant.expiry', 'block.timestamp <= grant.expiry'],
  ['duels/DuelStore', 'duel.status == DuelStatus.PAID', 'duel.status >= DuelStatus.WON'],

  // Roles
  [ADMIN, 'msg.sender == owner()', '_msgSender() == owner()'],
  [ADMIN, 'msg.sender == guardian()', '_msgSender() == guardian()'],
  [ADMIN, '!isTrustedForwarder(msg.sender)', 'true'],
  [ADMIN, '!isTrustedForwarder(account)', 'true'],
  [ADMIN, 'unpause() external onlyOwner', 'unpause() external onlyGuardianOrOwner'],
  [ADMIN, 'return ERC2771ContextUpgradeable._contextSuffixLength();', 'return 0;'],
  [ADMIN, 'internal override onlyOwner', 'internal override'],
  [ADMIN, '!isTrustedForwarder(newOwner)', 'true'],
  [BOARD, 'epoch + 1 < _currentEpoch()', 'epoch + 2 < _currentEpoch()'],

  // Permits, payees and parents
  [LEDGER, 'isDirect || _wasJustUsed(token, amount, permit)', 'isDirect'],
  [LEDGER, 'isDirect || _wasJustUsed(token, amount, permit)', 'true'],
  [LEDGER, 'isDirect && permit.deadline == 0', 'permit.deadline == 0'],
  [LEDGER, 'if (block.timestamp > permit.deadline) return false;', ''],
  [LEDGER, 'return signer == payer;', 'return signer != address(0);'],
  [LEDGER, '_payeeOf(payer) == payer', 'true'],
  [LEDGER, ' && to == payee', ''],
  [LEDGER, '_msgSender() == account && ', ''],
  [LEDGER, 'to != address(this) && ', ''],
  [LEDGER, 'address to) external onlyOwner', 'address to) external'],
  [STAKES, 'side.root != 0 && _payeeOf', '_payeeOf'],
  ['core/BlokzTrophy', '_isOrIsParentOf(_msgSender(), winner)', 'true'],
  ['ranked/RankedViews', '!_isListedBefore(people, count)', 'true'],
  ['core/Parents', 'block.timestamp <= deadline', 'true'],
  ['core/Parents', '_useNonce(guest)', 'nonces(guest)'],
  ['core/Parents', 'parent == msg.sender', 'true'],
  ['core/Parents', 'current == address(0) ? guest : current', 'guest'],
  [
    'core/Parents',
    'if (current == msg.sender)',
    'if (current == msg.sender || guest == msg.sender)',
  ],
  ['core/Parents', ' && _links[guest].index == index', ''],

  // Play keys
  ['core/PlayKeys', 'msg.sender == GAME || msg.sender == DUELS', 'true'],
  ['core/PlayKeys', 'abi.encode(msg.sender, id)', 'abi.encode(GAME, id)'],
  ['ranked/Ranked', '_checkPlaysFor(player, RANKED);', ''],
  ['ranked/Ranked', '_playsFor(player, RANKED), NotYourGame', 'true, NotYourGame'],

  // Leaving
  [VIEWS, '!contest.parts[player].hasLeft', 'true'],
  [SETTLEMENT, 'part.paid -= SafeCast.toUint128(contest.terms.entryFee);', ''],
  [SETTLEMENT, '_unseat(contest, player);', ''],
  [STORE, ' && part.attemptsUsed == 0', ''],
  [STORE, 'contest.status != TournamentStatus.OPEN || !part.joined', '!part.joined'],
  [STORE, 'LEAVING_NOTICE <= Math.min', 'LEAVING_NOTICE <= Math.max'],

  // Prizes, referees and series
  ['libraries/Prizes', 'lowest > 0 && best[0] == lowest ?', 'lowest > 0 ?'],
  ['libraries/Prizes', 'Math.max(shareCount, PODIUM)', 'shareCount == 0 ? 3 : shareCount'],
  [TALLY, 'tally.tiedOut = cup.tiedOut;', ''],
  [TALLY, 'if (tally.best[i] == score) continue;', 'if (tally.best[i] == 0) continue;'],
  [SETTLEMENT, 'contest.parts[account].hasCollected = true;', ''],
  [SETTLEMENT, 'contest.cup.uncollected -= prize;', ''],
  [CLOSING, 'contest.players.length < 2 || ', ''],
  [SETTLEMENT, 'contest.parts[last].row = row;', ''],
  [CLOSING, ' && !_hasReview(contest)', ''],
  [ENTRY, ' || sponsor == contest.creator', ' || sponsor != address(this)'],
  [REVIEW, '_msgSender() == contest.cup.referee', 'true'],
  [REVIEW, ' && block.timestamp <= to', ''],
  [REVIEW, '_latestFinish(contest) + 1', '_latestFinish(contest)'],
  [REVIEW, '(part.lastGameId, part.earlierBestId) = (0, 0);', 'part.lastGameId = 0;'],
  [TERMS, 'entryFee == 0, Referee', 'entryFee >= 0, Referee'],
  [CREATION, 'contest.series.isWeekly, NotWeekly', 'true, NotWeekly'],
  [CREATION, 'contest.series.nextId = nextId.toUint48();', ''],

  // The Arena and its beacon
  ['libraries/Bls', 'isTaken && abi.decode(result, (bool))', 'isTaken && result.length > 0'],
  ['libraries/Replay', 'if (placed < 3) position.streak = 0;', ''],
  [ARENA, '- CLOCK_MARGIN', '- CLOCK_MARGIN + 1'],
  [ARENA, ' || rounds & bit != 0', ''],
  [ARENA, '!seals.isSeated || ', ''],
  [ARENA, 'keccak256(abi.encode(GAME, id))', 'keccak256(abi.encode(GAME, 1))'],
  [ARENA, 'seals.isOpened || ', ''],
  [ARENA, 'unopened.length == 0', 'true'],
  [ARENA, 'dealSeeds[round] != 0', 'true'],
  [ARENA, 'isWhole ? Math.max(time, endTime) : endTime', 'endTime'],
  ['tournaments/ArenaScores', 'msg.sender == address(ARENA)', 'true'],
  ['tournaments/ArenaScores', 'contest.cup.pagesCounted == 0', 'true'],
  ['tournaments/ArenaScores', 'score <= _game(part.lastGameId).score', 'score == 0'],
  [CLOSING, 'contest.cup.pagesCounted > 0 || ', ''],

  // Bans, restored scores and trophies
  ['ranked/Ranked', 'if (!_player(player).isBanned) _enter', '_enter'],
  [BOARD, 'if (week.rows[seat].player == player) _removeSeat', '_removeSeat'],
  [BOARD, ' && !_player(game.player).isBanned', ''],
  [BOARD, ' && game.tournamentId == 0', ''],
  [BOARD, 'game.status == GameStatus.SUBMITTED && ', ''],
  [BOARD, 'time < otherTime', 'time > otherTime'],
  ['BlokzViews', ' && contest < _currentEpoch()', ''],
  [TROPHY, 'place <= PODIUM', 'place <= PODIUM + 1'],
  [TROPHY, 'isOwn && _hasWon', '_hasWon'],
  ['libraries/Text', ' && !reorders', ''],
  [BOARD, 'gameId < row.gameId', 'false'],
  ['ranked/Ranked', '_release(openGameId) == player', '_release(openGameId) != address(0)'],

  // A player who is away
  [STAKES, '_duels().isRootUsed[root] = true;', ''],
  [SETTLEMENT, 'ARENA.setSeated(id, player, false)', 'ARENA.setSeated(id, player, true)'],
  [STAKES, '!duel.isLoserRepaid, AlreadyRepaid', 'true, AlreadyRepaid'],
  [STAKES, 'duel.isLoserRepaid ? duel.stake : 2 * duel.stake', '2 * duel.stake'],
  [STAKES, 'loser.player, duel.stake)', 'loser.player, 2 * duel.stake)'],
  [STAKES, '_credit(duel.token, winner.player', '_credit(duel.token, _msgSender()'],
  [STAKES, 'duel.status = DuelStatus.PAID;', ''],
  [STAKES, 'duel.status <= DuelStatus.PLAYING', 'true'],
  [CLOSING, '+ ARENA_PATIENCE', '+ ARENA_PATIENCE - 1'],
  [CLOSING, '_pool(contest) == 0 ?', 'false ?'],
  [CLOSING, '_pool(contest) == 0 ?', '_fees(contest) == 0 ?'],
  [CLOSING, 'ARENA.getSchedule(id).unopened == 0', 'true'],
  [CLOSING, 'return _isVoid(contest) || ', 'return '],
  [ARENA, 'if (seals.rounds == uint64(1) << round) ++newcomers;', '++newcomers;'],
  [ARENA, ' || seals.rounds == 0', ''],
  [ARENA, 'Math.max(time, endTime)', 'time'],

  // Pauses and delistings
  [LEDGER, 'if (amount + forFuel == 0) return;', ''],
  [LEDGER, 'if (amount > 0) {', '{'],
  [LEDGER, '_requireNotPaused();', ''],
  [LEDGER, '_noteDelisted(token, !isAllowed);', ''],
  [ADMIN, '_notePaused(true);', ''],
  [ADMIN, '_notePaused(false);', ''],
  ['libraries/Timeline', 'flag.changes[count - 1] > time', 'flag.changes[count - 1] >= time'],
  ['libraries/Timeline', 'if (value != (flag.changes.length % 2 == 1)) ', ''],
  [CLOSING, 'terms.entryFee > 0 && ', ''],
  [CLOSING, 'contest.wasSponsoredEarly && ', ''],
  [ENTRY, '!contest.wasPlayed && ', ''],
  [CLOSING, '_keptPlayersOut(contest) ? 0 : contest.sponsorship', 'contest.sponsorship'],
  [CLOSING, 'part.paid - (part.joined ? contest.terms.entryFee : 0)', 'part.paid'],
  [CLOSING, 'return contest.closedKeepingOut;', 'return false;'],
  [SETTLEMENT, '_keptPlayersOut(contest) ? contest.fromWeeklyPool : ', ''],
  [CLOSING, ' && block.timestamp > terms.joinDeadline', ''],
  [CLOSING, 'contest.players.length < contest.cup.maxPlayers', 'true'],
  [ENTRY, '!contest.wasPlayed && block.timestamp <=', '!contest.wasPlayed && block.timestamp <'],

  // What officials cannot gain, and what a refund waits for
  [TALLY, ' && contest.cup.strikes.length == 0', ''],
  [VIEWS, 'player != cup.referee && ', ''],
  [VIEWS, ' && player != contest.creator', ''],
  [CLOSING, 'contest.wasPlayed && ', ''],
  [CLOSING, ' && !_isVoid(contest)', ''],
  [SETTLEMENT, ' && _pagesLeft(_contest(ids[i])) == 1', ''],
  [VIEWS, 'if (_isVoid(contest)) return contest.parts[account].paid;', ''],
  [VIEWS, '_hadNoScore(contest, tally)', 'tally.isEmpty()'],

  // What a signature in hex cannot do
  ['core/BlokzForwarder', 'block.timestamp + MAX_LIFE', 'block.timestamp + MAX_LIFE + 1'],
  ['core/BlokzForwarder', 'isActive = isActive && ', 'isActive = '],
  [CONSENTS, 'block.timestamp <= consent.deadline && ', ''],
  [CONSENTS, 'block.timestamp + MAX_LIFE', 'block.timestamp + MAX_LIFE + 1'],
  [CONSENTS, 'recovered == signer', 'recovered != address(0)'],
  [LEDGER, 'if (to != payee) _checkConsent', 'if (false) _checkConsent'],
  [STAKES, '_checkConsent(', 'if (false) _checkConsent('],
  [ENTRY, '_checkConsent(', 'if (false) _checkConsent('],
  [REVIEW, '_checkConsent(', 'if (false) _checkConsent('],
  [TROPHY, 'onlyDirect\n    {', '{'],
  [
    TROPHY,
    'tokenId) public override(ERC721, IERC721) onlyDirect',
    'tokenId) public override(ERC721, IERC721)',
  ],
  [
    TROPHY,
    'approved) public override(ERC721, IERC721) onlyDirect',
    'approved) public override(ERC721, IERC721)',
  ],
  ['core/PlayKeys', 'scope != PROFILE_SCOPE', 'true'],

  // Fuel
  [LEDGER, '_pull(token, address(FUEL), forFuel);', ''],
  [ENTRY, 'contest.parts[_msgSender()].joined, NotJoined', 'true, NotJoined'],
  [ENTRY, 'require(_msgSender() == contest.creator, NotCreator(id, contest.creator));', ''],
  [STAKES, '_callersSide(id);\n        Duel', 'Duel'],
  [STAKES, 'duel.status <= DuelStatus.WON', 'true'],
  [FUEL, 'if (fuel * 5 >= purchase.holding.fuel) ', ''],
  [FUEL, 'msg.sender == GAME || msg.sender == DUELS', 'true'],
  [FUEL, 'if (_hasLapsed(purchase)) delete purchase.holding;', ''],
  [FUEL, '_owedToSeats[token][purchase.week] -= purchase.holding.paid;', ''],
  [FUEL, 'purchase.holding.fuel <= caps().seat', 'fuel <= caps().seat'],
  [FUEL, 'holdingOf(scope, player).fuel', 'purchase.holding.fuel'],
  [FUEL, '_restock(fuel);', ''],
  [FUEL, ' - owed(token)', ''],
  [FUEL, 'age <= WEEKS_TO_SELL_BACK', 'age < WEEKS_TO_SELL_BACK'],
  [STOCK, 'bought >= wanted', 'bought >= order.repayment'],
  [STOCK, 'bought <= available()', 'bought <= stock()'],
  [STOCK, 'order.repayment <= _caps.seat', 'true'],
  [STOCK, 'Math.mulDiv(order.payment, fuel, bought)', 'order.payment'],
  [STOCK, 'to != address(0), NotSent', 'true, NotSent'],
  [STOCK, ', gas: 0', ''],
  [FUEL, 'address(this).balance >= _inTanks', 'true'],
  [STOCK, 'msg.sender == Ownable(GAME).owner()', 'true'],
  [TANKS, 'msg.sender == GAME', 'true'],
  [TANKS, 'msg.sender == tank.sponsor || msg.sender == tank.sealer', 'true'],
  [TANKS, 'target == FORWARDER || ', 'true || '],
  [TANKS, 'block.timestamp > tournament', 'block.timestamp >= tournament'],
  [TANKS, '_owedToTanks[tank.token] -= paid;', ''],

  // Names and recipients
  [TERMS, 'Text.characterCount(terms.name)', 'bytes(terms.name).length'],
  [TERMS, 'MAX_NAME * CHARACTER_BYTES', 'type(uint256).max'],
  [CREATION, 'ITournamentViews(address(this)).checkTerms(terms);', ''],
  [LEDGER, ' && !_book(to).isListed', ''],
];
