// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IFuel} from "../interfaces/IFuel.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {ITournamentViews} from "../interfaces/IViews.sol";
import {TournamentEntry} from "./TournamentEntry.sol";

/// @dev Freezing terms, for a new tournament or for a series' next round.
abstract contract TournamentCreation is TournamentEntry {
    using SafeCast for uint256;

    /// @inheritdoc ITournaments
    function createTournament(
        Terms memory terms,
        bool isWeekly,
        uint256 sponsorship,
        IFuel.Prepayment calldata prepayment,
        Permit calldata permit
    ) external nonReentrant returns (uint256 id) {
        id = _create(_msgSender(), terms);
        if (isWeekly) setWeekly(id, true);
        _payAsCreator(id, sponsorship, prepayment, permit);
    }

    /// @inheritdoc ITournaments
    function repeatTournament(uint256 id) external returns (uint256 nextId) {
        Contest storage contest = _contest(id);
        Terms memory terms = _termsOf(contest);
        require(contest.series.isWeekly, NotWeekly(id));
        require(contest.series.nextId == 0, AlreadyRepeated(id, contest.series.nextId));
        require(block.timestamp > terms.joinDeadline, TooEarlyToRepeat(terms.joinDeadline));

        uint256 passed = block.timestamp - Math.min(terms.startTime, terms.joinDeadline);
        uint64 later = (passed - passed % 1 weeks + 1 weeks).toUint64();
        terms.startTime += later;
        terms.joinDeadline += later;
        terms.endTime += later;
        nextId = _create(contest.creator, terms);
        _contest(nextId).series = contest.series;
        contest.series.nextId = nextId.toUint48();

        emit TournamentRepeated(id, nextId);
    }

    /// @inheritdoc ITournaments
    function setWeekly(uint256 id, bool isWeekly) public {
        Contest storage contest = _contest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        require(contest.series.nextId == 0, AlreadyRepeated(id, contest.series.nextId));

        contest.series.isWeekly = isWeekly;
        if (contest.series.firstId == 0) contest.series.firstId = id.toUint48();

        emit WeeklySet(id, isWeekly);
    }

    function _create(address creator, Terms memory terms) private whenNotPaused returns (uint256 id) {
        if (terms.startTime == 0) terms.startTime = block.timestamp.toUint64();
        _checkAllowed(terms.token);
        ITournamentViews(address(this)).checkTerms(terms);

        id = ++_tournaments().count;
        if (terms.format == Format.Arena) {
            uint8 rounds = uint256(terms.moveLimit / 3).toUint8();
            terms.joinDeadline = terms.startTime;
            terms.endTime = ARENA.schedule(id, terms.startTime, rounds, terms.turnSeconds);
        }
        Contest storage contest = _contest(id);
        _saveTerms(contest, terms);
        contest.creator = creator;
        contest.status = TournamentStatus.OPEN;
        _takePart(id, creator, 0);

        emit TournamentCreated(id, creator, terms);
    }
}
