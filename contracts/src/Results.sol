// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "./interfaces/IBlokzTrophy.sol";
import {IResults} from "./interfaces/IResults.sol";
import {Leaderboard} from "./ranked/Leaderboard.sol";
import {TournamentStore} from "./tournaments/TournamentStore.sol";

/// @dev Who placed where in a tournament or a week.
abstract contract Results is IResults, TournamentStore, Leaderboard {
    /// @inheritdoc IResults
    function resultOf(uint8 kind, uint256 contest, address player)
        external
        view
        returns (uint256 place, uint256 playerCount, uint256 score, address organiser, string memory name)
    {
        if (kind == uint8(IBlokzTrophy.Kind.Week) && contest < getCurrentEpoch()) {
            (place, score) = _rowOf(contest, player);
            playerCount = weeklyPlayerCount(contest);
        } else if (
            kind == uint8(IBlokzTrophy.Kind.Tournament)
                && _contest(contest).status == TournamentStatus.SETTLED
        ) {
            Contest storage settled = _contest(contest);
            (place, score) = _placeOf(settled, player);
            (playerCount, organiser, name) = (settled.players.length, settled.creator, settled.terms.name);
        }
    }

    function _placeOf(Contest storage contest, address player)
        private
        view
        returns (uint256 place, uint256 score)
    {
        score = _bestScore(contest, player);
        if (score == 0) return (0, 0);
        if (_isCup(contest)) return (contest.cup.awards[score].place, score);
        place = 1;
        for (uint256 i; i < contest.players.length; ++i) {
            if (_bestScore(contest, contest.players[i]) > score) ++place;
        }
    }
}
