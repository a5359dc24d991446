// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../core/KeyAccess.sol";
import {IBlokzDuel} from "../interfaces/IBlokzDuel.sol";
import {Fleet} from "../libraries/Fleet.sol";
import {DuelStore} from "./DuelStore.sol";

/// @dev The moves of a duel. Nothing here moves money, and no pause stops it.
abstract contract DuelShots is DuelStore, KeyAccess {
    /// @inheritdoc IBlokzDuel
    function openFire(uint256 id, uint8 cell) external {
        Duel storage duel = _current(id, DuelStatus.PLAYING);
        require(!_hasOpenedFire(duel), AlreadyOpenedFire(id));
        _checkPlaysFor(duel.sides[0].player, id);

        _fire(id, cell);
    }

    /// @inheritdoc IBlokzDuel
    function answerAndFire(uint256 id, bool isBlock, bytes32 salt, bytes32[7] calldata proof, uint8 cell)
        external
    {
        Duel storage duel = _current(id, DuelStatus.PLAYING);
        Side storage side = duel.sides[duel.lead];
        require(_hasOpenedFire(duel), NoShotToAnswer(id));
        _checkPlaysFor(side.player, id);
        require(Fleet.proves(side.root, duel.lastShot, isBlock, salt, proof), BadProof(duel.lastShot));

        if (isBlock) {
            side.struck |= _bit(duel.lastShot);
            ++side.struckCount;
        }

        emit ShotAnswered(id, duel.lastShot, isBlock);

        uint8 shooter = duel.lead ^ 1;
        uint256 misses = duel.sides[shooter].shotCount - side.struckCount;
        if (side.struckCount == Fleet.BLOCKS) _win(id, shooter, Ending.FleetSunk, block.timestamp);
        else if (misses > Fleet.CELLS - Fleet.BLOCKS) _win(id, shooter, Ending.FleetShort, block.timestamp);
        else _fire(id, cell);
    }

    function _fire(uint256 id, uint8 cell) private {
        Duel storage duel = _duel(id);
        uint8 shooter = duel.lead;
        Side storage side = duel.sides[shooter];
        require(cell < Fleet.CELLS, NoSuchCell(cell));
        require(side.shots & _bit(cell) == 0, RepeatedShot(cell));

        side.shots |= _bit(cell);
        ++side.shotCount;
        duel.lastShot = cell;
        duel.lead = shooter ^ 1;
        _restartClock(duel);

        emit ShotFired(id, shooter, cell);
    }

    function _bit(uint8 cell) private pure returns (uint88) {
        return uint88(1) << cell;
    }
}
