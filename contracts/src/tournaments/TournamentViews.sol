// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Blockhash} from "@openzeppelin/contracts/utils/Blockhash.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITournamentViews} from "../interfaces/IViews.sol";
import {Paging} from "../libraries/Paging.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {TournamentTally} from "./TournamentTally.sol";

abstract contract TournamentViews is ITournamentViews, TournamentTally {
    using Prizes for Prizes.Tally;

    uint256 private constant ENTRANTS_PAGE = 500;
    /// @dev Each may need a page of scores.
    uint256 private constant DUES_PAGE = 20;
    uint256 private constant UNKNOWN = type(uint256).max;

    /// @inheritdoc ITournamentViews
    function tournamentCount() external view returns (uint256) {
        return _tournaments().count;
    }

    /// @inheritdoc ITournamentViews
    function getTournament(uint256 id) public view returns (Tournament memory tournament) {
        Contest storage contest = _contest(id);
        tournament.id = id;
        tournament.terms = _termsOf(contest);
        tournament.creator = contest.creator;
        tournament.status = contest.status;
        tournament.playerCount = contest.players.length;
        tournament.sponsorship = contest.sponsorship;
        tournament.prizePool = _pool(contest);
        tournament.canFinalize = _canFinalize(id);
        tournament.series = contest.series;
        if (contest.status == TournamentStatus.OPEN) tournament.lastChange = _lastChange(id);
        tournament.pagesLeft = _pagesLeft(contest);
        tournament.uncollected = contest.cup.uncollected;
        tournament.hasStrikes = contest.cup.strikes.length > 0;
        tournament.joiningWasBlocked = contest.wasSponsoredEarly && _keptPlayersOut(contest);
    }

    /// @inheritdoc ITournamentViews
    function getTournaments(Phase phase, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = Paging.filter(_idIfInPhase, uint256(phase), _tournaments().count, cursor, limit);
        page = _tournamentsOf(ids);
    }

    /// @inheritdoc ITournamentViews
    function getPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, limit);
        page = _tournamentsOf(ids);
    }

    /// @inheritdoc ITournamentViews
    function getEntrants(uint256 id, uint256 from) external view returns (Entrant[] memory page) {
        Contest storage contest = _contest(id);
        page = new Entrant[](Math.min(Math.saturatingSub(contest.players.length, from), ENTRANTS_PAGE));
        for (uint256 i; i < page.length; ++i) {
            address player = contest.players[from + i];
            uint256 gameId = _bestGameId(contest.parts[player]);
            page[i] = Entrant({player: player, score: _game(gameId).score, gameId: gameId});
        }
    }

    /// @inheritdoc ITournamentViews
    function getStrikes(uint256 id, uint256 cursor)
        external
        view
        returns (Strike[] memory page, uint256 next)
    {
        Strike[] storage strikes = _contest(id).cup.strikes;
        uint256 size;
        (next, size) = Paging.open(strikes.length, cursor, Paging.MAX_PAGE);
        page = new Strike[](size);
        for (uint256 i; i < size; ++i) {
            page[i] = strikes[--next];
        }
    }

    /// @inheritdoc ITournamentViews
    function getSeat(uint256 id, address player) external view returns (Seat memory) {
        Part storage part = _contest(id).parts[player];
        return Seat({
            joined: part.joined,
            attemptsUsed: part.attemptsUsed,
            openGameId: _game(part.lastGameId).status == GameStatus.ACTIVE ? part.lastGameId : 0,
            bestScore: _bestScore(_contest(id), player),
            paid: part.paid
        });
    }

    /// @inheritdoc ITournamentViews
    function tournamentScores(uint256 id, address player) external view returns (uint32) {
        return _bestScore(_contest(id), player);
    }

    /// @inheritdoc ITournamentViews
    function canLeave(uint256 id, address player) external view returns (bool) {
        return _canLeave(_contest(id), player);
    }

    /// @inheritdoc ITournamentViews
    function hasLeft(uint256 id, address player) external view returns (bool) {
        return _contest(id).parts[player].hasLeft;
    }

    /// @inheritdoc ITournamentViews
    function canPlayTurn(uint256 gameId) external view returns (bool) {
        Game storage game = _game(gameId);
        return game.status == GameStatus.ACTIVE && game.format == Format.Live
            && block.timestamp <= _latestFinish(_contest(game.tournamentId))
            && (block.number == game.lastBlock || Blockhash.blockHash(game.lastBlock) != 0);
    }

    /// @inheritdoc ITournamentViews
    function getDues(address account, uint256 cursor)
        external
        view
        returns (Due[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, DUES_PAGE);
        page = new Due[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            page[i] = Due({id: ids[i], token: _contest(ids[i]).terms.token, amount: dueOf(ids[i], account)});
        }
    }

    /// @inheritdoc ITournamentViews
    function checkMayJoin(uint256 id, address player) external view {
        Contest storage contest = _contest(id);
        Cup storage cup = contest.cup;
        require(!contest.parts[player].joined, AlreadyJoined(id, player));
        require(!contest.parts[player].hasLeft, AlreadyLeft(id, player));
        require(block.timestamp <= contest.terms.joinDeadline, JoiningClosed(contest.terms.joinDeadline));
        require(contest.players.length < cup.maxPlayers, TournamentFull(cup.maxPlayers));
        if (cup.referee == address(0)) return;
        require(player != cup.referee && player != contest.creator, OfficialsCannotJoin(id));
    }

    /// @inheritdoc ITournamentViews
    function dueOf(uint256 id, address account) public view returns (uint256 amount) {
        Contest storage contest = _contest(id);
        if (!_canFinalize(id)) {
            return _uncollectedPrize(contest, account) + _refundOf(contest, account, contest.status);
        }

        // What follows foresees the last page of `finalizeTournament`.
        if (_isVoid(contest)) return contest.parts[account].paid;
        if (_pagesLeft(contest) > 1) return UNKNOWN;
        Prizes.Tally memory tally = _countPage(contest);
        if (_hadNoScore(contest, tally)) return contest.parts[account].paid;
        uint256[] memory totals = Prizes.runningTotals(contest.cup.prizeShares);
        (,, amount) = tally.awardOf(totals, _pool(contest), _bestScore(contest, account));
        amount += _refundOf(contest, account, TournamentStatus.SETTLED);
    }

    function _pageOfAccount(address account, uint256 cursor, uint256 limit)
        private
        view
        returns (uint256[] memory ids, uint256 next)
    {
        uint256[] storage all = _tournaments().idsOf[account];
        (next, limit) = Paging.open(all.length, cursor, limit);
        ids = new uint256[](limit);
        for (uint256 i; i < limit; ++i) {
            ids[i] = all[--next];
        }
    }

    function _tournamentsOf(uint256[] memory ids) private view returns (Tournament[] memory page) {
        page = new Tournament[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            page[i] = getTournament(ids[i]);
        }
    }

    function _idIfInPhase(uint256 wanted, uint256 index) private view returns (uint256) {
        Contest storage contest = _contest(index + 1);
        Phase phase = block.timestamp < contest.terms.startTime ? Phase.Upcoming : Phase.Running;
        if (block.timestamp >= contest.terms.endTime || contest.status != TournamentStatus.OPEN) {
            phase = Phase.Finished;
        }
        return phase == Phase(wanted) ? index + 1 : 0;
    }
}
