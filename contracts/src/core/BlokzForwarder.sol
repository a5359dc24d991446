// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";

/// @title Carries a call that a player has signed, for whoever pays its fee
/// @notice It is OpenZeppelin's forwarder, with one more rule: a call is taken only in the hour before its
/// deadline. A wallet shows such a call as hex, so nobody should be able to hold one until it is worth using.
contract BlokzForwarder is ERC2771Forwarder {
    uint256 private constant MAX_LIFE = 1 hours;

    constructor() ERC2771Forwarder("Blokaz") {}

    function _validate(ForwardRequestData calldata request)
        internal
        view
        override
        returns (bool isTrusted, bool isActive, bool isSigned, address signer)
    {
        (isTrusted, isActive, isSigned, signer) = super._validate(request);
        isActive = isActive && request.deadline <= block.timestamp + MAX_LIFE;
    }
}
