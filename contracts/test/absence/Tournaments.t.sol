// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IArena} from "../../src/interfaces/IArena.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ArenaBase} from "../arena/ArenaBase.sol";
import {PlainRules} from "../support/PlainRules.sol";
import {Parties} from "./Parties.sol";

/// One tournament after another: paid, free, refereed, or an Arena. The guardian plays too.
contract TournamentAbsenceInvariants is ArenaBase, Parties {
    struct Model {
        bool isOpen;
        bool isArena;
        bool isRefereed;
        uint256 fee;
        uint256 gift;
        uint256 start;
        uint256 deadline;
        uint256 end;
        uint256 entrants;
        /// Replay games that are not submitted, or sealed seats that are not opened.
        uint256 unfinished;
        bool wasPausedAtDeadline;
        bool hasGame;
        bool hasStrike;
        /// When an Arena's last beacon round was verified, or 0.
        uint256 verifiedAt;
    }

    struct Seat {
        bool isTaken;
        uint256 gameId;
        bytes32 seed;
        /// What the player's one game is worth, and what of that has reached the chain in time.
        uint32 played;
        uint32 score;
        bool isFinished;
    }

    /// The first four parties.
    uint256 private constant PLAYERS = 4;

    uint256 private id;
    Model private contest;
    Seat[PLAYERS] private seats;

    function setUp() public override {
        super.setUp();
        _begin(
            game,
            [
                this.play.selector,
                this.play.selector,
                this.play.selector,
                this.strike.selector,
                this.cancel.selector,
                this.finalize.selector,
                this.wait.selector,
                this.wait.selector,
                this.wait.selector
            ]
        );
    }

    /// Most of the players who are present try their next step.
    function play(uint256 luck) external {
        if (!contest.isOpen) _organise(luck);
        for (uint256 i; contest.isOpen && i < PLAYERS; ++i) {
            if (_draw(luck, 4) == 0) continue;
            if (!seats[i].isTaken) _enter(i);
            else if (seats[i].played > 0) _finish(i, _draw(luck, 2) == 0 ? keeper : parties[i]);
            else if (contest.isArena) _sealTurn(i, _corner(SafeCast.toUint32(_draw(luck, 3))));
            else _start(i, _oneMoveScore(2 + _draw(luck, 4)));
        }
    }

    function strike(uint256 luck) external {
        uint256 grace = contest.end + 15 minutes;
        bool isInReview = contest.isOpen && _hasReview() && _now() > grace && _now() <= grace + REVIEW;
        for (uint256 i; i < PLAYERS; ++i) {
            if (_draw(luck, 3) == 0) continue;
            bytes memory call = abi.encodeCall(game.strikeScore, (id, parties[i], "Why", _noConsent()));
            if (!_onGame(referee, call, isInReview && seats[i].score > 0)) continue;
            (seats[i].score, contest.hasStrike) = (0, true);
        }
    }

    function cancel(uint256 luck) external {
        address party = _anyParty(luck);
        bool isAllowed = contest.isOpen && party == creator && _now() < contest.start;
        if (_onGame(party, abi.encodeCall(game.cancelTournament, (id)), isAllowed)) _refund();
    }

    function finalize(uint256 luck) external {
        _finalize(_anyParty(luck));
    }

    /// To the next second at which a rule changes, or to the one after it.
    function wait(uint256 luck) external {
        uint256 firstMove = contest.isArena ? contest.end - ROUNDS * TURN : contest.start;
        uint256[5] memory moments =
            [firstMove, contest.deadline, contest.end, contest.end + 15 minutes, _lastChange()];
        uint256 next = _now() + 30 days;
        for (uint256 i; i < moments.length; ++i) {
            if (moments[i] > _now()) next = Math.min(next, moments[i]);
        }
        _waitUntil(next + _draw(luck, 2));
    }

    function _finishContest() internal override {
        _waitUntil(_now() + 365 days);
        _finalize(keeper);
        assertFalse(contest.isOpen);
    }

    function _uncollected(address party) internal view override returns (uint256 amount) {
        for (uint256 closed = contest.isOpen ? id - 1 : id; closed > 0; --closed) {
            amount += views.dueOf(closed, party);
        }
    }

    function _collectAll(address party) internal override {
        for (uint256 closed = contest.isOpen ? id - 1 : id; closed > 0; --closed) {
            game.collect(_only(closed), party);
        }
    }

    function _organise(uint256 luck) private {
        uint256 kind = _draw(luck, 5);
        ITournamentTypes.Terms memory terms = kind < 2 ? _arenaTerms() : _terms();
        terms.startTime = _now() + 100;
        if (kind == 2) (terms.referee, terms.reviewSeconds) = (referee, REVIEW);
        if (kind == 2 || _draw(luck, 4) == 0) terms.entryFee = 0;
        uint256 gift = terms.entryFee == 0 || _draw(luck, 2) == 0 ? 1 + _draw(luck, 100e6) : 0;
        if (!_onGame(
                creator,
                abi.encodeCall(game.createTournament, (terms, false, gift, _noPrepayment(), _noPermit())),
                !isPaused
            )) return;

        ++id;
        delete contest;
        delete seats;
        (contest.isOpen, contest.isArena, contest.isRefereed) = (true, kind < 2, kind == 2);
        (contest.fee, contest.gift, contest.start) = (terms.entryFee, gift, terms.startTime);
        contest.deadline = contest.isArena ? terms.startTime : terms.joinDeadline;
        contest.end = contest.isArena ? _dealAt(id, ROUNDS) : terms.endTime;
        worth[creator] -= gift;
    }

    function _enter(uint256 i) private {
        bool isAllowed = _now() <= contest.deadline && (contest.fee == 0 || !isPaused);
        if (!_onGame(
                parties[i], abi.encodeCall(game.joinTournament, (id, "", _noPermit(), _noKey())), isAllowed
            )) return;
        seats[i].isTaken = true;
        ++contest.entrants;
        worth[parties[i]] -= contest.fee;
    }

    function _start(uint256 i, uint32 score) private {
        bytes32 seed = _seedScoring(score);
        bytes memory call =
            abi.encodeCall(game.startTournamentGame, (id, parties[i], 1, _commit(seed, parties[i])));
        if (!_onGame(parties[i], call, _now() >= contest.start && _now() < contest.end)) return;
        (seats[i].gameId, seats[i].seed, seats[i].played) = (views.gameCount(), seed, score);
        contest.hasGame = true;
        ++contest.unfinished;
    }

    /// One turn, in the first round.
    function _sealTurn(uint256 i, uint32 moves) private {
        IArena.SignedTurn[] memory turns = new IArena.SignedTurn[](1);
        turns[0] = _turn(id, 0, parties[i], parties[i], moves);
        bool isInTime = _now() >= _dealAt(id, 0) - 2 && _now() <= _dealAt(id, 1) - 3;
        if (!_attempt(parties[i], address(arena), abi.encodeCall(arena.seal, (id, 0, turns)), isInTime)) {
            return;
        }

        openings[id][parties[i]].push(IArena.Opening(moves, SALT));
        _verifyRounds(id, 1);
        PlainRules.State memory state;
        _playPlainly(state, arena.getDeal(id)[0], moves);
        seats[i].played = SafeCast.toUint32(state.score);
        ++contest.unfinished;
    }

    /// A player submits their own Replay game. An Arena's seat is opened by its player or by the keeper.
    function _finish(uint256 i, address opener) private {
        Seat storage seat = seats[i];
        if (seat.isFinished) return;
        if (contest.isArena) {
            if (contest.verifiedAt == 0 && _now() >= contest.end && !isAway[opener]) {
                _verifyRounds(id, ROUNDS);
                contest.verifiedAt = _now();
            }
            bytes memory call =
                abi.encodeCall(arena.open, (id, parties[i], openings[id][parties[i]], new bytes32[](0)));
            seat.isFinished = _attempt(opener, address(arena), call, _now() >= contest.end);
        } else {
            bytes memory call = abi.encodeCall(
                game.submitTournamentScore, (id, seat.gameId, seat.seed, _oneMove(), seat.played, 1)
            );
            seat.isFinished = _onGame(parties[i], call, _now() <= contest.end + 15 minutes);
        }
        if (seat.isFinished) (seat.score, contest.unfinished) = (seat.played, contest.unfinished - 1);
    }

    function _waitUntil(uint256 time) private {
        if (_now() <= contest.deadline && time > contest.deadline) contest.wasPausedAtDeadline = isPaused;
        vm.warp(time);
    }

    function _finalize(address party) private {
        bool isAwaited =
            contest.isArena ? contest.unfinished > 0 && _isContest() : contest.unfinished > 0 || _hasReview();
        bool isAllowed = contest.isOpen && _now() >= contest.end && (!isAwaited || _now() > _lastChange());
        if (!_onGame(party, abi.encodeCall(game.finalizeTournament, (id)), isAllowed)) return;
        if (!_isContest() || (_countAbove(0) == 0 && !contest.hasStrike)) return _refund();

        uint256 pool = contest.fee * contest.entrants * 9 / 10 + contest.gift;
        for (uint256 i; i < PLAYERS; ++i) {
            if (seats[i].score > 0) worth[parties[i]] += _prize(pool, seats[i].score);
        }
        contest.isOpen = false;
    }

    function _refund() private {
        worth[creator] += contest.gift;
        for (uint256 i; i < PLAYERS; ++i) {
            if (seats[i].isTaken) worth[parties[i]] += contest.fee;
        }
        contest.isOpen = false;
    }

    function _onGame(address party, bytes memory call, bool isAllowed) private returns (bool) {
        return _attempt(party, address(game), call, isAllowed);
    }

    function _prize(uint256 pool, uint32 score) private view returns (uint256) {
        // What the first 0 to 4 places weigh together, at 50:25:15.
        uint256[5] memory weights = [uint256(0), 50, 75, 90, 90];
        uint256 ahead = _countAbove(score);
        uint256 tied = _countAbove(score - 1) - ahead;
        return pool * (weights[ahead + tied] - weights[ahead]) / (weights[_countAbove(0)] * tied);
    }

    function _countAbove(uint32 score) private view returns (uint256 count) {
        for (uint256 i; i < PLAYERS; ++i) {
            if (seats[i].score > score) ++count;
        }
    }

    function _isContest() private view returns (bool) {
        return contest.entrants >= 2 && !(contest.fee > 0 && contest.gift > 0 && contest.wasPausedAtDeadline);
    }

    function _hasReview() private view returns (bool) {
        return contest.isRefereed && contest.hasGame && _isContest();
    }

    function _lastChange() private view returns (uint256) {
        if (contest.isArena) return Math.max(contest.end, contest.verifiedAt) + 7 days;
        return contest.end + 15 minutes + (_hasReview() ? REVIEW : 0);
    }
}
