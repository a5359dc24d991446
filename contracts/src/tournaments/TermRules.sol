// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../interfaces/IGames.sol";
import {ITournamentViews} from "../interfaces/IViews.sol";
import {Replay} from "../libraries/Replay.sol";
import {Text} from "../libraries/Text.sol";

/// @dev What a tournament's terms may be.
abstract contract TermRules is ITournamentViews {
    uint256 private constant MAX_SEATS = 5000;
    uint256 private constant MAX_ARENA_SEATS = 200;
    uint256 private constant MAX_PLACES = 100;
    uint256 private constant MAX_LIVE_MOVES = 300;
    uint256 private constant MAX_NAME = 48;
    /// @dev The most that UTF-8 takes for one character.
    uint256 private constant CHARACTER_BYTES = 4;

    /// @inheritdoc ITournamentViews
    function checkTerms(Terms calldata terms) external view {
        // A start far ahead would lock fees and sponsorship away until then.
        _checkRange("startTime", terms.startTime, block.timestamp, block.timestamp + 90 days);
        _checkRange("entryFee", terms.entryFee, 0, type(uint128).max);
        _checkRange("rulesVersion", terms.rulesVersion, Replay.RULES_VERSION, Replay.RULES_VERSION);
        _checkRange("nameBytes", bytes(terms.name).length, 0, MAX_NAME * CHARACTER_BYTES);
        _checkRange("name", Text.characterCount(terms.name), 0, MAX_NAME);
        _checkShares(terms.prizeShares);
        _checkReferee(terms);
        if (terms.format == IGames.Format.Arena) _checkArena(terms);
        else _checkAttempts(terms);
        require(terms.moveLimit % 3 == 0, MoveLimitNotWholeTrios(terms.moveLimit));
    }

    function _checkShares(uint32[] calldata shares) private pure {
        _checkRange("prizeShares", shares.length, 0, MAX_PLACES);
        for (uint256 i; i < shares.length; ++i) {
            _checkRange("prizeShare", shares[i], 1, i == 0 ? type(uint32).max : shares[i - 1]);
        }
    }

    function _checkReferee(Terms calldata terms) private pure {
        if (terms.referee == address(0)) return _checkRange("reviewSeconds", terms.reviewSeconds, 0, 0);
        require(terms.entryFee == 0, RefereeNeedsFreeEntry());
        _checkRange("reviewSeconds", terms.reviewSeconds, 1 hours, 3 days);
    }

    function _checkArena(Terms calldata terms) private pure {
        _checkRange("turnSeconds", terms.turnSeconds, 15, 30);
        _checkRange("turnSeconds % 3", terms.turnSeconds % 3, 0, 0);
        _checkRange("maxPlayers", terms.maxPlayers, 2, MAX_ARENA_SEATS);
        _checkRange("moveLimit", terms.moveLimit, 30, 180);
        _checkRange("attempts", terms.attempts, 1, 1);
        require(terms.referee == address(0), ArenaHasNoReferee());
    }

    /// @dev For the formats in which each player starts their own games.
    function _checkAttempts(Terms calldata terms) private view {
        uint256 start = terms.startTime;
        uint256 maxMoves = terms.format == IGames.Format.Live ? MAX_LIVE_MOVES : Replay.MAX_MOVES;
        _checkRange("maxPlayers", terms.maxPlayers, 2, MAX_SEATS);
        _checkRange("endTime", terms.endTime, start + 20 minutes, start + 30 days);
        _checkRange("joinDeadline", terms.joinDeadline, block.timestamp, terms.endTime - 10 minutes);
        _checkRange("moveLimit", terms.moveLimit, 3, maxMoves);
        _checkRange("attempts", terms.attempts, 1, 10);
        _checkRange("turnSeconds", terms.turnSeconds, 0, 0);
    }

    function _checkRange(string memory term, uint256 value, uint256 min, uint256 max) private pure {
        require(value >= min && value <= max, TermOutOfRange(term, value, min, max));
    }
}
