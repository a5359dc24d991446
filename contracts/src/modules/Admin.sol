// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    Ownable2StepUpgradeable
} from "@openzeppelin/contracts-upgradeable/access/Ownable2StepUpgradeable.sol";
import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";

/// @notice Two-step ownership, upgrades and the pause. A pause stops only what is new: ranked games,
/// tournaments, duels and deposits. It never stops an attempt, a finish, a settlement or a claim.
abstract contract Admin is Ownable2StepUpgradeable, PausableUpgradeable, UUPSUpgradeable {
    error OwnershipCannotBeRenounced();

    function pause() external onlyOwner {
        _pause();
    }

    function unpause() external onlyOwner {
        _unpause();
    }

    /// @dev With no owner, the weekly pool would have no way out.
    function renounceOwnership() public pure override {
        revert OwnershipCannotBeRenounced();
    }

    function _authorizeUpgrade(address) internal override onlyOwner {}
}
