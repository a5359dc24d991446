// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ICups} from "../interfaces/ICups.sol";
import {Paging} from "../libraries/Paging.sol";
import {TournamentViews} from "./TournamentViews.sol";

/// @dev The views that can describe every tournament.
abstract contract CupViews is TournamentViews {
    uint256 private constant ENTRANTS_PAGE = 500;

    /// @inheritdoc ICups
    function getEntrants(uint256 id, uint256 from) external view returns (Entrant[] memory page) {
        Contest storage contest = _contest(id);
        page = new Entrant[](Math.min(Math.saturatingSub(contest.players.length, from), ENTRANTS_PAGE));
        for (uint256 i; i < page.length; ++i) {
            address player = contest.players[from + i];
            uint256 gameId = _bestGameId(contest.parts[player]);
            page[i] = Entrant({player: player, score: _game(gameId).score, gameId: gameId});
        }
    }

    /// @inheritdoc ICups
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

    /// @inheritdoc ICups
    function listTournaments(Phase phase, uint256 cursor, uint256 limit)
        external
        view
        returns (Details[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfPhase(phase, cursor, limit);
        page = _detailsOf(ids);
    }

    /// @inheritdoc ICups
    function listPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Details[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, limit);
        page = _detailsOf(ids);
    }

    /// @inheritdoc ICups
    function listDues(address account, uint256 cursor)
        external
        view
        returns (Due[] memory page, uint256 next)
    {
        uint256[] memory ids;
        (ids, next) = _pageOfAccount(account, cursor, DUES_PAGE);
        page = _duesOf(ids, account);
    }

    /// @inheritdoc ICups
    function dueOf(uint256 id, address account) external view returns (uint256) {
        return _due(id, account);
    }

    /// @inheritdoc ICups
    function getDetails(uint256 id) public view returns (Details memory details) {
        Contest storage contest = _contest(id);
        details.id = id;
        details.terms = contest.terms;
        details.extras = _extras(contest);
        details.series = contest.series;
        details.creator = contest.creator;
        details.status = contest.status;
        details.playerCount = contest.players.length;
        details.sponsorship = contest.sponsorship;
        details.prizePool = _pool(contest);
        details.canFinalize = _canFinalize(id);
        if (contest.status == TournamentStatus.OPEN) details.lastChange = _lastChange(id);
        details.pagesLeft = _pagesLeft(contest);
        details.uncollected = contest.cup.uncollected;
    }

    function _detailsOf(uint256[] memory ids) private view returns (Details[] memory page) {
        page = new Details[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            page[i] = getDetails(ids[i]);
        }
    }
}
