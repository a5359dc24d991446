// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    EIP712Upgradeable
} from "@openzeppelin/contracts-upgradeable/utils/cryptography/EIP712Upgradeable.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {IConsents} from "../interfaces/IConsents.sol";
import {Admin} from "./Admin.sol";

abstract contract Consents is IConsents, Admin, EIP712Upgradeable {
    uint256 private constant MAX_LIFE = 1 hours;

    /// @dev Passes for a direct transaction. A signed call must come with its signer's consent.
    /// @param message The encoded type hash and fields of the consent, up to its deadline.
    function _checkConsent(bytes memory message, Consent calldata consent) internal view {
        address signer = _msgSender();
        if (signer == msg.sender) return;

        bytes32 digest = _hashTypedDataV4(keccak256(abi.encodePacked(message, consent.deadline)));
        (address recovered,,) = ECDSA.tryRecover(digest, consent.v, consent.r, consent.s);
        bool isInTime = block.timestamp <= consent.deadline && consent.deadline <= block.timestamp + MAX_LIFE;
        require(isInTime && recovered == signer, NoConsent(signer));
    }

    function _EIP712Name() internal pure override returns (string memory) {
        return "Blokaz";
    }

    function _EIP712Version() internal pure override returns (string memory) {
        return "1";
    }
}
