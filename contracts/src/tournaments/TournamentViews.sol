// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {Paging} from "../libraries/Paging.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev All that the screens show, so that nothing has to scan logs.
abstract contract TournamentViews is TournamentStore {
    /// @dev Each may need the standings of 64 players.
    uint256 internal constant DUES_PAGE = 20;
    uint256 private constant UNCOUNTED = type(uint256).max;

    /// @inheritdoc ITournaments
    function tournamentCount() external view returns (uint256) {
        return _tournaments().count;
    }

    /// @inheritdoc ITournaments
    function getSeat(uint256 id, address player) external view returns (Seat memory) {
        Part storage part = _contest(id).parts[player];
        return Seat({
            joined: part.joined,
            attemptsUsed: part.attemptsUsed,
            openGameId: _game(part.lastGameId).status == GameStatus.ACTIVE ? part.lastGameId : 0,
            bestScore: tournamentScores(id, player),
            paid: part.paid
        });
    }

    /// @inheritdoc ITournaments
    function canLeave(uint256 id, address player) external view returns (bool) {
        return _canLeave(_contest(id), player);
    }

    /// @inheritdoc ITournaments
    function hasLeft(uint256 id, address player) external view returns (bool) {
        return _contest(id).parts[player].hasLeft;
    }

    /// @inheritdoc ITournaments
    function getStandings(uint256 id) external view returns (Standing[] memory standings) {
        Contest storage contest = _contest(id);
        require(!_isCup(contest), IsACup(id));
        (uint256[] memory prizes,) = _prizes(contest);
        standings = new Standing[](prizes.length);
        for (uint256 i; i < prizes.length; ++i) {
            address player = contest.players[i];
            uint256 gameId = _bestGameId(contest.parts[player]);
            standings[i] =
                Standing({player: player, score: _game(gameId).score, gameId: gameId, prize: prizes[i]});
        }
    }

    /// @inheritdoc ITournaments
    function getTournaments(Phase phase, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfPhase(phase, cursor, limit);
        page = _tournamentsOf(ids);
    }

    /// @inheritdoc ITournaments
    function getPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, limit);
        page = _tournamentsOf(ids);
    }

    /// @inheritdoc ITournaments
    function getDues(address account, uint256 cursor)
        external
        view
        returns (Due[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, DUES_PAGE);
        page = _duesOf(_withoutCups(ids), account);
    }

    /// @inheritdoc ITournaments
    function tournamentScores(uint256 id, address player) public view returns (uint32) {
        return _bestScore(_contest(id), player);
    }

    /// @inheritdoc ITournaments
    function getTournament(uint256 id) public view returns (Tournament memory tournament) {
        Contest storage contest = _contest(id);
        require(!_isCup(contest), IsACup(id));
        tournament.id = id;
        tournament.terms = contest.terms;
        tournament.creator = contest.creator;
        tournament.status = contest.status;
        tournament.playerCount = uint8(contest.players.length);
        tournament.sponsorship = contest.sponsorship;
        tournament.prizePool = _pool(contest);
        tournament.canFinalize = _canFinalize(id);
    }

    function _pageOfPhase(Phase phase, uint256 cursor, uint256 limit)
        internal
        view
        returns (uint256[] memory ids, uint256 next)
    {
        return Paging.filter(_idIfInPhase, uint256(phase), _tournaments().count, cursor, limit);
    }

    function _pageOfAccount(address account, uint256 cursor, uint256 limit)
        internal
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

    function _duesOf(uint256[] memory ids, address account) internal view returns (Due[] memory dues) {
        dues = new Due[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            dues[i] = Due({id: ids[i], token: _contest(ids[i]).terms.token, amount: _due(ids[i], account)});
        }
    }

    function _due(uint256 id, address account) internal view returns (uint256) {
        Contest storage contest = _contest(id);
        if (_isRefunding(contest)) return contest.parts[account].paid;
        if (_isCup(contest)) return _canFinalize(id) ? UNCOUNTED : _uncollectedPrize(contest, account);
        if (!_canFinalize(id)) return 0;
        (uint256[] memory prizes, bool isVoid) = _prizes(contest);
        if (isVoid) return contest.parts[account].paid;
        for (uint256 i; i < prizes.length; ++i) {
            if (contest.players[i] == account) return prizes[i];
        }
        return 0;
    }

    function _tournamentsOf(uint256[] memory ids) private view returns (Tournament[] memory page) {
        ids = _withoutCups(ids);
        page = new Tournament[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            page[i] = getTournament(ids[i]);
        }
    }

    function _withoutCups(uint256[] memory ids) private view returns (uint256[] memory) {
        uint256 kept;
        for (uint256 i; i < ids.length; ++i) {
            if (!_isCup(_contest(ids[i]))) ids[kept++] = ids[i];
        }
        return Arrays.slice(ids, 0, kept);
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
