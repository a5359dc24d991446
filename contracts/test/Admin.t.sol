// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {OwnableUpgradeable} from "@openzeppelin/contracts-upgradeable/access/OwnableUpgradeable.sol";
import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {Initializable} from "@openzeppelin/contracts/proxy/utils/Initializable.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {IPlayKeys} from "../src/interfaces/IPlayKeys.sol";
import {Admin} from "../src/modules/Admin.sol";
import {KeyAccess} from "../src/modules/KeyAccess.sol";
import {Ledger} from "../src/modules/Ledger.sol";
import {Base} from "./support/Base.sol";

contract AdminTest is Base {
    function test_onlyTheOwnerHasPowers() public {
        Ledger[2] memory both = [Ledger(game), duels];
        bytes memory refusal =
            abi.encodeWithSelector(OwnableUpgradeable.OwnableUnauthorizedAccount.selector, stranger);
        address next = deployCode("BlokzGame.sol");
        vm.startPrank(stranger);
        for (uint256 i; i < 2; ++i) {
            vm.expectRevert(refusal);
            both[i].upgradeToAndCall(next, "");
            vm.expectRevert(refusal);
            both[i].pause();
            vm.expectRevert(refusal);
            both[i].unpause();
            vm.expectRevert(refusal);
            both[i].setTokenAllowed(usdc, false);
            vm.expectRevert(refusal);
            both[i].withdrawProtocolRevenue(usdc);
        }
        vm.expectRevert(refusal);
        game.strikeEntry(1, "no");
        vm.expectRevert(refusal);
        game.sponsorFromWeeklyPool(1, 1);
    }

    function test_nothingIsInitialisedTwiceOrBare() public {
        address[4] memory targets =
            [address(game), address(duels), deployCode("BlokzGame.sol"), deployCode("BlokzDuel.sol")];
        for (uint256 i; i < targets.length; ++i) {
            vm.expectRevert(Initializable.InvalidInitialization.selector);
            BlokzGame(targets[i]).initialize(stranger, keys, new address[](0));
        }
    }

    function test_playKeysMustBeAContract() public {
        address bare = deployCode("BlokzDuel.sol");
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.NotPlayKeys.selector, stranger));
        new ERC1967Proxy(
            bare, abi.encodeCall(BlokzGame.initialize, (owner, IPlayKeys(stranger), new address[](0)))
        );
    }

    function test_ownershipMovesInTwoStepsAndIsNeverDropped() public {
        vm.prank(owner);
        game.transferOwnership(first);
        assertEq(game.owner(), owner);
        vm.startPrank(first);
        game.acceptOwnership();
        assertEq(game.owner(), first);
        vm.expectRevert(Admin.OwnershipCannotBeRenounced.selector);
        game.renounceOwnership();
    }

    function test_aPauseStopsWhatIsNew() public {
        uint256 id = _create(_terms());
        vm.prank(first);
        uint256 duel = duels.createDuel(usdc, FEE, keccak256("root"), address(0), 60);
        vm.startPrank(owner);
        game.pause();
        duels.pause();

        bytes4 paused = PausableUpgradeable.EnforcedPause.selector;
        vm.expectRevert(paused);
        game.startGame(0);
        vm.expectRevert(paused);
        game.createTournament(_terms());
        vm.expectRevert(paused);
        game.joinTournament(id, "");
        vm.expectRevert(paused);
        game.sponsorTournament(id, 1);
        vm.expectRevert(paused);
        duels.createDuel(usdc, 0, keccak256("other"), address(0), 60);
        vm.expectRevert(paused);
        duels.joinDuel(duel, keccak256("other"));

        game.unpause();
        assertEq(game.startGame(0), 1);
    }

    function test_aPauseAndADelistingStopNoWayOut() public {
        uint256 id = _played(3, 0, 0);
        bytes32 seed = _seedScoring(4);
        vm.prank(third);
        uint256 ranked = game.startGame(_commit(seed, third));
        vm.startPrank(owner);
        game.pause();
        game.setTokenAllowed(usdc, false);
        vm.stopPrank();

        vm.prank(third);
        game.submitScore(ranked, seed, _oneMove(), 4, 1);
        _score(id, second, 5);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        vm.prank(second);
        game.claim(usdc);
        assertEq(_balance(second), FUNDS - FEE + 18e6);
    }

    function test_anUpgradeInMidTournamentKeepsEverything() public {
        uint256 id = _played(3, 2, 0);
        _scoreRanked(first, 4);
        (uint256 gameId, bytes32 seed) = _startAttempt(id, third, 5);
        bytes memory before = _everything(id);

        address next = deployCode("BlokzGame.sol");
        vm.prank(owner);
        game.upgradeToAndCall(next, "");

        assertEq(_everything(id), before);
        vm.prank(third);
        game.submitTournamentScore(id, gameId, seed, _oneMove(), 5, 1);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        assertEq(game.claimable(usdc, third), 15e6);
    }

    function test_codeFitsCelosLimit() public view {
        string[4] memory names = ["BlokzGame.sol", "BlokzDuel.sol", "BlokzTrophy.sol", "PlayKeys.sol"];
        for (uint256 i; i < names.length; ++i) {
            assertLe(vm.getDeployedCode(names[i]).length, 65_536, names[i]);
        }
    }

    function _everything(uint256 id) private view returns (bytes memory) {
        return abi.encode(
            game.getTournament(id),
            game.getStandings(id),
            game.getSeat(id, third),
            game.getLeaderboard(game.getCurrentEpoch()),
            game.getTokens(),
            game.playKeys()
        );
    }
}
