// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {Admin} from "./Admin.sol";

/// @notice Lets a player's play key make their moves.
abstract contract KeyAccess is Admin {
    /// @custom:storage-location erc7201:blokaz.KeyAccess
    struct KeyAccessStorage {
        IPlayKeys playKeys;
    }

    bytes32 private constant KEY_ACCESS_SLOT =
        0xcc73d36fcec802660a1f57e07aad3c5e4768d0db814f12649810f226e5f66700;

    event PlayKeysSet(address indexed keys);

    /// @dev The caller is neither the player whose move this is nor their play key.
    error CannotPlayFor(address player, address caller);
    error NotPlayKeys(address keys);

    function playKeys() public view returns (IPlayKeys) {
        return _keyAccess().playKeys;
    }

    function _setPlayKeys(IPlayKeys keys) internal {
        require(address(keys).code.length > 0, NotPlayKeys(address(keys)));
        _keyAccess().playKeys = keys;
        emit PlayKeysSet(address(keys));
    }

    function _checkPlaysFor(address player, uint256 id) internal view {
        require(_playsFor(player, id), CannotPlayFor(player, _msgSender()));
    }

    /// @dev Whether the caller is this player, or their play key for the tournament or duel with this id.
    function _playsFor(address player, uint256 id) internal view returns (bool) {
        address caller = _msgSender();
        return caller == player
            || _keyAccess().playKeys.canPlayFor(player, caller, keccak256(abi.encode(address(this), id)));
    }

    function _keyAccess() private pure returns (KeyAccessStorage storage $) {
        assembly {
            $.slot := KEY_ACCESS_SLOT
        }
    }
}
