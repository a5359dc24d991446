// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title The one question that `BlokzTrophy` asks
/// @dev The trophy cannot be upgraded, so this never changes. It uses no struct and no enum, so that all
/// else can.
interface IResults {
    /// @notice Where a player stands in a contest that has been decided. All is zero for any other contest.
    /// @param kind 0 for a tournament and 1 for a week, which `BlokzGame` answers, or 2 for a duel, which
    /// `BlokzDuel` does.
    /// @return place From 1, with ties sharing one in a tournament. 0 if the player has none, and in a
    /// tournament for those below both the podium and the paid places.
    /// @return playerCount How many took part.
    /// @return score 0 in a duel.
    /// @return organiser Who created a tournament.
    /// @return name What they called it, which may be any bytes.
    function resultOf(uint8 kind, uint256 contest, address player)
        external
        view
        returns (uint256 place, uint256 playerCount, uint256 score, address organiser, string memory name);
}
