// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract LeavingTest is Base {
    function testFuzz_leavingEndsAnHourBeforeTheStartOrTheDeadline(
        uint256 start,
        uint256 deadline,
        uint32 late
    ) public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.startTime = _now() + uint64(bound(start, 1 hours, 2 days));
        terms.joinDeadline = _now() + uint64(bound(deadline, 1 hours, 2 days));
        terms.endTime = _now() + 3 days;
        uint256 id = _withThree(terms);
        uint256 last = Math.min(terms.startTime, terms.joinDeadline) - 1 hours;

        vm.warp(last + 1 + late);
        _expectStuck(id, first);
        vm.warp(last + 1);
        _expectStuck(id, first);
        vm.warp(last);
        _leave(id, first);
    }

    function testFuzz_leavingReturnsTheFeeAndLeavesTheSponsorship(uint256 fee, uint256 gift) public {
        ITournamentTypes.Terms memory terms = _laterTerms();
        (fee, gift) = (bound(fee, 0, 1e27), _amount(gift));
        terms.entryFee = fee;
        uint256 id = _withThree(terms);
        _send(first, address(game), abi.encodeCall(game.sponsorTournament, (id, gift, _noPermit())));
        _leave(id, first);

        assertEq(views.claimable(usdc, first), fee);
        assertEq(views.getSeat(id, first).paid, gift);
        assertEq(views.getTournament(id).prizePool, 2 * fee - 2 * (fee / 10) + gift);

        _send(creator, address(game), abi.encodeCall(game.cancelTournament, (id)));
        _send(first, address(game), _collectAndClaim(id, first));
        assertEq(_balance(first), FUNDS);
    }

    function test_leavingIsForGood() public {
        uint256 id = _withThree(_laterTerms());
        _leave(id, first);
        _expectStuck(id, first);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.AlreadyLeft.selector, id, first));
        _join(id, first);
        skip(1 days);
        _expectFails(
            first,
            address(game),
            abi.encodeCall(game.startTournamentGame, (id, first, 1, 0)),
            abi.encodeWithSelector(ITournamentTypes.NotJoined.selector, id, first)
        );
    }

    function testFuzz_theLastEntrantTakesTheLeaversPlaceAndASeatIsFreed(uint256 index) public {
        index %= 3;
        ITournamentTypes.Terms memory terms = _laterTerms();
        terms.maxPlayers = 3;
        uint256 id = _withThree(terms);
        address[3] memory players = [first, second, third];
        _leave(id, players[index]);
        _join(id, stranger);

        players[index] = third;
        players[2] = stranger;
        ITournamentViews.Entrant[] memory entrants = views.getEntrants(id, 0);
        assertEq(entrants.length, 3);
        for (uint256 i; i < 3; ++i) {
            assertEq(entrants[i].player, players[i]);
        }
    }

    function test_thoseWhoStayShareOnlyTheirOwnFees() public {
        uint256 id = _withThree(_laterTerms());
        _leave(id, first);
        skip(1 days);
        _score(id, third, 4);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(abi.encode(views.claimable(usdc, first), _collect(id, third)), abi.encode(FEE, 18e6));
    }

    /// Each leaver's place is taken by the last entrant, who may then leave in turn.
    function testFuzz_leave_keepsTheListWhole(uint256 luck) public {
        ITournamentTypes.Terms memory terms = _laterTerms();
        (terms.entryFee, terms.maxPlayers) = (0, 5000);
        uint256 id = _create(terms);
        address[] memory seated = new address[](6);
        for (uint256 i; i < 6; ++i) {
            _join(id, seated[i] = _entrant(i));
        }
        for (uint256 count = 6; count > 0; (luck, count) = (luck / 7, count - 1)) {
            vm.prank(seated[luck % count]);
            game.leaveTournament(id);
            seated[luck % count] = seated[count - 1];
            ITournamentViews.Entrant[] memory entrants = views.getEntrants(id, 0);
            assertEq(entrants.length, count - 1);
            for (uint256 i; i < entrants.length; ++i) {
                assertEq(entrants[i].player, seated[i]);
            }
        }
    }

    function test_leave_readsNoOtherEntrant() public {
        ITournamentTypes.Terms memory terms = _laterTerms();
        (terms.entryFee, terms.maxPlayers) = (0, 5000);
        uint256 id = _create(terms);
        for (uint256 i; i < 200; ++i) {
            _join(id, _entrant(i));
        }
        vm.record();
        vm.prank(_entrant(198));
        game.leaveTournament(id);
        (bytes32[] memory reads,) = vm.accesses(address(game));
        assertLt(reads.length, 60);
    }

    function testFuzz_aLoneEntrantWhoHasNotPlayedMayAlwaysLeave(uint32 wait) public {
        uint256 id = _create(_terms());
        _join(id, first);
        skip(wait);
        _leave(id, first);
        assertEq(views.claimable(usdc, first), FEE);

        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), 0);
    }

    function test_aLoneEntrantStaysOnceTheyHaveStartedOrHaveCompany() public {
        (uint256 started, uint256 shared) = (_create(_terms()), _create(_terms()));
        _join(started, first);
        _startAttempt(started, first, 4);
        _expectStuck(started, first);
        _join(shared, first);
        _join(shared, second);
        _expectStuck(shared, first);
    }

    function test_onlyAnEntrantOfAnOpenTournamentLeaves() public {
        _expectStuck(1, first);
        uint256 id = _create(_laterTerms());
        _join(id, first);
        _expectStuck(id, creator);
        _send(creator, address(game), abi.encodeCall(game.cancelTournament, (id)));
        _expectStuck(id, first);
    }

    function test_neitherAPauseNorADelistingStopsLeaving() public {
        uint256 id = _withThree(_laterTerms());
        _send(
            owner,
            address(game),
            _batch(abi.encodeCall(game.pause, ()), abi.encodeCall(game.setTokenAllowed, (usdc, false)))
        );
        _leave(id, first);
        assertEq(views.claimable(usdc, first), FEE);
    }

    function _withThree(ITournamentTypes.Terms memory terms) private returns (uint256 id) {
        id = _create(terms);
        _join(id, first);
        _join(id, second);
        _join(id, third);
    }

    function _leave(uint256 id, address player) private {
        assertTrue(views.canLeave(id, player) && !views.hasLeft(id, player));
        _send(player, address(game), abi.encodeCall(game.leaveTournament, (id)));
        assertTrue(views.hasLeft(id, player) && !views.getSeat(id, player).joined);
    }

    function _expectStuck(uint256 id, address player) private {
        assertFalse(views.canLeave(id, player));
        _expectFails(
            player,
            address(game),
            abi.encodeCall(game.leaveTournament, (id)),
            abi.encodeWithSelector(ITournamentTypes.CannotLeave.selector, id, player)
        );
    }
}
