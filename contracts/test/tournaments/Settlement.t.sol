// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {Base} from "../support/Base.sol";

contract SettlementTest is Base {
    function test_finalize_pays50And25And15() public {
        _expectPayout(_played(3, 5, 4), [uint256(4.5e6), 15e6, 7.5e6], 0);
    }

    function test_finalize_sharesAmongFewerScorers() public {
        _expectPayout(_played(3, 0, 4), [uint256(9e6), 0, 18e6], 0);
    }

    function testFuzz_finalize_paysASoleScorerAll(uint256 gift) public {
        gift = _amount(gift);
        uint256 id = _played(0, 1, 0);
        vm.prank(stranger);
        game.sponsorTournament(id, gift);
        _expectPayout(id, [0, 27e6 + gift, 0], 0);
    }

    function testFuzz_finalize_sharesTiesAndGivesTheDustToTheWeeklyPool(uint256 gift) public {
        gift = _amount(gift);
        uint256 id = _played(4, 4, 4);
        vm.prank(stranger);
        game.sponsorTournament(id, gift);
        uint256 share = 9e6 + gift / 3;
        _expectPayout(id, [share, share, share], gift % 3);
    }

    function test_finalize_waitsForTheEndAndForOpenGames() public {
        uint256 id = _played(3, 0, 0);
        uint256 end = _now() + 2 hours;
        bytes memory refusal =
            abi.encodeWithSelector(ITournaments.TooEarlyToFinalize.selector, id, end + 15 minutes);
        vm.warp(end - 1);
        vm.expectRevert(refusal);
        game.finalizeTournament(id);

        _startAttempt(id, second, 2);
        (uint256 gameId, bytes32 seed) = _startAttempt(id, second, 4);
        vm.warp(end + 15 minutes);
        vm.expectRevert(refusal);
        game.finalizeTournament(id);

        vm.warp(end);
        vm.prank(second);
        game.submitTournamentScore(id, gameId, seed, _oneMove(), 4, 1);
        game.finalizeTournament(id);
        vm.expectRevert(
            abi.encodeWithSelector(
                ITournaments.TournamentNotOpen.selector, id, ITournaments.TournamentStatus.SETTLED
            )
        );
        game.finalizeTournament(id);
    }

    function test_finalize_isNotHeldUpByAGameLeftOpen() public {
        uint256 id = _played(3, 0, 0);
        _startAttempt(id, second, 4);
        _expectPayout(id, [uint256(27e6), 0, 0], 0);
    }

    function testFuzz_refund_returnsEachTheirOwnWhenNobodyScored(uint256 gift, uint256 pooled) public {
        (gift, pooled) = (_amount(gift), bound(pooled, 1, 1.5e6));
        _expectPayout(_played(5, 4, 3), [uint256(15e6), 7.5e6, 4.5e6], 0);
        uint256 id = _played(0, 0, 0);
        vm.startPrank(owner);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.WeeklyPoolTooSmall.selector, 1.5e6 + 1, 1.5e6));
        game.sponsorFromWeeklyPool(id, 1.5e6 + 1);
        game.sponsorFromWeeklyPool(id, pooled);
        assertEq(game.weeklyRewardPool(usdc), 1.5e6 - pooled);
        vm.startPrank(first);
        game.sponsorTournament(id, gift);
        _expectNoRefund(id, first);

        _warpPastGrace(id);
        (ITournaments.Due[] memory dues,) = game.getDues(first, 0);
        assertEq(abi.encode(dues[0], dues[1].amount), abi.encode(id, usdc, FEE + gift, 0));
        game.claimRefund(id);
        assertEq(game.claimable(usdc, first), 15e6 + FEE + gift);
        assertEq(game.claimable(usdc, second), 7.5e6);
        assertEq(game.weeklyRewardPool(usdc), 1.5e6);
        assertEq(game.protocolRevenue(usdc), 1.5e6);
        _expectNoRefund(id, first);
        _expectNoRefund(id - 1, first);
    }

    function testFuzz_refund_isAllThatALoneEntrantGets(uint256 gift) public {
        uint256 id = _create(_terms());
        _join(id, first);
        _score(id, first, 5);
        vm.prank(stranger);
        game.sponsorTournament(id, _amount(gift));
        _warpPastGrace(id);
        _settleAndClaim(id, first);
        _settleAndClaim(id, stranger);
        assertEq(abi.encode(_balance(first), _balance(stranger)), abi.encode(FUNDS, FUNDS));
    }

    function testFuzz_cancel_isForTheCreatorBeforeTheStart(uint256 lead) public {
        ITournaments.Terms memory terms = _terms();
        terms.startTime = _now() + uint64(bound(lead, 1, 100 minutes));
        uint256 id = _create(terms);
        _join(id, first);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.NotCreator.selector, id, creator));
        game.cancelTournament(id);
        vm.warp(terms.startTime);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TournamentStarted.selector, terms.startTime));
        vm.prank(creator);
        game.cancelTournament(id);

        rewind(1);
        vm.prank(creator);
        game.cancelTournament(id);
        _settleAndClaim(id, first);
        assertEq(_balance(first), FUNDS);
    }

    function test_settleAndClaim_worksWhoeverFinalizedFirst() public {
        uint256 id = _played(5, 4, 3);
        _warpPastGrace(id);
        (ITournaments.Due[] memory dues,) = game.getDues(second, 0);
        assertEq(dues[0].amount, 7.5e6);
        _settleAndClaim(id, first);
        _settleAndClaim(id, second);
        assertEq(abi.encode(_balance(first), _balance(second)), abi.encode(FUNDS + 5e6, FUNDS - 2.5e6));
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TooManyTournaments.selector, 11, 10));
        game.settleAndClaim(new uint256[](11), usdc);
    }

    function _expectPayout(uint256 id, uint256[3] memory prizes, uint256 dust) private {
        _warpPastGrace(id);
        game.finalizeTournament(id);
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            assertEq(game.claimable(usdc, players[i]), prizes[i]);
            assertEq(game.getStandings(id)[i].prize, prizes[i]);
        }
        assertEq(game.protocolRevenue(usdc), 1.5e6);
        assertEq(game.weeklyRewardPool(usdc), 1.5e6 + dust);
    }

    function _expectNoRefund(uint256 id, address account) private {
        vm.expectRevert(abi.encodeWithSelector(ITournaments.NothingToRefund.selector, id, account));
        game.claimRefund(id);
    }

    function _settleAndClaim(uint256 id, address account) private {
        uint256[] memory ids = new uint256[](2);
        (ids[0], ids[1]) = (id, id);
        vm.prank(account);
        game.settleAndClaim(ids, usdc);
    }
}
