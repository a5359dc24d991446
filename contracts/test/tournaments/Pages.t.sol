// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

contract PagesTest is Base {
    function test_aThousandWhoTieForTheLastPlaceShareIt() public {
        vm.pauseGasMetering();
        uint256 id = _create(_largeTerms(0), 4000e6 + 3);
        // The winner is on the third page, after the tie has filled every place and more.
        for (uint256 i; i < 1002; ++i) {
            this.enter(id, _entrant(i), i == 700 ? 5 : i == 3 ? 3 : 4);
        }
        _warpPastGrace(id);
        uint16[4] memory counted = [300, 600, 900, 1002];
        for (uint256 page; page < 5; ++page) {
            assertEq(views.getTournament(id).pagesLeft, 5 - page);

            if (page < 4) {
                assertEq(views.dueOf(id, _entrant(700)), type(uint256).max);
                vm.expectEmit();
                emit ITournamentTypes.ScoresCounted(id, counted[page]);
            } else {
                assertEq(views.dueOf(id, _entrant(700)), 3000e6 + 2);
            }
            vm.prank(_entrant(page));
            game.finalizeTournament(id);
        }

        assertEq(uint8(views.getTournament(id).status), uint8(ITournamentTypes.TournamentStatus.SETTLED));
        assertEq(views.dueOf(id, _entrant(3)), 0);
        for (uint256 i; i < 1002; ++i) {
            if (i != 3) assertEq(_collect(id, _entrant(i)), i == 700 ? 3000e6 + 2 : 1e6);
        }
        assertEq(views.getTournament(id).uncollected, 0);
        assertEq(views.weeklyRewardPool(usdc), 1);
        assertEq(views.getEntrants(id, 0).length, 500);
        assertEq(views.getEntrants(id, 1000)[1].player, _entrant(1001));
        assertEq(views.getEntrants(id, 5000).length, 0);
    }

    function test_finalize_countsMoreOpenGamesThanAByteHolds() public {
        vm.pauseGasMetering();
        uint256 id = _create(_largeTerms(0));
        for (uint256 i; i < 256; ++i) {
            _join(id, _entrant(i));
            vm.prank(_entrant(i));
            game.startTournamentGame(id, _entrant(i), 1, 0);
        }
        skip(2 hours);
        assertFalse(views.getTournament(id).canFinalize);
    }

    function test_finalize_needNotWaitWhenNoGameIsOpen() public {
        uint256 id = _create(_largeTerms(FEE));
        _playThree(id, [uint32(5), 4, 3]);
        skip(2 hours);
        game.finalizeTournament(id);
        assertEq(views.getTournament(id).uncollected, 27e6);
        assertEq(
            abi.encode(views.protocolRevenue(usdc), views.weeklyRewardPool(usdc)), abi.encode(1.5e6, 1.5e6)
        );
    }

    function test_collect_paysEachWinnerOnce_andNotBeforeTheEnd() public {
        uint256 id = _create(_largeTerms(FEE));
        _playThree(id, [uint32(4), 5, 3]);
        assertEq(_collect(id, first), 0);
        _warpPastGrace(id);

        assertEq(_collect(id, first), 6.75e6);
        assertEq(_collect(id, first), 0);
        assertEq(_collect(id, third), 0);
        assertEq(_collect(id, stranger), 0);
        assertEq(views.getTournament(id).uncollected, 20.25e6);
        assertEq(_collect(id, second), 20.25e6);
    }

    function test_collect_countsOnlyALastPage() public {
        uint256 id = _create(_largeTerms(0), 100e6);
        _playThree(id, [uint32(4), 5, 4]);
        for (uint256 i; i < 97; ++i) {
            _join(id, _entrant(i));
        }
        assertEq(views.getTournament(id).pagesLeft, 1);
        _join(id, stranger);
        _warpPastGrace(id);
        game.collect(_only(id), first);
        assertEq(views.getTournament(id).pagesLeft, 2);
        assertEq(views.dueOf(id, first), type(uint256).max);

        game.finalizeTournament(id);
        assertEq(_collect(id, first), 12.5e6);
    }

    function test_aTieThatOverflowsThePlacesIsRememberedBetweenPages() public {
        uint256 id = _create(_largeTerms(0), 100e6);
        for (uint256 i; i < 101; ++i) {
            _join(id, _entrant(i));
            if (i < 5) _score(id, _entrant(i), 4);
        }
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(_collect(id, _entrant(4)), 20e6);
    }

    function testFuzz_refund_whenNobodyScoredOrOnlyOneJoined(bool isAlone, uint256 gift) public {
        uint256 id = _create(_largeTerms(FEE), _amount(gift));
        _join(id, first);
        if (isAlone) _score(id, first, 4);
        else _join(id, second);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(_collect(id, first), FEE);
        assertEq(_collect(id, creator), _amount(gift));
    }

    function test_trophies_goToThePodiumEvenWhereOnlyTheWinnerIsPaid() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.prizeShares = new uint32[](1);
        terms.prizeShares[0] = 1;
        uint256 id = _create(terms);
        _playThree(id, [uint32(4), 5, 4]);
        _join(id, stranger);
        _score(id, stranger, 3);
        _warpPastGrace(id);
        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, second));
        game.finalizeTournament(id);

        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, stranger));
        vm.prank(third);
        IBlokzTrophy.Trophy memory trophy =
            trophies.getTrophy(trophies.mint(IBlokzTrophy.Kind.Tournament, id, address(0)));
        assertEq(abi.encode(trophy.place, trophy.playerCount, trophy.score), abi.encode(2, 4, 4));
        assertEq(abi.encode(views.dueOf(id, second), views.dueOf(id, third)), abi.encode(36e6, 0));
    }

    /// A call of its own, so that the memory of each search for a seed is freed.
    function enter(uint256 id, address player, uint32 score) external {
        _join(id, player);
        _score(id, player, score);
    }
}
