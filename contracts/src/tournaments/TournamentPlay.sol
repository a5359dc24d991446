// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../core/KeyAccess.sol";
import {IArenaHost} from "../interfaces/IArena.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Attempts. Nothing here moves money, and no pause stops it.
abstract contract TournamentPlay is ITournaments, TournamentStore, KeyAccess {
    /// @inheritdoc ITournaments
    function startTournamentGame(uint256 id, address player, uint8 attempt, bytes32 seedHash)
        external
        returns (uint256 gameId)
    {
        Contest storage contest = _openContest(id);
        StoredTerms storage terms = contest.terms;
        Part storage part = contest.parts[player];
        require(terms.format != Format.Arena, IArenaHost.ArenaHasNoAttempts(id));
        _checkPlaysFor(player, id);
        require(part.joined, NotJoined(id, player));
        require(block.timestamp >= terms.startTime, TournamentNotStarted(terms.startTime));
        require(block.timestamp < terms.endTime, TournamentEnded(terms.endTime));
        require(attempt == part.attemptsUsed + 1, WrongAttempt(attempt, part.attemptsUsed + 1));
        require(attempt <= terms.attempts, NoAttemptsLeft(terms.attempts));

        if (_game(part.lastGameId).status == GameStatus.ACTIVE) _closeGame(part.lastGameId);
        else ++contest.cup.openGames;
        contest.wasPlayed = true;
        part.attemptsUsed = attempt;
        part.earlierBestId = _bestGameId(part);
        part.lastGameId = _openGame(player, id, terms.format, terms.rulesVersion, terms.moveLimit, seedHash);
        if (terms.format == Format.Live) _setUpLiveGame(part.lastGameId);
        return part.lastGameId;
    }

    /// @inheritdoc ITournaments
    function submitTournamentScore(
        uint256 id,
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external {
        _checkMayFinish(id, gameId, Format.Replay);

        --_openContest(id).cup.openGames;
        _prove(gameId, seed, packedMoves, score, moveCount);
    }

    function _setUpLiveGame(uint256 gameId) internal virtual;

    /// @dev A tournament with an active game cannot be finalized while this passes.
    function _checkMayFinish(uint256 id, uint256 gameId, Format format) internal view {
        _checkPlaysFor(_activeGame(gameId, id, format).player, id);
        uint256 latestFinish = _latestFinish(_contest(id));
        require(block.timestamp <= latestFinish, TournamentEnded(latestFinish));
    }
}
