// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {Initializable} from "@openzeppelin/contracts/proxy/utils/Initializable.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {Admin} from "../src/core/Admin.sol";
import {KeyAccess} from "../src/core/KeyAccess.sol";
import {IPlayKeys} from "../src/interfaces/IPlayKeys.sol";
import {Base} from "./support/Base.sol";

contract AdminTest is Base {
    function test_nothingIsInitialisedTwiceOrBare() public {
        address[4] memory targets = [address(game), address(duels), _gameCode(), _duelCode()];
        for (uint256 i; i < targets.length; ++i) {
            vm.expectRevert(Initializable.InvalidInitialization.selector);
            BlokzGame(targets[i]).initialize(stranger, keys, new address[](0), stranger);
        }
    }

    function test_playKeysMustBeAContract() public {
        address bare = _duelCode();
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.NotPlayKeys.selector, stranger));
        new ERC1967Proxy(
            bare,
            abi.encodeCall(BlokzGame.initialize, (owner, IPlayKeys(stranger), new address[](0), guardian))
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
        uint256 duel = duels.createDuel(usdc, FEE, keccak256("root"), address(0), 60, _noPermit(), _noKey());
        vm.startPrank(owner);
        game.pause();
        duels.pause();

        bytes4 paused = PausableUpgradeable.EnforcedPause.selector;
        vm.expectRevert(paused);
        game.startGame(0, address(0), 0);
        vm.expectRevert(paused);
        game.createTournament(_terms(), false, 0, _noPrepayment(), _noPermit());
        vm.expectRevert(paused);
        game.joinTournament(id, "", _noPermit(), _noKey());
        vm.expectRevert(paused);
        game.sponsorTournament(id, 1, _noPermit());
        vm.expectRevert(paused);
        duels.createDuel(usdc, 0, keccak256("other"), address(0), 60, _noPermit(), _noKey());
        vm.expectRevert(paused);
        duels.joinDuel(duel, keccak256("other"), _noPermit(), _noKey());

        game.unpause();
        assertEq(game.startGame(0, address(0), 0), 1);
    }

    function test_aPauseAndADelistingStopNoWayOut() public {
        uint256 id = _played(3, 0, 0);
        bytes32 seed = _seedScoring(4);
        vm.prank(third);
        uint256 ranked = game.startGame(_commit(seed, third), address(0), 0);
        vm.startPrank(owner);
        game.pause();
        game.setTokenAllowed(usdc, false);
        vm.stopPrank();

        vm.prank(third);
        game.submitScore(ranked, seed, _oneMove(), 4, 1, 0);
        _score(id, second, 5);
        _warpPastGrace(id);
        game.collect(_only(id), second);
        vm.prank(second);
        game.claim(usdc, address(0), address(0), _noConsent());
        assertEq(_balance(second), FUNDS - FEE + 18e6);
    }

    function test_theProxyRefusesACallThatNeitherHalfHas() public {
        (bool worked,) = address(game).call(abi.encodeWithSignature("noSuchFunction()"));
        assertFalse(worked);
    }
}
