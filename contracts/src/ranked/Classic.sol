// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IClassic} from "../interfaces/IClassic.sol";
import {IRankedViews} from "../interfaces/IViews.sol";
import {Replay} from "../libraries/Replay.sol";
import {ClassicStore} from "./ClassicStore.sol";
import {Leaderboard} from "./Leaderboard.sol";

abstract contract Classic is IClassic, ClassicStore, Leaderboard {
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
        (bytes32 seedHash, uint256 dealSeed) = _dealOfThisCall();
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

    /// @dev `dealOf` lies with the views, to keep this contract small enough to deploy. It takes the same argument as
    /// `recordGame`, so the calldata is passed on as it is.
    function _dealOfThisCall() private view returns (bytes32 seedHash, uint256 dealSeed) {
        bytes memory query = bytes.concat(IRankedViews.dealOf.selector, msg.data[4:]);
        return abi.decode(Address.functionStaticCall(address(this), query), (bytes32, uint256));
    }
}
