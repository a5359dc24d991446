// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IBlokzDuel} from "../interfaces/IBlokzDuel.sol";
import {IBlokzTrophy} from "../interfaces/IBlokzTrophy.sol";
import {IResults} from "../interfaces/IResults.sol";
import {Paging} from "../libraries/Paging.sol";

/// @dev What is stored about duels, and the views of it. The files beside this one change it.
abstract contract DuelStore is IBlokzDuel, IResults {
    /// @custom:storage-location erc7201:blokaz.Duels
    struct DuelsStorage {
        uint256 count;
        mapping(uint256 id => Duel) duels;
        /// @dev Challenges have a list of their own, so strangers cannot bury a player's duels under them.
        mapping(uint256 listKey => uint256[]) lists;
        mapping(bytes32 root => bool) isRootUsed;
    }

    bytes32 private constant DUELS_SLOT = 0xfb43e1f4fce4e94f2144185cb13900ad5061556f56acbe53e8dd6d37281e9700;

    /// @dev To join, and for the winner to reveal before the loser can take their stake back.
    uint256 internal constant WINDOW = 7 days;
    /// @dev For this long after a challenge, its opponent cannot stake on a challenge back.
    uint256 internal constant CROSSING = 10 minutes;

    /// @inheritdoc IBlokzDuel
    function duelCount() external view returns (uint256) {
        return _duels().count;
    }

    /// @inheritdoc IBlokzDuel
    function getDuels(List list, address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory ids, Duel[] memory duels, uint256 next)
    {
        uint256 key = _listKey(list, list == List.Open ? address(0) : account);
        (ids, next) = Paging.filter(
            list == List.Own ? _idAt : _idIfJoinable, key, _duels().lists[key].length, cursor, limit
        );
        duels = new Duel[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            duels[i] = getDuel(ids[i]);
        }
    }

    /// @inheritdoc IResults
    function resultOf(uint8 kind, uint256 contest, address player)
        external
        view
        returns (uint256 place, uint256 playerCount, uint256, address, string memory)
    {
        Duel storage duel = _duel(contest);
        if (kind == uint8(IBlokzTrophy.Kind.Duel) && duel.status == DuelStatus.PAID) {
            (place, playerCount) = (duel.sides[duel.lead].player == player ? 1 : 0, 2);
        }
        return (place, playerCount, 0, address(0), "");
    }

    /// @inheritdoc IBlokzDuel
    function getDuel(uint256 id) public view returns (Duel memory duel) {
        duel = _duel(id);
        if (_isLostOnTime(_duel(id))) {
            (duel.status, duel.ending, duel.lead) = (DuelStatus.WON, Ending.TimedOut, 1 - duel.lead);
            duel.deadline += SafeCast.toUint40(WINDOW);
        }
    }

    function _addTo(List list, address account, uint256 id) internal {
        _duels().lists[_listKey(list, account)].push(id);
    }

    /// @return id The newest duel in a list, or 0 if it is empty.
    function _lastOf(List list, address account) internal view returns (uint256 id) {
        uint256 count = _duels().lists[_listKey(list, account)].length;
        if (count > 0) id = _duels().lists[_listKey(list, account)][count - 1];
    }

    /// @param wonAt When it was won. The loser's wait counts from then.
    function _win(uint256 id, uint8 side, Ending ending, uint256 wonAt) internal {
        Duel storage duel = _duel(id);
        (duel.status, duel.ending, duel.lead) = (DuelStatus.WON, ending, side);
        duel.deadline = SafeCast.toUint40(wonAt + WINDOW);

        emit DuelWon(id, duel.sides[side].player, ending);
    }

    function _restartClock(Duel storage duel) internal {
        duel.deadline = SafeCast.toUint40(block.timestamp + duel.moveSeconds);
    }

    /// @dev Reverts unless the duel has this status and its deadline has not passed.
    function _current(uint256 id, DuelStatus status) internal view returns (Duel storage duel) {
        duel = _duel(id);
        require(duel.status == status, WrongDuelStatus(id, duel.status));
        require(block.timestamp <= duel.deadline, DeadlinePassed(duel.deadline));
    }

    function _hasOpenedFire(Duel storage duel) internal view returns (bool) {
        return duel.sides[0].shotCount > 0;
    }

    function _isLostOnTime(Duel storage duel) internal view returns (bool) {
        return duel.status == DuelStatus.PLAYING && block.timestamp > duel.deadline && _hasOpenedFire(duel);
    }

    function _duel(uint256 id) internal view returns (Duel storage) {
        return _duels().duels[id];
    }

    function _idAt(uint256 key, uint256 index) private view returns (uint256) {
        return _duels().lists[key][index];
    }

    function _idIfJoinable(uint256 key, uint256 index) private view returns (uint256) {
        uint256 id = _idAt(key, index);
        return _duel(id).status == DuelStatus.OPEN && block.timestamp <= _duel(id).deadline ? id : 0;
    }

    function _listKey(List list, address account) private pure returns (uint256) {
        return (uint256(list) << 160) | uint160(account);
    }

    function _duels() internal pure returns (DuelsStorage storage $) {
        assembly {
            $.slot := DUELS_SLOT
        }
    }
}
