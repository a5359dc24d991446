// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    Ownable2StepUpgradeable
} from "@openzeppelin/contracts-upgradeable/access/Ownable2StepUpgradeable.sol";
import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {ContextUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/ContextUpgradeable.sol";
import {MulticallUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/MulticallUpgradeable.sol";
import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";
import {Stoppages} from "./Stoppages.sol";

/// @notice Who is calling, and what the two roles may do.
///
/// A player is `_msgSender()`: the sender of a transaction, or the signer of a call that the forwarder
/// brings. A role is `msg.sender` alone, so no signature can be made to use its powers.
///
/// The owner upgrades, and is meant to be a timelock. The guardian acts at once, and can only pause, strike
/// and ban. A pause stops only what is new: ranked games, tournaments, duels and deposits. It never stops a
/// free entry, an attempt, a finish, a settlement or a claim.
abstract contract Admin is
    Stoppages,
    ERC2771ContextUpgradeable,
    MulticallUpgradeable,
    Ownable2StepUpgradeable,
    PausableUpgradeable,
    UUPSUpgradeable
{
    /// @custom:storage-location erc7201:blokaz.Admin
    struct AdminStorage {
        address guardian;
    }

    bytes32 private constant ADMIN_SLOT = 0x13ed6caa55b507c13ccf3ae0cbe93c09e742a50fd327a6e7bfee543a66343a00;

    event GuardianSet(address indexed guardian);

    error OwnershipCannotBeRenounced();
    /// @dev Anyone can make the forwarder call, so a role of its own would be everyone's.
    error ForwarderHoldsNoRole();

    modifier onlyGuardianOrOwner() {
        _checkGuardianOrOwner();
        _;
    }

    function pause() external onlyGuardianOrOwner {
        _pause();
        _notePaused(true);
    }

    function unpause() external onlyOwner {
        _unpause();
        _notePaused(false);
    }

    /// @param account 0 for none.
    function setGuardian(address account) external onlyOwner {
        _setGuardian(account);
    }

    function guardian() public view returns (address) {
        return _admin().guardian;
    }

    function acceptOwnership() public override {
        require(!isTrustedForwarder(msg.sender), OwnableUnauthorizedAccount(msg.sender));
        super.acceptOwnership();
    }

    /// @dev With no owner, the weekly pool would have no way out.
    function renounceOwnership() public pure override {
        revert OwnershipCannotBeRenounced();
    }

    function _setGuardian(address account) internal {
        require(!isTrustedForwarder(account), ForwarderHoldsNoRole());
        _admin().guardian = account;
        emit GuardianSet(account);
    }

    function _transferOwnership(address newOwner) internal override {
        require(!isTrustedForwarder(newOwner), ForwarderHoldsNoRole());
        super._transferOwnership(newOwner);
    }

    function _authorizeUpgrade(address) internal override onlyOwner {}

    function _checkOwner() internal view override {
        require(msg.sender == owner(), OwnableUnauthorizedAccount(msg.sender));
    }

    function _msgSender()
        internal
        view
        override(ContextUpgradeable, ERC2771ContextUpgradeable)
        returns (address)
    {
        return ERC2771ContextUpgradeable._msgSender();
    }

    function _msgData()
        internal
        view
        override(ContextUpgradeable, ERC2771ContextUpgradeable)
        returns (bytes calldata)
    {
        return ERC2771ContextUpgradeable._msgData();
    }

    function _contextSuffixLength()
        internal
        view
        override(ContextUpgradeable, ERC2771ContextUpgradeable)
        returns (uint256)
    {
        return ERC2771ContextUpgradeable._contextSuffixLength();
    }

    function _isGuardianOrOwner() internal view returns (bool) {
        return msg.sender == guardian() || msg.sender == owner();
    }

    function _checkGuardianOrOwner() private view {
        require(_isGuardianOrOwner(), OwnableUnauthorizedAccount(msg.sender));
    }

    function _admin() private pure returns (AdminStorage storage $) {
        assembly {
            $.slot := ADMIN_SLOT
        }
    }
}
