// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ICups} from "../interfaces/ICups.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {Replay} from "../libraries/Replay.sol";
import {TournamentEntry} from "./TournamentEntry.sol";

/// @dev Checking and freezing terms, for a new tournament or for a series' next round.
abstract contract TournamentCreation is TournamentEntry {
    using SafeCast for uint256;

    /// @dev With more seats than this, a tournament is a cup.
    uint256 private constant SMALL_SEATS = 64;
    uint256 private constant MAX_SEATS = 5000;
    uint256 private constant MAX_PLACES = 100;
    uint256 private constant MAX_LIVE_MOVES = 300;
    uint256 private constant MAX_ARENA_SEATS = 200;

    /// @inheritdoc ITournaments
    function createTournament(Terms memory terms) external returns (uint256 id) {
        _checkRange("maxPlayers", terms.maxPlayers, 2, SMALL_SEATS);
        Extras memory extras;
        extras.maxPlayers = terms.maxPlayers;
        return _create(_msgSender(), terms, extras);
    }

    /// @inheritdoc ICups
    function createTournamentWith(
        Terms memory terms,
        Extras memory extras,
        bool isWeekly,
        uint256 sponsorship,
        Permit calldata permit
    ) external returns (uint256 id) {
        id = _create(_msgSender(), terms, extras);
        if (isWeekly) setWeekly(id, true);
        if (sponsorship > 0) sponsorTournamentWith(id, sponsorship, permit);
    }

    /// @inheritdoc ICups
    function repeatTournament(uint256 id) external returns (uint256 nextId) {
        Contest storage contest = _contest(id);
        Terms memory terms = contest.terms;
        require(contest.series.isWeekly, NotWeekly(id));
        require(contest.series.nextId == 0, AlreadyRepeated(id, contest.series.nextId));
        require(block.timestamp > terms.joinDeadline, TooEarlyToRepeat(terms.joinDeadline));

        uint256 passed = block.timestamp - Math.min(terms.startTime, terms.joinDeadline);
        uint64 later = (passed - passed % 1 weeks + 1 weeks).toUint64();
        terms.startTime += later;
        terms.joinDeadline += later;
        terms.endTime += later;
        nextId = _create(contest.creator, terms, _extras(contest));
        _contest(nextId).series = contest.series;
        contest.series.nextId = nextId.toUint48();

        emit TournamentRepeated(id, nextId);
    }

    /// @inheritdoc ICups
    function setWeekly(uint256 id, bool isWeekly) public {
        Contest storage contest = _contest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        require(contest.series.nextId == 0, AlreadyRepeated(id, contest.series.nextId));

        contest.series.isWeekly = isWeekly;
        if (contest.series.firstId == 0) contest.series.firstId = id.toUint48();

        emit WeeklySet(id, isWeekly);
    }

    function _create(address creator, Terms memory terms, Extras memory extras)
        private
        whenNotPaused
        returns (uint256 id)
    {
        if (terms.startTime == 0) terms.startTime = block.timestamp.toUint64();
        _checkAllowed(terms.token);
        _checkTerms(terms);
        _checkExtras(extras, terms.entryFee);
        id = ++_tournaments().count;
        bool isArena = terms.format == Format.Arena;
        if (isArena) _scheduleArena(id, terms, extras);
        else _checkAttempts(terms, extras);
        require(terms.moveLimit % 3 == 0, MoveLimitNotWholeTrios(terms.moveLimit));
        bool isCup = isArena || extras.maxPlayers > SMALL_SEATS || extras.prizeShares.length > 0
            || extras.referee != address(0);
        terms.maxPlayers = isCup ? 0 : uint256(extras.maxPlayers).toUint8();

        Contest storage contest = _contest(id);
        contest.terms = terms;
        contest.creator = creator;
        contest.status = TournamentStatus.OPEN;
        _takePart(id, creator, 0);
        if (isCup) {
            Cup storage cup = contest.cup;
            (cup.maxPlayers, cup.prizeShares) = (extras.maxPlayers, extras.prizeShares);
            (cup.referee, cup.reviewSeconds) = (extras.referee, extras.reviewSeconds);
            cup.turnSeconds = extras.turnSeconds;
            emit CupCreated(id, creator, terms, extras);
        } else {
            emit TournamentCreated(id, creator, terms);
        }
    }

    /// @dev Checks what is particular to an Arena, and fills in its join deadline and its end.
    function _scheduleArena(uint256 id, Terms memory terms, Extras memory extras) private {
        _checkRange("turnSeconds", extras.turnSeconds, 15, 30);
        _checkRange("turnSeconds % 3", extras.turnSeconds % 3, 0, 0);
        _checkRange("maxPlayers", extras.maxPlayers, 2, MAX_ARENA_SEATS);
        _checkRange("moveLimit", terms.moveLimit, 30, 180);
        _checkRange("attempts", terms.attempts, 1, 1);
        require(extras.referee == address(0), ArenaHasNoReferee());

        terms.joinDeadline = terms.startTime;
        terms.endTime =
            ARENA.schedule(id, terms.startTime, uint256(terms.moveLimit / 3).toUint8(), extras.turnSeconds);
    }

    /// @dev What holds for every format.
    function _checkTerms(Terms memory terms) private view {
        // A start far ahead would lock fees and sponsorship away until then.
        _checkRange("startTime", terms.startTime, block.timestamp, block.timestamp + 90 days);
        _checkRange("entryFee", terms.entryFee, 0, type(uint128).max);
        _checkRange("rulesVersion", terms.rulesVersion, Replay.RULES_VERSION, Replay.RULES_VERSION);
        _checkRange("name", bytes(terms.name).length, 0, 48);
    }

    /// @dev What holds for the formats in which each player starts their own games.
    function _checkAttempts(Terms memory terms, Extras memory extras) private view {
        uint256 start = terms.startTime;
        _checkRange("endTime", terms.endTime, start + 20 minutes, start + 30 days);
        _checkRange("joinDeadline", terms.joinDeadline, block.timestamp, terms.endTime - 10 minutes);
        _checkRange("moveLimit", terms.moveLimit, 3, terms.format == Format.Live ? MAX_LIVE_MOVES : MAX_MOVES);
        _checkRange("attempts", terms.attempts, 1, 10);
        _checkRange("turnSeconds", extras.turnSeconds, 0, 0);
    }

    function _checkExtras(Extras memory extras, uint256 entryFee) private pure {
        _checkRange("maxPlayers", extras.maxPlayers, 2, MAX_SEATS);
        uint32[] memory shares = extras.prizeShares;
        _checkRange("prizeShares", shares.length, 0, MAX_PLACES);
        for (uint256 i; i < shares.length; ++i) {
            _checkRange("prizeShare", shares[i], 1, i == 0 ? type(uint32).max : shares[i - 1]);
        }
        if (extras.referee == address(0)) return _checkRange("reviewSeconds", extras.reviewSeconds, 0, 0);
        require(entryFee == 0, RefereeNeedsFreeEntry());
        _checkRange("reviewSeconds", extras.reviewSeconds, 1 hours, 3 days);
    }

    function _checkRange(string memory term, uint256 value, uint256 min, uint256 max) private pure {
        require(value >= min && value <= max, TermOutOfRange(term, value, min, max));
    }
}
