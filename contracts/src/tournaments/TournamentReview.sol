// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Consents} from "../core/Consents.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {TournamentClosing} from "./TournamentClosing.sol";

/// @dev A referee's one power. The review ends by the clock, so nothing waits for a referee who has gone.
abstract contract TournamentReview is ITournaments, TournamentClosing, Consents {
    uint256 private constant MAX_REASON = 200;

    bytes32 private constant STRIKE_TYPEHASH = keccak256(
        "StrikeScore(string notice,uint256 tournamentId,address player,string reason,uint256 deadline)"
    );
    bytes32 private constant STRIKE_NOTICE =
        keccak256("Set this player's score in this Blokaz tournament to zero. This cannot be undone.");

    /// @inheritdoc ITournaments
    function strikeScore(uint256 id, address player, string calldata reason, Consent calldata consent)
        external
    {
        Contest storage contest = _openContest(id);
        require(_msgSender() == contest.cup.referee, NotReferee(id, contest.cup.referee));
        uint256 from = _latestFinish(contest) + 1;
        uint256 to = _lastChange(id);
        require(block.timestamp >= from && block.timestamp <= to, NotInReview(from, to));
        require(_bestScore(contest, player) > 0, NoScoreToStrike(id, player));
        uint256 length = bytes(reason).length;
        require(length > 0 && length <= MAX_REASON, BadReason(length, MAX_REASON));
        _checkConsent(
            abi.encode(STRIKE_TYPEHASH, STRIKE_NOTICE, id, player, keccak256(bytes(reason))), consent
        );

        Part storage part = contest.parts[player];
        uint48 gameId = _bestGameId(part);
        (part.lastGameId, part.earlierBestId) = (0, 0);
        contest.cup.strikes.push(Strike({player: player, gameId: gameId, reason: reason}));

        emit ScoreStruck(id, player, gameId, reason);
    }
}
