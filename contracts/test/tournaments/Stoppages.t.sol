// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

/// Nobody gains by keeping others out, whether by a pause or by a delisting.
contract StoppagesTest is Base {
    uint256 private constant GIFT = 60e6;

    bool private isPause;
    uint256 private deadline;

    /// Runs a test with a pause, and again from the start with a delisting.
    modifier eitherStoppage() {
        for (uint256 round; round < 2; ++round) {
            uint256 snapshot = vm.snapshotState();
            isPause = round == 0;
            _;
            vm.revertToStateAndDelete(snapshot);
        }
    }

    function setUp() public override {
        super.setUp();
        deadline = _now() + 1 hours;
    }

    function test_freeEntryGoesOn_andTheLatecomerWins() public eitherStoppage {
        uint256 id = _withTwo(0, 8, GIFT);
        _stopAt(_now());
        _join(id, third);
        _score(id, third, 5);
        _warpPastGrace(id);
        assertFalse(views.getTournament(id).joiningWasBlocked);
        assertEq(_collect(id, third), 40e6);
    }

    function test_aStoppageInTheLastSecondOfJoiningRefundsEveryone() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, GIFT);
        _stopAt(deadline);
        assertFalse(views.getTournament(id).joiningWasBlocked);
        skip(1);
        assertTrue(views.getTournament(id).joiningWasBlocked);
        _expectRefund(id);
    }

    function test_liftingItAfterTheDeadlineIsTooLate() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, GIFT);
        _stopAt(_now());
        _liftAt(deadline + 1);
        _stopAt(deadline + 2);
        _liftAt(deadline + 3);
        _expectRefund(id);
    }

    function test_liftingItByTheDeadlineIsInTime() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, GIFT);
        _stopAt(_now());
        _liftAt(deadline);
        _expectPrize(id, 18e6 + GIFT);
    }

    function test_aStoppageAfterTheDeadlineChangesNothing() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, GIFT);
        _stopAt(deadline + 1);
        _expectPrize(id, 18e6 + GIFT);
    }

    function test_aFullTournamentKeptNobodyOut() public eitherStoppage {
        uint256 id = _withTwo(FEE, 2, GIFT);
        _stopAt(_now());
        _expectPrize(id, 18e6 + GIFT);
    }

    function test_withNoSponsorThereWasNothingToGain() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, 0);
        _stopAt(_now());
        _expectPrize(id, 18e6);
    }

    function test_aLoserCannotBuyARefundBySponsoringAfterTheDeadline() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, 0);
        _stopAt(_now());
        _liftAt(deadline + 1);
        _send(second, address(game), abi.encodeCall(game.sponsorTournament, (id, 1, _noPermit())));
        _expectPrize(id, 18e6);
        assertEq(_collect(id, second), 1);
    }

    function test_whatIsSponsoredOncePlayHasBegunGoesBack_andTheResultStands() public eitherStoppage {
        uint256 id = _withTwo(FEE, 8, 0);
        _send(first, address(game), abi.encodeCall(game.sponsorTournament, (id, 5, _noPermit())));
        _send(creator, address(game), abi.encodeCall(game.sponsorTournament, (id, GIFT, _noPermit())));
        _stopAt(deadline);
        _expectPrize(id, 18e6 + 5);
        assertEq(views.getTournament(id).prizePool, 18e6);
        _liftAt(_now());
        _stopAt(_now());
        assertEq(_collect(id, creator), GIFT);
        assertEq(_collect(id, creator), 0);
        assertEq(_collect(id, first), 0);
        assertEq(_collect(id, second), 0);
        assertEq(views.weeklyRewardPool(usdc), 1e6);
    }

    function test_aSponsorInTheLastSecondOfJoiningCounts_ifNobodyHasPlayed() public eitherStoppage {
        uint256 id = _create(_terms());
        _join(id, first);
        _join(id, second);
        vm.warp(deadline);
        _send(creator, address(game), abi.encodeCall(game.sponsorTournament, (id, GIFT, _noPermit())));
        _score(id, first, 4);
        _stopAt(deadline);
        _expectRefund(id);
    }

    function test_delistingAnotherTokenOrAllowingThisOneAgainChangesNothing() public {
        uint256 id = _withTwo(FEE, 8, GIFT);
        _send(owner, address(game), abi.encodeCall(game.setTokenAllowed, (usdm, false)));
        _liftAt(_now());
        _expectPrize(id, 18e6 + GIFT);
    }

    /// `first` has scored, and `second` has not.
    function _withTwo(uint256 fee, uint16 seats, uint256 gift) private returns (uint256 id) {
        ITournamentTypes.Terms memory terms = _terms();
        (terms.entryFee, terms.maxPlayers) = (fee, seats);
        id = _create(terms, gift);
        _join(id, first);
        _join(id, second);
        _score(id, first, 4);
    }

    function _stopAt(uint256 time) private {
        vm.warp(time);
        if (isPause) _send(guardian, address(game), abi.encodeCall(game.pause, ()));
        else _send(owner, address(game), abi.encodeCall(game.setTokenAllowed, (usdc, false)));
    }

    function _liftAt(uint256 time) private {
        vm.warp(time);
        if (isPause) _send(owner, address(game), abi.encodeCall(game.unpause, ()));
        else _send(owner, address(game), abi.encodeCall(game.setTokenAllowed, (usdc, true)));
    }

    function _expectRefund(uint256 id) private {
        _warpPastGrace(id);
        assertEq(_collect(id, first), FEE);
        assertEq(_collect(id, second), FEE);
        assertEq(_collect(id, creator), GIFT);
        assertTrue(views.getTournament(id).joiningWasBlocked);
    }

    function _expectPrize(uint256 id, uint256 prize) private {
        _warpPastGrace(id);
        assertEq(_collect(id, first), prize);
        assertFalse(views.getTournament(id).joiningWasBlocked);
    }
}
