// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ICups} from "../../src/interfaces/ICups.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {CupBase} from "./CupBase.sol";

contract CupReviewTest is CupBase {
    uint256 private id;
    uint256 private from;
    uint256 private to;

    function setUp() public override {
        super.setUp();
        id = _createCup(_freeTerms(), _refereed(), 100e6);
        _playThree(id, [uint32(5), 4, 3]);
        from = _now() + 2 hours + 15 minutes + 1;
        to = from + REVIEW - 1;
    }

    function test_aRefereeNeedsFreeEntry() public {
        vm.expectRevert(ICups.RefereeNeedsFreeEntry.selector);
        _createCup(_terms(), _refereed(), 0);
    }

    function test_onlyTheCreatorSponsors() public {
        bytes memory refusal = abi.encodeWithSelector(ICups.OnlyCreatorMaySponsor.selector, id);
        _expectFails(stranger, address(game), abi.encodeCall(game.sponsorTournament, (id, 1)), refusal);
        vm.expectRevert(refusal);
        vm.prank(owner);
        game.sponsorFromWeeklyPool(id, 1);
    }

    function test_strike_zeroesEveryAttempt_andTheOthersMoveUp() public {
        _score(id, first, 4);
        vm.warp(to);
        vm.expectEmit();
        emit ICups.ScoreStruck(id, first, 1, "A program");
        _forward(referee, address(game), abi.encodeCall(game.strikeScore, (id, first, "A program")));
        assertEq(game.tournamentScores(id, first), 0);
        (ICups.Strike[] memory strikes,) = game.getStrikes(id, 0);
        assertEq(abi.encode(strikes[0]), abi.encode(ICups.Strike(first, 1, "A program")));

        skip(1);
        game.finalizeTournament(id);
        assertEq(game.dueOf(id, first), 0);
        assertEq(abi.encode(_collect(id, second), _collect(id, third)), abi.encode(75e6, 25e6));
        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, first));
    }

    function test_strike_isForTheRefereeInTheReviewWithAReason() public {
        bytes memory refusal = abi.encodeWithSelector(ICups.NotInReview.selector, from, to);
        vm.warp(from - 1);
        _expectNoStrike(referee, first, "Why", refusal);
        vm.warp(to + 1);
        _expectNoStrike(referee, first, "Why", refusal);

        vm.warp(from);
        _expectNoStrike(creator, first, "Why", abi.encodeWithSelector(ICups.NotReferee.selector, id, referee));
        _expectNoStrike(referee, first, "", abi.encodeWithSelector(ICups.BadReason.selector, 0, 200));
        _expectNoStrike(
            referee, first, string(new bytes(201)), abi.encodeWithSelector(ICups.BadReason.selector, 201, 200)
        );
        _strike(first);
        _expectNoStrike(
            referee, first, "Again", abi.encodeWithSelector(ICups.NoScoreToStrike.selector, id, first)
        );
    }

    function testFuzz_prizesWaitForTheReview_andNoLonger(uint256 time) public {
        vm.warp(bound(time, _now(), to));
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TooEarlyToFinalize.selector, id, to));
        game.finalizeTournament(id);
        vm.warp(to + 1);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), 75e6);
    }

    function test_strikingEveryoneRefundsTheCreator() public {
        vm.warp(from);
        _strike(first);
        _strike(second);
        _strike(third);
        vm.warp(to + 1);
        game.finalizeTournament(id);
        assertEq(_collect(id, creator), 100e6);
    }

    function _strike(address player) private {
        vm.prank(referee);
        game.strikeScore(id, player, "Why");
    }

    function _expectNoStrike(address caller, address player, string memory reason, bytes memory refusal)
        private
    {
        _expectFails(caller, address(game), abi.encodeCall(game.strikeScore, (id, player, reason)), refusal);
    }
}
