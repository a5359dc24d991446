// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {Base} from "../support/Base.sol";

contract LeavingTest is Base {
    function testFuzz_leavingEndsAnHourBeforeTheStartOrTheDeadline(
        uint256 start,
        uint256 deadline,
        uint32 late
    ) public {
        ITournaments.Terms memory terms = _terms();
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
        ITournaments.Terms memory terms = _laterTerms();
        (fee, gift) = (bound(fee, 0, 1e27), _amount(gift));
        terms.entryFee = fee;
        uint256 id = _withThree(terms);
        _send(first, address(game), abi.encodeCall(game.sponsorTournament, (id, gift)));
        _leave(id, first);

        assertEq(game.claimable(usdc, first), fee);
        assertEq(game.getSeat(id, first).paid, gift);
        assertEq(game.getTournament(id).prizePool, 2 * fee - 2 * (fee / 10) + gift);

        _send(creator, address(game), abi.encodeCall(game.cancelTournament, (id)));
        _send(first, address(game), abi.encodeCall(game.settleAndClaim, (_only(id), usdc)));
        assertEq(_balance(first), FUNDS);
    }

    function test_leavingIsForGood() public {
        uint256 id = _withThree(_laterTerms());
        _leave(id, first);
        _expectStuck(id, first);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.AlreadyLeft.selector, id, first));
        _join(id, first);
        skip(1 days);
        _expectFails(
            first,
            address(game),
            abi.encodeCall(game.startTournamentGame, (id, first, 1, 0)),
            abi.encodeWithSelector(ITournaments.NotJoined.selector, id, first)
        );
    }

    function testFuzz_theLastEntrantTakesTheLeaversPlaceAndASeatIsFreed(uint256 index) public {
        index %= 3;
        ITournaments.Terms memory terms = _laterTerms();
        terms.maxPlayers = 3;
        uint256 id = _withThree(terms);
        address[3] memory players = [first, second, third];
        _leave(id, players[index]);
        _join(id, stranger);

        players[index] = third;
        players[2] = stranger;
        ITournaments.Standing[] memory standings = game.getStandings(id);
        assertEq(standings.length, 3);
        for (uint256 i; i < 3; ++i) {
            assertEq(standings[i].player, players[i]);
        }
    }

    function test_thoseWhoStayShareOnlyTheirOwnFees() public {
        uint256 id = _withThree(_laterTerms());
        _leave(id, first);
        skip(1 days);
        _score(id, third, 4);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(abi.encode(game.claimable(usdc, first), game.claimable(usdc, third)), abi.encode(FEE, 18e6));
    }

    function testFuzz_aLoneEntrantWhoHasNotPlayedMayAlwaysLeave(uint32 wait) public {
        uint256 id = _create(_terms());
        _join(id, first);
        skip(wait);
        _leave(id, first);
        assertEq(game.claimable(usdc, first), FEE);

        _warpPastGrace(id);
        game.finalizeTournament(id);
        _expectFails(
            first,
            address(game),
            abi.encodeCall(game.claimRefund, (id)),
            abi.encodeWithSelector(ITournaments.NothingToRefund.selector, id, first)
        );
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
        assertEq(game.claimable(usdc, first), FEE);
    }

    function _withThree(ITournaments.Terms memory terms) private returns (uint256 id) {
        id = _create(terms);
        _join(id, first);
        _join(id, second);
        _join(id, third);
    }

    function _leave(uint256 id, address player) private {
        assertTrue(game.canLeave(id, player) && !game.hasLeft(id, player));
        _send(player, address(game), abi.encodeCall(game.leaveTournament, (id)));
        assertTrue(game.hasLeft(id, player) && !game.getSeat(id, player).joined);
    }

    function _expectStuck(uint256 id, address player) private {
        assertFalse(game.canLeave(id, player));
        _expectFails(
            player,
            address(game),
            abi.encodeCall(game.leaveTournament, (id)),
            abi.encodeWithSelector(ITournaments.CannotLeave.selector, id, player)
        );
    }
}
