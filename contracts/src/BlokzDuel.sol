// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPlayKeys} from "./interfaces/IPlayKeys.sol";
import {DuelShots} from "./modules/duels/DuelShots.sol";
import {DuelStakes} from "./modules/duels/DuelStakes.sol";

/// @title Duels with hidden fleets
/// @notice It runs behind a UUPS proxy. `IBlokzDuel` and `ILedger` are its documentation.
contract BlokzDuel is DuelShots, DuelStakes {
    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor() {
        _disableInitializers();
    }

    function initialize(address initialOwner, IPlayKeys keys, address[] calldata tokens)
        external
        initializer
    {
        __Ownable_init(initialOwner);
        _setPlayKeys(keys);
        _allowTokens(tokens);
    }
}
