// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title One commitment that deals any number of ranked games
/// @notice A device makes a key, and the key's address is its seed. The player commits to that seed once. Deal 0 is
/// then `keccak256(abi.encode(seed, salt))`, and deal `n` is `keccak256(abi.encode(seed, salt, n))`. The key signs
/// each game, so anyone can record one for the player, and nobody else can use up their deals. It can do nothing else.
/// A commitment never ends, and a player can have many.
interface IClassic {
    /// @dev The key signs `ClassicGame(address player,uint32 number,uint32 week,uint16 moveCount,uint256[] packedMoves)`
    /// in this contract's EIP-712 domain.
    struct SignedGame {
        address player;
        /// @dev Which of the commitment's deals it is.
        uint32 number;
        /// @dev The only week in which it can count.
        uint32 week;
        uint32 score;
        uint16 moveCount;
        uint256[] packedMoves;
        bytes signature;
    }

    /// @param gameId The number in its salt. It is taken from the games' numbers, and no game has it.
    event SeedCommitted(address indexed player, bytes32 indexed seedHash, uint256 gameId, bytes32 salt);
    /// @dev It follows the game's `GameStarted`, which has no seed or salt of its own, and its `ScoreSubmitted`.
    event DealRecorded(uint256 indexed dealSeed, uint256 indexed gameId, bytes32 seedHash, uint32 number);
    /// @dev The game is dated in the last second of last week.
    event EntryBackdated(uint256 indexed epoch, address indexed player, uint256 gameId);

    error AlreadyCommitted(bytes32 seedHash);
    /// @dev The player has not committed to the key that signed the game.
    error NotCommitted(address player, address key);
    error WrongWeek(uint256 signedFor, uint256 current);
    error DealUsed(uint256 gameId);

    /// @param seedHash `keccak256(abi.encodePacked(seed, caller))`.
    function commitSeed(bytes32 seedHash) external;

    /// @notice Replays a game, and records it as a ranked game of its player's. Anyone may call it, once for each deal.
    /// After its week, only the guardian or the owner may, for one more week, to fill the seats that strikes have emptied.
    function recordGame(SignedGame calldata signed) external returns (uint256 gameId);
}
