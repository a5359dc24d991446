// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {IParents} from "../interfaces/IParents.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {Ledger} from "../core/Ledger.sol";
import {DuelShots} from "./DuelShots.sol";
import {DuelStakes} from "./DuelStakes.sol";

/// @title Duels with hidden fleets
/// @notice It runs behind a UUPS proxy. `IBlokzDuel` and `ILedger` are its documentation.
contract BlokzDuel is DuelShots, DuelStakes {
    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(address forwarder, IParents registry) ERC2771ContextUpgradeable(forwarder) Ledger(registry) {
        _disableInitializers();
    }

    function initializeWithGuardian(
        address initialOwner,
        IPlayKeys keys,
        address[] calldata tokens,
        address initialGuardian
    ) external {
        initialize(initialOwner, keys, tokens);
        _setGuardian(initialGuardian);
    }

    /// @notice For a proxy that was set up by the first release, which had no guardian, and whose `PlayKeys`
    /// takes no signed calls. Keys in another `PlayKeys` stop working until they are authorised in this one.
    function reinitialize(IPlayKeys keys, address initialGuardian) external onlyOwner reinitializer(2) {
        _setPlayKeys(keys);
        _setGuardian(initialGuardian);
    }

    function initialize(address initialOwner, IPlayKeys keys, address[] calldata tokens) public initializer {
        __Ownable_init(initialOwner);
        _setPlayKeys(keys);
        _allowTokens(tokens);
    }
}
