// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IArena, IArenaHost} from "../interfaces/IArena.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Keeps what the Arena has replayed as a game like any other, so that prizes and trophies need no change.
abstract contract ArenaScores is IArenaHost, TournamentStore {
    /// @inheritdoc IArenaHost
    function recordArenaScore(
        uint256 id,
        address player,
        uint32 score,
        uint16 moveCount,
        uint256[] calldata dealSeeds,
        uint32[] calldata turns
    ) external {
        require(msg.sender == address(ARENA), NotTheArena(msg.sender));
        uint256 gameId = _gameToImprove(id, player, score);
        if (gameId == 0) return;

        _bank(_game(gameId), score, moveCount);
        emit ArenaScored(gameId, score, moveCount, dealSeeds, turns);
    }

    /// @inheritdoc IArenaHost
    function arena() external view returns (IArena) {
        return ARENA;
    }

    /// @return The player's game, which is made if need be, or 0 if it has at least this score.
    function _gameToImprove(uint256 id, address player, uint32 score) private returns (uint256) {
        Contest storage contest = _openContest(id);
        Part storage part = contest.parts[player];
        require(part.joined, NotJoined(id, player));
        // Every page of the count must see the same scores.
        require(contest.cup.pagesCounted == 0, ArenaIsBeingSettled(id));
        if (score <= _game(part.lastGameId).score) return 0;
        if (part.lastGameId != 0) return part.lastGameId;

        StoredTerms storage terms = contest.terms;
        part.attemptsUsed = 1;
        part.lastGameId = _openGame(player, id, Format.Arena, terms.rulesVersion, terms.moveLimit, 0);
        _game(part.lastGameId).status = GameStatus.SUBMITTED;
        return part.lastGameId;
    }
}
