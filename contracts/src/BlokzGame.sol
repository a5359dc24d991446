// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {IArena} from "./interfaces/IArena.sol";
import {IParents} from "./interfaces/IParents.sol";
import {IPlayKeys} from "./interfaces/IPlayKeys.sol";
import {Ledger} from "./core/Ledger.sol";
import {LiveTurns} from "./tournaments/LiveTurns.sol";
import {Ranked} from "./ranked/Ranked.sol";
import {Results} from "./Results.sol";
import {ArenaScores} from "./tournaments/ArenaScores.sol";
import {TournamentReview} from "./tournaments/TournamentReview.sol";
import {CupViews} from "./tournaments/CupViews.sol";
import {TournamentCreation} from "./tournaments/TournamentCreation.sol";
import {TournamentSettlement} from "./tournaments/TournamentSettlement.sol";
import {TournamentStore} from "./tournaments/TournamentStore.sol";

/// @title Ranked games, the weekly leaderboard and tournaments
/// @notice It runs behind a UUPS proxy. The interfaces are its documentation.
contract BlokzGame is
    CupViews,
    ArenaScores,
    Results,
    Ranked,
    TournamentReview,
    LiveTurns,
    TournamentSettlement,
    TournamentCreation
{
    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(address forwarder, IParents registry, IArena arenaContract)
        ERC2771ContextUpgradeable(forwarder)
        Ledger(registry)
        TournamentStore(arenaContract)
    {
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
        __EIP712_init("Blokaz", "1");
        _setPlayKeys(keys);
        _allowTokens(tokens);
    }
}
