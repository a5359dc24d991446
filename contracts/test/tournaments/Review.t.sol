// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

contract ReviewTest is Base {
    uint256 private id;
    uint256 private from;
    uint256 private to;

    function setUp() public override {
        super.setUp();
        id = _create(_refereedTerms(), 100e6);
        _playThree(id, [uint32(5), 4, 3]);
        from = _now() + 2 hours + 15 minutes + 1;
        to = from + REVIEW - 1;
    }

    function test_aRefereeNeedsFreeEntry() public {
        ITournamentTypes.Terms memory terms = _refereedTerms();
        terms.entryFee = 1;
        vm.expectRevert(ITournamentTypes.RefereeNeedsFreeEntry.selector);
        _create(terms);
    }

    function test_theCreatorAndTheRefereeCannotJoin_thoughACreatorCanWhereThereIsNoReferee() public {
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.OfficialsCannotJoin.selector, id);
        vm.expectRevert(refusal);
        _join(id, creator);
        vm.expectRevert(refusal);
        _join(id, referee);

        uint256 plain = _create(_terms());
        _join(plain, creator);
        assertTrue(views.getSeat(plain, creator).joined);
    }

    function test_onlyTheCreatorSponsors() public {
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.OnlyCreatorMaySponsor.selector, id);
        _expectFails(
            stranger, address(game), abi.encodeCall(game.sponsorTournament, (id, 1, _noPermit())), refusal
        );
        vm.expectRevert(refusal);
        vm.prank(owner);
        game.sponsorFromWeeklyPool(id, 1);
    }

    function test_strike_zeroesEveryAttempt_andTheOthersMoveUp() public {
        _score(id, first, 4);
        vm.warp(to);
        vm.expectEmit();
        emit ITournamentTypes.ScoreStruck(id, first, 1, "A program");
        _send(
            referee, address(game), abi.encodeCall(game.strikeScore, (id, first, "A program", _noConsent()))
        );
        assertEq(views.tournamentScores(id, first), 0);
        (ITournamentTypes.Strike[] memory strikes,) = views.getStrikes(id, 0);
        assertEq(abi.encode(strikes[0]), abi.encode(ITournamentTypes.Strike(first, 1, "A program")));

        skip(1);
        game.finalizeTournament(id);
        assertEq(views.dueOf(id, first), 0);
        assertEq(abi.encode(_collect(id, second), _collect(id, third)), abi.encode(75e6, 25e6));
        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, first));
    }

    function test_strike_isForTheRefereeInTheReviewWithAReason() public {
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.NotInReview.selector, from, to);
        vm.warp(from - 1);
        _expectNoStrike(referee, first, "Why", refusal);
        vm.warp(to + 1);
        _expectNoStrike(referee, first, "Why", refusal);

        vm.warp(from);
        _expectNoStrike(
            creator, first, "Why", abi.encodeWithSelector(ITournamentTypes.NotReferee.selector, id, referee)
        );
        _expectNoStrike(
            referee, first, "", abi.encodeWithSelector(ITournamentTypes.BadReason.selector, 0, 200)
        );
        _expectNoStrike(
            referee,
            first,
            string(new bytes(201)),
            abi.encodeWithSelector(ITournamentTypes.BadReason.selector, 201, 200)
        );
        _strike(first);
        _expectNoStrike(
            referee,
            first,
            "Again",
            abi.encodeWithSelector(ITournamentTypes.NoScoreToStrike.selector, id, first)
        );
    }

    function testFuzz_prizesWaitForTheReview_andNoLonger(uint256 time) public {
        vm.warp(bound(time, _now(), to));
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TooEarlyToFinalize.selector, id, to));
        game.finalizeTournament(id);
        vm.warp(to + 1);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), 75e6);
    }

    function test_strikingEveryScorerSendsThePrizeToTheWeeklyPool() public {
        vm.warp(from);
        assertFalse(views.getTournament(id).hasStrikes);
        _strike(first);
        assertTrue(views.getTournament(id).hasStrikes);
        _strike(second);
        _strike(third);
        vm.warp(to + 1);
        assertEq(_collect(id, creator), 0);
        _assertStatus(id, ITournamentTypes.TournamentStatus.SETTLED);
        assertEq(_collect(id, first), 0);
        assertEq(views.weeklyRewardPool(usdc), 100e6);
    }

    function test_aLoneScorerIsNotReviewed_andTheRefundComesAtTheEnd() public {
        id = _create(_refereedTerms(), 100e6);
        _join(id, first);
        _score(id, first, 4);
        uint256 end = _now() + 2 hours;
        vm.warp(from);
        _expectNoStrike(
            referee,
            first,
            "Why",
            abi.encodeWithSelector(ITournamentTypes.NotInReview.selector, from, from - 1)
        );
        _expectRefundAt(end);
    }

    function test_entrantsWhoNeverPlayedAreNotReviewed_andTheRefundComesAtTheEnd() public {
        id = _create(_refereedTerms(), 100e6);
        _playThree(id, [uint32(0), 0, 0]);
        _expectRefundAt(_now() + 2 hours);
    }

    function _expectRefundAt(uint256 end) private {
        vm.warp(end - 1);
        assertEq(_collect(id, creator), 0);
        vm.warp(end);
        assertEq(_collect(id, creator), 100e6);
    }

    function _strike(address player) private {
        vm.prank(referee);
        game.strikeScore(id, player, "Why", _noConsent());
    }

    function _expectNoStrike(address caller, address player, string memory reason, bytes memory refusal)
        private
    {
        _expectFails(
            caller,
            address(game),
            abi.encodeCall(game.strikeScore, (id, player, reason, _noConsent())),
            refusal
        );
    }
}
