// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Consents} from "../core/Consents.sol";
import {IClassic} from "../interfaces/IClassic.sol";
import {Replay} from "../libraries/Replay.sol";
import {ClassicStore} from "./ClassicStore.sol";
import {Leaderboard} from "./Leaderboard.sol";

abstract contract Classic is IClassic, ClassicStore, Leaderboard, Consents {
    bytes32 private constant GAME_TYPEHASH = keccak256(
        "ClassicGame(address player,uint32 number,uint32 week,uint16 moveCount,uint256[] packedMoves)"
    );

    /// @inheritdoc IClassic
    function commitSeed(bytes32 seedHash) external whenNotPaused {
        mapping(bytes32 => bytes32) storage salts = _classic().salts[_msgSender()];
        require(salts[seedHash] == 0, AlreadyCommitted(seedHash));

        uint256 gameId = ++_games().count;
        bytes32 salt = _saltOf(gameId);
        salts[seedHash] = salt;

        emit SeedCommitted(_msgSender(), seedHash, gameId, salt);
    }

    /// @inheritdoc IClassic
    function recordGame(SignedGame calldata signed) external returns (uint256 gameId) {
        uint256 week = signed.week;
        bool isLate = week + 1 == _currentEpoch() && _isGuardianOrOwner();
        require(week == _currentEpoch() || isLate, WrongWeek(week, _currentEpoch()));
        (bytes32 seedHash, uint256 dealSeed) = _dealOf(signed);
        mapping(uint256 => uint256) storage gameIds = _classic().gameIds;
        require(gameIds[dealSeed] == 0, DealUsed(gameIds[dealSeed]));

        (address player, uint32 score) = (signed.player, signed.score);
        gameId = _openGame(player, 0, Format.Replay, Replay.RULES_VERSION, Replay.MAX_MOVES, 0);
        gameIds[dealSeed] = gameId;
        _replay(gameId, dealSeed, signed.packedMoves, score, signed.moveCount);
        if (isLate) {
            _game(gameId).updatedAt = SafeCast.toUint40((week + 1) * 7 days - 1);
            emit EntryBackdated(week, player, gameId);
        }
        if (!_player(player).isBanned) _enter(player, score, gameId, _game(gameId).updatedAt);

        emit DealRecorded(dealSeed, gameId, seedHash, signed.number);
    }

    /// @dev Reverts unless the game's player has committed to the key that signed it.
    function _dealOf(SignedGame calldata signed) private view returns (bytes32 seedHash, uint256 dealSeed) {
        (address player, uint32 number) = (signed.player, signed.number);
        bytes32 moves = keccak256(abi.encodePacked(signed.packedMoves));
        bytes32 message =
            keccak256(abi.encode(GAME_TYPEHASH, player, number, signed.week, signed.moveCount, moves));
        (address key,,) = ECDSA.tryRecoverCalldata(_hashTypedDataV4(message), signed.signature);

        uint256 seed = uint160(key);
        seedHash = keccak256(abi.encodePacked(seed, player));
        bytes32 salt = _classic().salts[player][seedHash];
        require(key != address(0) && salt != 0, NotCommitted(player, key));
        dealSeed = uint256(keccak256(number == 0 ? abi.encode(seed, salt) : abi.encode(seed, salt, number)));
    }
}
