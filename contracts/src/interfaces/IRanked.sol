// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Games for the weekly leaderboard
/// @notice A call that names a player or a game is for that player, or for their play key for Ranked.
interface IRanked {
    error GameAlreadyActive(uint256 gameId);

    /// @notice Starts a game, unless the player has one open. Games do not expire.
    /// @param seedHash `keccak256(abi.encodePacked(seed, player))`, for a secret `seed`.
    /// @param player 0 for the caller.
    /// @param openGameId The player's open game, to abandon first, or 0. It is named so that a resent call fails.
    function startGame(bytes32 seedHash, address player, uint256 openGameId) external returns (uint256 gameId);

    /// @notice Replays the moves, and reverts unless they are legal and score exactly `score`. The score
    /// counts in the week of this call.
    /// @param moveCount 1 to 3,000.
    /// @param nextSeedHash Starts the player's next game, or 0 for none. A pause stops only a call that does.
    function submitScore(
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount,
        bytes32 nextSeedHash
    ) external returns (uint256 nextGameId);

    function abandonGame(uint256 gameId) external;
}
