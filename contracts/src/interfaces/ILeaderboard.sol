// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Each week's top 50 ranked scores
/// @notice A player has one row, for their best. The earlier score wins a tie. The board pays nothing.
/// @dev `BlokzTrophy` decodes `Entry`: no upgrade may change it.
interface ILeaderboard {
    struct Entry {
        address player;
        uint32 score;
        uint256 gameId;
        uint64 submittedAt;
    }

    event EntryStruck(uint256 indexed epoch, address indexed player, uint256 indexed gameId, string reason);

    error NotOnLeaderboard(uint256 gameId);
    error ReasonMissing();

    /// @notice Owner only. Takes a game off its week's board and marks it `REJECTED`. The rows below move
    /// up. A score that had already dropped off the board does not come back, so the freed seat goes to the
    /// next score submitted, even if it is not its player's best. A trophy already minted stays.
    function strikeEntry(uint256 gameId, string calldata reason) external;

    /// @notice `block.timestamp / 7 days`: weeks turn on Thursday at 00:00 UTC.
    function getCurrentEpoch() external view returns (uint256);

    /// @notice Best first.
    function getLeaderboard(uint256 epoch) external view returns (Entry[] memory);

    /// @notice A player's best that week, on the board or not. 0 for none.
    function weeklyBest(uint256 epoch, address player) external view returns (uint32);

    /// @notice How many players submitted a score that week.
    function weeklyPlayerCount(uint256 epoch) external view returns (uint256);
}
