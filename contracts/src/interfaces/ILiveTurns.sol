// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Games whose next pieces nobody knows
/// @notice Each trio is dealt from the hash of the block that recorded the turn before it, which did not
/// exist while that turn was chosen. This trusts the sequencer not to favour a player, and the chain to be
/// busy enough that nobody can compute a block in advance.
interface ILiveTurns {
    /// @dev `previousBlock` dealt this turn and logged the one before, so a reader can walk back.
    event TurnPlayed(
        uint256 indexed gameId,
        uint256 dealSeed,
        uint32 packedMoves,
        uint8 moveCount,
        uint32 score,
        uint256 previousBlock
    );

    /// @dev The block that deals this turn is still being built.
    error TurnTooEarly(uint256 dealBlock);
    /// @dev The chain no longer serves the hash. The game keeps the score that it has banked.
    error TurnExpired(uint256 dealBlock);
    /// @dev The turn was played already, or its block was reorganised.
    error WrongBlockHash(bytes32 given, bytes32 expected);

    /// @notice Plays a trio and banks the score. For the player or their play key, until 15 minutes after
    /// the tournament's end.
    /// @param blockHash The hash of the game's `lastBlock`, on which the moves were chosen.
    /// @param moveCount 3 to go on, or 0 to 2 to end the game.
    function playTurn(uint256 gameId, bytes32 blockHash, uint32 packedMoves, uint8 moveCount) external;
}
