// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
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
        game.sponsorTournament(id, gift, _noPermit());
        _expectPayout(id, [0, 27e6 + gift, 0], 0);
    }

    function testFuzz_finalize_sharesTiesAndGivesTheDustToTheWeeklyPool(uint256 gift) public {
        gift = _amount(gift);
        uint256 id = _played(4, 4, 4);
        vm.prank(stranger);
        game.sponsorTournament(id, gift, _noPermit());
        uint256 share = 9e6 + gift / 3;
        _expectPayout(id, [share, share, share], gift % 3);
    }

    function test_finalize_waitsForTheEndAndForOpenGames() public {
        uint256 id = _played(3, 0, 0);
        uint256 end = _now() + 2 hours;
        bytes memory refusal =
            abi.encodeWithSelector(ITournamentTypes.TooEarlyToFinalize.selector, id, end + 15 minutes);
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
                ITournamentTypes.TournamentNotOpen.selector, id, ITournamentTypes.TournamentStatus.SETTLED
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
        vm.expectRevert(
            abi.encodeWithSelector(ITournamentTypes.WeeklyPoolTooSmall.selector, 1.5e6 + 1, 1.5e6)
        );
        game.sponsorFromWeeklyPool(id, 1.5e6 + 1);
        game.sponsorFromWeeklyPool(id, pooled);
        assertEq(views.weeklyRewardPool(usdc), 1.5e6 - pooled);
        vm.startPrank(first);
        game.sponsorTournament(id, gift, _noPermit());
        assertEq(_collect(id, first), 0);

        _warpPastGrace(id);
        (ITournamentViews.Due[] memory dues,) = views.getDues(first, 0);
        assertEq(abi.encode(dues[0], dues[1].amount), abi.encode(id, usdc, FEE + gift, 0));
        assertEq(_collect(id, first), FEE + gift);
        assertEq(views.claimable(usdc, second), 7.5e6);
        assertEq(views.weeklyRewardPool(usdc), 1.5e6);
        assertEq(views.protocolRevenue(usdc), 1.5e6);
        assertEq(abi.encode(_collect(id, first), _collect(id - 1, first)), abi.encode(0, 0));
    }

    function testFuzz_refund_isAllThatALoneEntrantGets(uint256 gift) public {
        uint256 id = _create(_terms());
        _join(id, first);
        _score(id, first, 5);
        vm.prank(stranger);
        game.sponsorTournament(id, _amount(gift), _noPermit());
        _warpPastGrace(id);
        _send(first, address(game), _collectAndClaim(id, first));
        _send(stranger, address(game), _collectAndClaim(id, stranger));
        assertEq(abi.encode(_balance(first), _balance(stranger)), abi.encode(FUNDS, FUNDS));
    }

    function testFuzz_cancel_isForTheCreatorBeforeTheStart(uint256 lead) public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.startTime = _now() + uint64(bound(lead, 1, 100 minutes));
        uint256 id = _create(terms);
        _join(id, first);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotCreator.selector, id, creator));
        game.cancelTournament(id);
        vm.warp(terms.startTime);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentStarted.selector, terms.startTime));
        vm.prank(creator);
        game.cancelTournament(id);

        rewind(1);
        vm.prank(creator);
        game.cancelTournament(id);
        _send(first, address(game), _collectAndClaim(id, first));
        assertEq(_balance(first), FUNDS);
    }

    function test_collect_worksWhoeverFinalizedFirst() public {
        uint256 id = _played(5, 4, 3);
        _warpPastGrace(id);
        (ITournamentViews.Due[] memory dues,) = views.getDues(second, 0);
        assertEq(dues[0].amount, 7.5e6);
        _send(first, address(game), _collectAndClaim(id, first));
        _send(second, address(game), _collectAndClaim(id, second));
        assertEq(abi.encode(_balance(first), _balance(second)), abi.encode(FUNDS + 5e6, FUNDS - 2.5e6));
    }

    function test_collect_takesEachOfSeveralOnce_andSkipsWhatOwesNothing() public {
        uint256[] memory ids = new uint256[](5);
        (ids[0], ids[1], ids[2], ids[3]) = (_played(5, 4, 3), _played(0, 0, 0), 1, 99);
        _warpPastGrace(1);
        ids[4] = _played(5, 0, 0);
        game.collect(ids, first);
        assertEq(views.claimable(usdc, first), 15e6 + FEE);
        _assertStatus(ids[4], ITournamentTypes.TournamentStatus.OPEN);
    }

    /// `_collect` holds `dueOf` against what is credited. Whoever collects first does the finalizing.
    function testFuzz_dueOf_foreseesExactlyWhatCollectCredits(uint8[3] memory luck, uint64 gift, uint8 turn)
        public
    {
        uint256 id = _create(turn % 2 == 0 ? _terms() : _largeTerms(FEE), gift);
        address[4] memory accounts = [first, second, third, creator];
        for (uint256 i; i < 3; ++i) {
            if (luck[i] % 5 > 0) _join(id, accounts[i]);
            if (luck[i] % 5 > 1) _score(id, accounts[i], luck[i] % 5);
        }
        _warpPastGrace(id);
        uint256[4] memory foreseen;
        for (uint256 i; i < 4; ++i) {
            foreseen[i] = views.dueOf(id, accounts[i]);
        }
        uint256 credited;
        for (uint256 i = turn / 2; i < turn / 2 + 4; ++i) {
            assertEq(_collect(id, accounts[i % 4]), foreseen[i % 4]);
            credited += foreseen[i % 4];
        }
        assertEq(
            credited + views.protocolRevenue(usdc) + views.weeklyRewardPool(usdc), _balance(address(game))
        );
    }

    function _expectPayout(uint256 id, uint256[3] memory prizes, uint256 dust) private {
        _warpPastGrace(id);
        game.finalizeTournament(id);
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            assertEq(_collect(id, players[i]), prizes[i]);
        }
        assertEq(views.protocolRevenue(usdc), 1.5e6);
        assertEq(views.weeklyRewardPool(usdc), 1.5e6 + dust);
    }
}
