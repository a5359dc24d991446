// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Each week's top 50 ranked scores
/// @notice A player has one row, for their best. Of equal scores the one submitted earlier is ahead, and
/// within one second the one that was started first. The board pays nothing.
/// A wallet and its linked guests are one person. Each account is seated by itself, and the views and the
/// trophies count only the person's best row, so the board can show fewer than 50.
/// A ranked `ScoreSubmitted` by a player who is not banned enters the board of its block's week.
interface ILeaderboard {
    event EntryStruck(uint256 indexed epoch, address indexed player, uint256 indexed gameId, string reason);
    event EntryRestored(uint256 indexed epoch, address indexed player, uint256 indexed gameId);
    event PlayerBanned(address indexed player, string reason);
    event PlayerUnbanned(address indexed player);

    error NotOnLeaderboard(uint256 gameId);
    error ReasonMissing();
    error NotRestorable(uint256 gameId);
    error BanUnchanged(address player);

    /// @notice Owner, or for this week and last the guardian. Takes a game off its week's board and marks it
    /// `REJECTED`. The rows below move up, and trophies follow them. The freed seat goes to whichever game is
    /// submitted or restored, which can be the same player's next best unless they are banned.
    function strikeEntry(uint256 gameId, string calldata reason) external;

    /// @notice Guardian or owner. Takes the player off this week's board, and keeps their scores off every
    /// board. Earlier weeks' rows stay until they are struck. It does not touch their games or their money.
    function banPlayer(address player, string calldata reason) external;

    /// @notice Owner only.
    function unbanPlayer(address player) external;

    /// @notice Puts a ranked game on its week's board, if it now beats the row that it would replace. Anyone
    /// may call it, since it can only correct the board after a strike or a ban.
    function restoreEntry(uint256 gameId) external;
}
