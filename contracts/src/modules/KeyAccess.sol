// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPlayKeys} from "../interfaces/IPlayKeys.sol";

/// @notice Lets a player's play key make their moves.
abstract contract KeyAccess {
    /// @custom:storage-location erc7201:blokaz.KeyAccess
    struct KeyAccessStorage {
        IPlayKeys playKeys;
    }

    bytes32 private constant KEY_ACCESS_SLOT =
        0xcc73d36fcec802660a1f57e07aad3c5e4768d0db814f12649810f226e5f66700;

    /// @dev The caller is neither the player whose move this is nor their play key.
    error CannotPlayFor(address player, address caller);
    error NotPlayKeys(address keys);

    function playKeys() external view returns (IPlayKeys) {
        return _keyAccess().playKeys;
    }

    function _setPlayKeys(IPlayKeys keys) internal {
        require(address(keys).code.length > 0, NotPlayKeys(address(keys)));
        _keyAccess().playKeys = keys;
    }

    /// @param id The tournament or duel.
    function _checkPlaysFor(address player, uint256 id) internal view {
        if (msg.sender == player) return;
        bytes32 scope = keccak256(abi.encode(address(this), id));
        require(
            _keyAccess().playKeys.canPlayFor(player, msg.sender, scope), CannotPlayFor(player, msg.sender)
        );
    }

    function _keyAccess() private pure returns (KeyAccessStorage storage $) {
        assembly {
            $.slot := KEY_ACCESS_SLOT
        }
    }
}
