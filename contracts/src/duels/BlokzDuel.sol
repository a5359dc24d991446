// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {Ledger} from "../core/Ledger.sol";
import {LedgerViews} from "../core/LedgerViews.sol";
import {IFuel} from "../interfaces/IFuel.sol";
import {IParents} from "../interfaces/IParents.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {DuelShots} from "./DuelShots.sol";
import {DuelStakes} from "./DuelStakes.sol";

/// @title Duels with hidden fleets
/// @notice It runs behind a UUPS proxy. `IBlokzDuel` and `ILedger` are its documentation.
contract BlokzDuel is LedgerViews, DuelShots, DuelStakes {
    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(address forwarder, IParents registry, IFuel seller)
        ERC2771ContextUpgradeable(forwarder)
        Ledger(registry, seller)
    {
        _disableInitializers();
    }

    /// @dev EIP-712 needs no initializer: `Consents` gives its name and version as constants.
    /// @custom:oz-upgrades-unsafe-allow missing-initializer-call
    function initialize(
        address initialOwner,
        IPlayKeys keys,
        address[] calldata tokens,
        address initialGuardian
    ) external initializer {
        __Ownable_init(initialOwner);
        _setPlayKeys(keys);
        _allowTokens(tokens);
        _setGuardian(initialGuardian);
    }
}
