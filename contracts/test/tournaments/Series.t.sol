// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract SeriesTest is Base {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        vm.prank(creator);
        id = game.createTournament(_refereedTerms(), true, 100e6, _noPrepayment(), _noPermit());
    }

    function testFuzz_repeat_copiesTheTermsToTheNextWeekToCome_andMovesNoMoney(uint256 wait) public {
        ITournamentViews.Tournament memory round = views.getTournament(id);
        skip(bound(wait, 1 hours + 1, 1000 days));
        vm.expectEmit();
        emit ITournamentTypes.TournamentRepeated(id, id + 1);
        vm.prank(stranger);
        ITournamentViews.Tournament memory next = views.getTournament(game.repeatTournament(id));

        uint64 later = next.terms.startTime - round.terms.startTime;
        assertEq(later % 1 weeks, 0);
        assertTrue(next.terms.startTime > _now() && next.terms.startTime <= _now() + 1 weeks);
        round.terms.startTime += later;
        round.terms.joinDeadline += later;
        round.terms.endTime += later;
        assertEq(abi.encode(next.terms), abi.encode(round.terms));
        assertEq(abi.encode(next.creator, next.sponsorship, next.series), abi.encode(creator, 0, id, 0, true));
        assertEq(abi.encode(_balance(creator), _balance(stranger)), abi.encode(FUNDS - 100e6, FUNDS));
    }

    function test_repeat_waitsForJoiningToClose_andHappensOnce() public {
        skip(1 hours);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TooEarlyToRepeat.selector, _now()));
        game.repeatTournament(id);
        skip(1);
        uint256 nextId = game.repeatTournament(id);
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.AlreadyRepeated.selector, id, nextId);
        _expectFails(stranger, address(game), abi.encodeCall(game.repeatTournament, (id)), refusal);
        _expectFails(creator, address(game), abi.encodeCall(game.setWeekly, (id, false)), refusal);

        skip(1 weeks);
        assertEq(views.getTournament(game.repeatTournament(nextId)).series.firstId, id);
    }

    function test_onlyTheCreatorStartsOrStopsASeries() public {
        uint256 plain = _create(_terms());
        skip(2 hours);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotCreator.selector, plain, creator));
        game.setWeekly(plain, true);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotWeekly.selector, plain));
        game.repeatTournament(plain);

        vm.startPrank(creator);
        game.setWeekly(plain, true);
        vm.expectEmit();
        emit ITournamentTypes.WeeklySet(id, false);
        game.setWeekly(id, false);
        assertEq(views.getTournament(game.repeatTournament(plain)).terms.maxPlayers, 8);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotWeekly.selector, id));
        game.repeatTournament(id);
    }

    function test_aPauseStopsTheNextRound() public {
        skip(2 hours);
        vm.prank(guardian);
        game.pause();
        vm.expectRevert(PausableUpgradeable.EnforcedPause.selector);
        game.repeatTournament(id);
    }
}
