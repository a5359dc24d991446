// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBeacon} from "./IBeacon.sol";
import {IPlayKeys} from "./IPlayKeys.sol";

/// @title Tournaments in which everyone plays the same trio at the same moment
/// @notice Each round's trio comes from a round of the beacon. A player's turn is *sealed* here as a hash,
/// while the next trio is still unknown. It is a hash because boards start equal, so public moves could be
/// mirrored. After the end the turns are *opened* and replayed, and the score goes to `BlokzGame`, which holds
/// the seats and all the money. This contract holds none, has no owner, and does not care who calls it.
///
/// A turn's `moves` are up to three moves of 10 bits, lowest first, under their count in the top two bits. They
/// are played up to the first that is illegal. Pieces that are not placed are lost, which ends the streak.
interface IArena {
    struct Schedule {
        /// @dev The beacon round that deals round 0, and when it is due.
        uint64 firstBeaconRound;
        uint64 firstDealAt;
        uint8 rounds;
        uint8 turnSeconds;
        /// @dev How many seats have sealed a turn that is not opened yet.
        uint16 unopened;
        /// @dev The block of the newest `TurnsSealed`.
        uint48 lastSealBlock;
    }

    /// @dev All of one player's turns in one slot, so that sealing another never needs a fresh one.
    struct Seals {
        /// @dev 0 at first, and then for each turn the first 22 bytes of `keccak256(abi.encode(digest, hash))`.
        bytes22 digest;
        /// @dev Bit `r` is set if a turn was sealed for round `r`.
        uint64 rounds;
        bool isSeated;
        bool isOpened;
    }

    struct SignedTurn {
        address player;
        /// @dev `keccak256(abi.encode(moves, player, salt))`.
        bytes32 hash;
        /// @dev The ERC-2098 signature, by the player or their play key for this tournament, of the EIP-712
        /// `Turn(uint256 tournamentId,uint8 round,address player,bytes32 hash)`, in the domain "Blokaz Arena",
        /// version "1".
        bytes32 r;
        bytes32 vs;
    }

    struct Opening {
        uint32 moves;
        bytes32 salt;
    }

    /// @dev Only the turns that count.
    event TurnsSealed(uint256 indexed id, uint8 round, address[] players, bytes32[] hashes);
    event SeatOpened(uint256 indexed id, address indexed player);

    error NotTheGame(address caller);
    error NoSuchRound(uint256 id, uint256 round);
    error NotTimeToSeal(uint256 from, uint256 to);
    error NotTimeToOpen(uint256 endTime);
    error BeaconRoundMissing(uint64 beaconRound);
    error NotSeated(uint256 id, address player);
    error NotWhatWasSealed(uint256 id, address player);

    /// @notice `BlokzGame` only, as it creates the tournament.
    /// @return endTime When the round after the last would be dealt.
    function schedule(uint256 id, uint256 startTime, uint8 rounds, uint8 turnSeconds)
        external
        returns (uint64 endTime);

    /// @notice `BlokzGame` only, as a player joins or leaves.
    function setSeated(uint256 id, address player, bool isSeated) external;

    /// @notice Seals turns for the round in play, until 3 seconds before the next is dealt. A turn is skipped if
    /// its player has no seat, has a turn for this round already, or did not sign it.
    function seal(uint256 id, uint8 round, SignedTurn[] calldata turns) external;

    /// @notice Replays a player's turns and records the score, if it is their highest. It works from the end
    /// until the tournament is finalized, once every beacon round is verified. It does nothing for a seat that is
    /// opened, or that sealed no turn.
    /// @param openings Their first sealed turns, in order. Rounds with no sealed turn are left out.
    /// @param unopened The hashes of the rest. The score stops at the first of these.
    function open(uint256 id, address player, Opening[] calldata openings, bytes32[] calldata unopened)
        external;

    /// @notice When the last of its beacon rounds was verified, or its end if that is later. While a round is
    /// missing, it is the end.
    function openableSince(uint256 id) external view returns (uint256);

    function getSchedule(uint256 id) external view returns (Schedule memory);

    /// @return seals Of each of these players.
    /// @return time The block's, which says whether a turn that is missing could still be sealed.
    function getSeals(uint256 id, address[] calldata players)
        external
        view
        returns (Seals[] memory seals, uint256 time);

    /// @notice Each round's deal seed, or 0 while its beacon round is not verified.
    function getDeal(uint256 id) external view returns (uint256[] memory dealSeeds);

    function beacon() external view returns (IBeacon);
}

/// @title What an Arena and `BlokzGame` ask of each other
interface IArenaHost {
    /// @dev The moves of each round, as `IArena` packs them: 0 for a turn that was missing or not opened.
    event ArenaScored(
        uint256 indexed gameId, uint32 score, uint16 moveCount, uint256[] dealSeeds, uint32[] turns
    );

    error NotTheArena(address caller);
    error ArenaHasNoAttempts(uint256 id);
    error ArenaIsBeingSettled(uint256 id);

    /// @notice The Arena only. Makes this the player's one game in the tournament, if it beats what they have.
    function recordArenaScore(
        uint256 id,
        address player,
        uint32 score,
        uint16 moveCount,
        uint256[] calldata dealSeeds,
        uint32[] calldata turns
    ) external;

    function arena() external view returns (IArena);
}

interface IKeyHolder {
    function playKeys() external view returns (IPlayKeys);
}
