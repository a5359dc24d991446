// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ICups} from "../../interfaces/ICups.sol";
import {ITournaments} from "../../interfaces/ITournaments.sol";
import {Replay} from "../../libraries/Replay.sol";
import {TournamentEntry} from "./TournamentEntry.sol";

/// @dev Checking and freezing terms, for a new tournament or for a series' next round.
abstract contract TournamentCreation is TournamentEntry {
    using SafeCast for uint256;

    /// @dev With more seats than this, a tournament is a cup.
    uint256 private constant SMALL_SEATS = 64;
    uint256 private constant MAX_SEATS = 5000;
    uint256 private constant MAX_PLACES = 100;
    uint256 private constant MAX_LIVE_MOVES = 300;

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
        bool isCup =
            extras.maxPlayers > SMALL_SEATS || extras.prizeShares.length > 0 || extras.referee != address(0);
        terms.maxPlayers = isCup ? 0 : uint256(extras.maxPlayers).toUint8();

        id = ++_tournaments().count;
        Contest storage contest = _contest(id);
        contest.terms = terms;
        contest.creator = creator;
        contest.status = TournamentStatus.OPEN;
        _takePart(id, creator, 0);
        if (isCup) {
            Cup storage cup = contest.cup;
            (cup.maxPlayers, cup.prizeShares) = (extras.maxPlayers, extras.prizeShares);
            (cup.referee, cup.reviewSeconds) = (extras.referee, extras.reviewSeconds);
            emit CupCreated(id, creator, terms, extras);
        } else {
            emit TournamentCreated(id, creator, terms);
        }
    }

    function _checkTerms(Terms memory terms) private view {
        uint256 start = terms.startTime;
        // A start far ahead would lock fees and sponsorship away until then.
        _checkRange("startTime", start, block.timestamp, block.timestamp + 90 days);
        _checkRange("endTime", terms.endTime, start + 20 minutes, start + 30 days);
        _checkRange("joinDeadline", terms.joinDeadline, block.timestamp, terms.endTime - 10 minutes);
        _checkRange("entryFee", terms.entryFee, 0, type(uint128).max);
        _checkRange("rulesVersion", terms.rulesVersion, Replay.RULES_VERSION, Replay.RULES_VERSION);
        _checkRange("moveLimit", terms.moveLimit, 3, terms.format == Format.Live ? MAX_LIVE_MOVES : MAX_MOVES);
        _checkRange("attempts", terms.attempts, 1, 10);
        _checkRange("name", bytes(terms.name).length, 0, 48);
        require(terms.moveLimit % 3 == 0, MoveLimitNotWholeTrios(terms.moveLimit));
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
