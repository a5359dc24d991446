// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {DuelBase} from "../duels/DuelBase.sol";

contract TrophyMintingTest is DuelBase {
    function test_aSettledPodiumMintsOnceWithTiesSharingAPlace() public {
        uint256 id = _played(5, 5, 4);
        _join(id, stranger);
        _join(id, creator);
        _score(id, stranger, 3);
        _expectNotWon(IBlokzTrophy.Kind.Tournament, id, first);
        _warpPastGrace(id);
        game.finalizeTournament(id);

        _expectMint(IBlokzTrophy.Kind.Tournament, id, second, 1, 5);
        _expectMint(IBlokzTrophy.Kind.Tournament, id, third, 3, 5);
        assertEq(trophies.getTrophy(1).name, "Friday night");
        _expectNotWon(IBlokzTrophy.Kind.Tournament, id, stranger);
        _expectNotWon(IBlokzTrophy.Kind.Tournament, id, creator);

        vm.startPrank(second);
        trophies.transferFrom(second, third, 1);
        vm.expectRevert(abi.encodeWithSelector(IBlokzTrophy.AlreadyMinted.selector, 1));
        trophies.mint(IBlokzTrophy.Kind.Tournament, id, address(0));
        (uint256[] memory held,) = trophies.tokensOf(third, 0, 50);
        assertEq(abi.encodePacked(held), abi.encode(1, 2));
    }

    function test_neitherALoneEntrantNorAnEntrantWithNoScoreHasWon() public {
        uint256 lone = _create(_terms());
        _join(lone, first);
        _score(lone, first, 5);
        uint256 id = _played(5, 0, 0);
        _warpPastGrace(id);
        game.finalizeTournament(lone);
        game.finalizeTournament(id);
        _expectNotWon(IBlokzTrophy.Kind.Tournament, lone, first);
        _expectNotWon(IBlokzTrophy.Kind.Tournament, id, second);
    }

    function test_aFinishedWeeksTopThreeMint() public {
        uint256 epoch = views.getCurrentEpoch();
        _scoreRanked(first, 2);
        _scoreRanked(first, 5);
        _scoreRanked(second, 4);
        _scoreRanked(third, 3);
        _scoreRanked(stranger, 3);
        _expectNotWon(IBlokzTrophy.Kind.Week, epoch, first);
        skip(7 days);
        _expectMint(IBlokzTrophy.Kind.Week, epoch, third, 3, 4);
        _expectNotWon(IBlokzTrophy.Kind.Week, epoch, stranger);
    }

    function test_aDuelMintsForItsWinnerAfterTheReveal() public {
        uint256 id = _fought();
        _expectNotWon(IBlokzTrophy.Kind.Duel, id, first);
        _reveal(id, first);
        _expectMint(IBlokzTrophy.Kind.Duel, id, first, 1, 2);
        _expectNotWon(IBlokzTrophy.Kind.Duel, id, second);
    }

    function test_aLoserWhoTakesTheirStakeBackHasNotWon() public {
        uint256 id = _fought();
        skip(7 days + 1);
        _reveal(id, second);
        _expectNotWon(IBlokzTrophy.Kind.Duel, id, second);
        _reveal(id, first);
        _expectMint(IBlokzTrophy.Kind.Duel, id, first, 1, 2);
    }

    function _expectMint(IBlokzTrophy.Kind kind, uint256 contest, address player, uint8 place, uint32 players)
        private
    {
        assertTrue(trophies.canMint(kind, contest, player));
        vm.prank(player);
        uint256 tokenId = trophies.mint(kind, contest, address(0));
        IBlokzTrophy.Trophy memory trophy = trophies.getTrophy(tokenId);
        assertEq(
            abi.encode(trophies.ownerOf(tokenId), trophy.place, trophy.playerCount),
            abi.encode(player, place, players)
        );
        assertFalse(trophies.canMint(kind, contest, player));
    }

    function _expectNotWon(IBlokzTrophy.Kind kind, uint256 contest, address player) private {
        vm.expectRevert(abi.encodeWithSelector(IBlokzTrophy.NotWon.selector, kind, contest, player));
        vm.prank(player);
        trophies.mint(kind, contest, address(0));
    }
}
