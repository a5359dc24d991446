// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";

/// @dev A row stays in the seat that it was given. The ranking is a list of seat numbers, best first and one
/// byte each, so a new top score rewrites one row and two words, not fifty rows.
abstract contract LeaderboardStore {
    using Bytes for bytes;

    struct Row {
        address player;
        uint32 score;
        uint48 gameId;
    }

    struct Best {
        uint32 score;
        bool isCounted;
        /// @dev The player is on the board if the row in this seat is theirs.
        uint8 seat;
    }

    struct Week {
        /// @dev The ranking's first 32 bytes, and then its last 18. The seats in use are those below `size`.
        bytes32 head;
        bytes18 tail;
        uint8 size;
        uint32 playerCount;
        mapping(uint8 seat => Row) rows;
        mapping(address player => Best) bests;
    }

    /// @custom:storage-location erc7201:blokaz.Leaderboard
    struct LeaderboardStorage {
        mapping(uint256 epoch => Week) byEpoch;
    }

    bytes32 private constant LEADERBOARD_SLOT =
        0xf4cfdf9a4511dac4f5a2df8ce06cf93a71e875da31cd5b159f8c6603eaac1e00;

    function _currentEpoch() internal view returns (uint256) {
        return block.timestamp / 7 days;
    }

    function _ranking(Week storage week) internal view returns (bytes memory) {
        return bytes.concat(week.head, week.tail).slice(0, week.size);
    }

    function _week(uint256 epoch) internal view returns (Week storage) {
        return _leaderboard().byEpoch[epoch];
    }

    function _leaderboard() private pure returns (LeaderboardStorage storage $) {
        assembly {
            $.slot := LEADERBOARD_SLOT
        }
    }
}
