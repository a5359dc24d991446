// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {GameViews} from "./core/GameViews.sol";
import {LedgerViews} from "./core/LedgerViews.sol";
import {IArena} from "./interfaces/IArena.sol";
import {IBlokzTrophy} from "./interfaces/IBlokzTrophy.sol";
import {IResults} from "./interfaces/IResults.sol";
import {RankedViews} from "./ranked/RankedViews.sol";
import {TermRules} from "./tournaments/TermRules.sol";
import {TournamentStore} from "./tournaments/TournamentStore.sol";
import {TournamentViews} from "./tournaments/TournamentViews.sol";

/// @title The half of `BlokzGame` that only reads
/// @notice `BlokzGame` runs this code on its own storage. Called at its own address, it has nothing to show.
contract BlokzViews is IResults, GameViews, LedgerViews, RankedViews, TermRules, TournamentViews {
    constructor(IArena arenaContract) TournamentStore(arenaContract) {}

    /// @inheritdoc IResults
    function resultOf(uint8 kind, uint256 contest, address player)
        external
        view
        returns (uint256 place, uint256 playerCount, uint256 score, address organiser, string memory name)
    {
        Contest storage tournament = _contest(contest);
        if (kind == uint8(IBlokzTrophy.Kind.Week) && contest < _currentEpoch()) {
            (place, score) = _rowOf(contest, player);
            playerCount = _week(contest).playerCount;
        } else if (
            kind == uint8(IBlokzTrophy.Kind.Tournament) && tournament.status == TournamentStatus.SETTLED
        ) {
            score = _bestScore(tournament, player);
            place = tournament.cup.awards[score].place;
            playerCount = tournament.players.length;
            organiser = tournament.creator;
            name = tournament.terms.name;
        }
    }
}
