// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ITournaments} from "../../interfaces/ITournaments.sol";
import {Paging} from "../../libraries/Paging.sol";
import {Prizes} from "../../libraries/Prizes.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev All that the screens show, so that nothing has to scan logs.
abstract contract TournamentViews is TournamentStore {
    /// @dev Each may need the standings of 64 players.
    uint256 private constant DUES_PAGE = 20;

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
        (ids, next) = Paging.filter(_idIfInPhase, uint256(phase), _tournaments().count, cursor, limit);
        page = new Tournament[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            page[i] = getTournament(ids[i]);
        }
    }

    /// @inheritdoc ITournaments
    function getPlayerTournaments(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (Tournament[] memory page, uint256 next)
    {
        uint256[] storage ids = _tournaments().idsOf[account];
        (next, limit) = Paging.open(ids.length, cursor, limit);
        page = new Tournament[](limit);
        for (uint256 i; i < limit; ++i) {
            page[i] = getTournament(ids[--next]);
        }
    }

    /// @inheritdoc ITournaments
    function getDues(address account, uint256 cursor)
        external
        view
        returns (Due[] memory page, uint256 next)
    {
        uint256[] storage ids = _tournaments().idsOf[account];
        uint256 size;
        (next, size) = Paging.open(ids.length, cursor, DUES_PAGE);
        page = new Due[](size);
        for (uint256 i; i < size; ++i) {
            uint256 id = ids[--next];
            page[i] = Due({id: id, token: _contest(id).terms.token, amount: _due(_contest(id), account)});
        }
    }

    /// @inheritdoc ITournaments
    function tournamentScores(uint256 id, address player) public view returns (uint32) {
        return _bestScore(_contest(id), player);
    }

    /// @inheritdoc ITournaments
    function getTournament(uint256 id) public view returns (Tournament memory tournament) {
        Contest storage contest = _contest(id);
        tournament.id = id;
        tournament.terms = contest.terms;
        tournament.creator = contest.creator;
        tournament.status = contest.status;
        tournament.playerCount = uint8(contest.players.length);
        tournament.sponsorship = contest.sponsorship;
        tournament.prizePool = Prizes.pool(_fees(contest), contest.sponsorship);
        tournament.canFinalize = _canFinalize(contest);
    }

    function _due(Contest storage contest, address account) private view returns (uint256) {
        if (!_canFinalize(contest)) return _isRefunding(contest) ? contest.parts[account].paid : 0;
        (uint256[] memory prizes, bool isVoid) = _prizes(contest);
        if (isVoid) return contest.parts[account].paid;
        for (uint256 i; i < prizes.length; ++i) {
            if (contest.players[i] == account) return prizes[i];
        }
        return 0;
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
