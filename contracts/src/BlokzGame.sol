// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Ledger} from "./core/Ledger.sol";
import {IArena} from "./interfaces/IArena.sol";
import {IFuel} from "./interfaces/IFuel.sol";
import {IParents} from "./interfaces/IParents.sol";
import {IPlayKeys} from "./interfaces/IPlayKeys.sol";
import {Classic} from "./ranked/Classic.sol";
import {Ranked} from "./ranked/Ranked.sol";
import {ArenaScores} from "./tournaments/ArenaScores.sol";
import {LiveTurns} from "./tournaments/LiveTurns.sol";
import {TournamentCreation} from "./tournaments/TournamentCreation.sol";
import {TournamentReview} from "./tournaments/TournamentReview.sol";
import {TournamentSettlement} from "./tournaments/TournamentSettlement.sol";
import {TournamentStore} from "./tournaments/TournamentStore.sol";

/// @title Ranked games, the weekly leaderboard and tournaments
/// @notice It runs behind a UUPS proxy. The interfaces are its documentation.
contract BlokzGame is
    ArenaScores,
    Ranked,
    Classic,
    LiveTurns,
    TournamentReview,
    TournamentSettlement,
    TournamentCreation
{
    /// @custom:oz-upgrades-unsafe-allow state-variable-immutable
    address private immutable VIEWS;

    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(address forwarder, IParents registry, IFuel seller, IArena arenaContract, address views)
        ERC2771ContextUpgradeable(forwarder)
        Ledger(registry, seller)
        TournamentStore(arenaContract)
    {
        VIEWS = views;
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

    /// @notice Answers the views in `IViews.sol`, `ILedgerViews` and `IResults`. Their code lies in a contract of its
    /// own, to keep this one small enough to deploy, and it has no function that writes.
    /// @custom:oz-upgrades-unsafe-allow-reachable delegatecall
    fallback(bytes calldata query) external returns (bytes memory) {
        return Address.functionDelegateCall(VIEWS, query);
    }
}
