// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPlayKeys} from "./interfaces/IPlayKeys.sol";
import {LiveTurns} from "./modules/LiveTurns.sol";
import {Ranked} from "./modules/Ranked.sol";
import {TournamentEntry} from "./modules/tournaments/TournamentEntry.sol";
import {TournamentSettlement} from "./modules/tournaments/TournamentSettlement.sol";
import {TournamentViews} from "./modules/tournaments/TournamentViews.sol";

/// @title Ranked games, the weekly leaderboard and tournaments
/// @notice It runs behind a UUPS proxy. The interfaces are its documentation.
contract BlokzGame is Ranked, LiveTurns, TournamentViews, TournamentSettlement, TournamentEntry {
    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor() {
        _disableInitializers();
    }

    function initialize(address initialOwner, IPlayKeys keys, address[] calldata tokens)
        external
        initializer
    {
        __Ownable_init(initialOwner);
        __EIP712_init("Blokaz", "1");
        _setPlayKeys(keys);
        _allowTokens(tokens);
    }
}
