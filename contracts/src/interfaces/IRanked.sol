// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Games for the weekly leaderboard
/// @notice A call that names a player or a game is for that player, or for their play key for Ranked.
interface IRanked {
    error GameAlreadyActive(uint256 gameId);

    /// @notice Starts a game, unless the caller has one open. Games do not expire.
    /// @param seedHash `keccak256(abi.encodePacked(seed, player))`, for a secret `seed`.
    function startGame(bytes32 seedHash) external returns (uint256 gameId);

    function startGameFor(address player, bytes32 seedHash) external returns (uint256 gameId);

    /// @notice Abandons the open game and starts the next. It names that game, so a resent call fails.
    function restartGame(uint256 openGameId, bytes32 seedHash) external returns (uint256 gameId);

    /// @notice Replays the moves, and reverts unless they are legal and score exactly `score`. The score
    /// counts in the week of this call.
    /// @param moveCount 1 to 3,000.
    function submitScore(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external;

    /// @notice `submitScore`, and then the next game's start. A pause stops both, and `submitScore` alone
    /// still works.
    function submitAndStart(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount,
        bytes32 nextSeedHash
    ) external returns (uint256 nextGameId);

    function abandonGame(uint256 gameId) external;

    /// @notice The player's open ranked game, or 0.
    function activeGame(address player) external view returns (uint256);
}
