// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ICups} from "../../src/interfaces/ICups.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {CupBase} from "./CupBase.sol";

contract CupPagesTest is CupBase {
    function test_aThousandWhoTieForTheLastPlaceShareIt() public {
        vm.pauseGasMetering();
        uint256 id = _createCup(_freeTerms(), _extras(), 4000e6 + 3);
        // The winner is on the third page, after the tie has filled every place and more.
        for (uint256 i; i < 1002; ++i) {
            this.enter(id, _entrant(i), i == 700 ? 5 : i == 3 ? 3 : 4);
        }
        _warpPastGrace(id);
        uint16[5] memory counted = [300, 600, 900, 1002, 1002];
        for (uint256 page; page < 5; ++page) {
            assertEq(game.getDetails(id).pagesLeft, 5 - page);
            assertEq(game.dueOf(id, _entrant(700)), type(uint256).max);
            vm.expectEmit();
            emit ICups.ScoresCounted(id, counted[page]);
            vm.prank(_entrant(page));
            game.finalizeTournament(id);
        }

        assertEq(uint8(game.getDetails(id).status), uint8(ITournaments.TournamentStatus.SETTLED));
        assertEq(game.dueOf(id, _entrant(3)), 0);
        for (uint256 i; i < 1002; ++i) {
            if (i != 3) assertEq(_collect(id, _entrant(i)), i == 700 ? 3000e6 + 2 : 1e6);
        }
        assertEq(game.getDetails(id).uncollected, 0);
        assertEq(abi.encode(_balance(address(game)), game.weeklyRewardPool(usdc)), abi.encode(1, 1));
        assertEq(game.getEntrants(id, 0).length, 500);
        assertEq(game.getEntrants(id, 1000)[1].player, _entrant(1001));
        assertEq(game.getEntrants(id, 5000).length, 0);
    }

    function test_finalize_countsMoreOpenGamesThanAByteHolds() public {
        vm.pauseGasMetering();
        uint256 id = _createCup(_freeTerms(), _extras(), 0);
        for (uint256 i; i < 256; ++i) {
            _join(id, _entrant(i));
            vm.prank(_entrant(i));
            game.startTournamentGame(id, _entrant(i), 1, 0);
        }
        skip(2 hours);
        assertFalse(game.getDetails(id).canFinalize);
    }

    function test_finalize_needNotWaitWhenNoGameIsOpen() public {
        uint256 id = _createCup(_terms(), _extras(), 0);
        _playThree(id, [uint32(5), 4, 3]);
        skip(2 hours);
        game.finalizeTournament(id);
        assertEq(game.getDetails(id).uncollected, 27e6);
        assertEq(
            abi.encode(game.protocolRevenue(usdc), game.weeklyRewardPool(usdc)), abi.encode(1.5e6, 1.5e6)
        );
    }

    function test_collect_paysEachWinnerOnce_andOnlyAfterTheLastPage() public {
        uint256 id = _createCup(_terms(), _extras(), 0);
        _playThree(id, [uint32(4), 5, 3]);
        _warpPastGrace(id);
        _expectNothing(id, first);
        game.finalizeTournament(id);

        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, first));
        vm.prank(first);
        game.settleAndClaim(_only(id), usdc);
        vm.expectEmit();
        emit ITournaments.PrizeAwarded(id, first, 6.75e6);
        vm.prank(first);
        game.settleAndClaimTo(_only(id), usdc, first, first);
        _expectNothing(id, first);
        _expectNothing(id, third);
        _expectNothing(id, stranger);
        assertEq(_collect(id, second), 20.25e6);
    }

    function testFuzz_refund_whenNobodyScoredOrOnlyOneJoined(bool isAlone, uint256 gift) public {
        uint256 id = _createCup(_terms(), _extras(), _amount(gift));
        _join(id, first);
        if (isAlone) _score(id, first, 4);
        else _join(id, second);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), FEE);
        vm.prank(creator);
        game.claimRefund(id);
        assertEq(game.claimable(usdc, creator), _amount(gift));
    }

    function test_trophies_goToThePodiumEvenWhereOnlyTheWinnerIsPaid() public {
        ICups.Extras memory extras = _extras();
        extras.prizeShares = new uint32[](1);
        extras.prizeShares[0] = 1;
        uint256 id = _createCup(_terms(), extras, 0);
        _playThree(id, [uint32(4), 5, 4]);
        _join(id, stranger);
        _score(id, stranger, 3);
        _warpPastGrace(id);
        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, second));
        game.finalizeTournament(id);

        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, stranger));
        vm.prank(third);
        IBlokzTrophy.Trophy memory trophy =
            trophies.getTrophy(trophies.mint(IBlokzTrophy.Kind.Tournament, id));
        assertEq(abi.encode(trophy.place, trophy.playerCount, trophy.score), abi.encode(2, 4, 4));
        assertEq(abi.encode(game.dueOf(id, second), game.dueOf(id, third)), abi.encode(36e6, 0));
    }

    /// A call of its own, so that the memory of each search for a seed is freed.
    function enter(uint256 id, address player, uint32 score) external {
        _join(id, player);
        _score(id, player, score);
    }

    function _expectNothing(uint256 id, address account) private {
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, account));
        vm.prank(account);
        game.settleAndClaimTo(_only(id), usdc, account, account);
    }
}
