// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ICups} from "../interfaces/ICups.sol";
import {Admin} from "../core/Admin.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev A referee's one power. The review ends by the clock, so nothing waits for a referee who has gone.
abstract contract TournamentReview is TournamentStore, Admin {
    uint256 private constant MAX_REASON = 200;

    /// @inheritdoc ICups
    function strikeScore(uint256 id, address player, string calldata reason) external {
        Contest storage contest = _openContest(id);
        require(_msgSender() == _referee(contest), NotReferee(id, _referee(contest)));
        (uint256 from, uint256 to) = (contest.terms.endTime + GRACE + 1, _lastChange(id));
        require(block.timestamp >= from && block.timestamp <= to, NotInReview(from, to));
        require(_bestScore(contest, player) > 0, NoScoreToStrike(id, player));
        uint256 length = bytes(reason).length;
        require(length > 0 && length <= MAX_REASON, BadReason(length, MAX_REASON));

        Part storage part = contest.parts[player];
        uint48 gameId = _bestGameId(part);
        (part.lastGameId, part.earlierBestId) = (0, 0);
        contest.cup.strikes.push(Strike({player: player, gameId: gameId, reason: reason}));

        emit ScoreStruck(id, player, gameId, reason);
    }
}
