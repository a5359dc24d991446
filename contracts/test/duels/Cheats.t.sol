// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../../src/core/KeyAccess.sol";
import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {Fleet} from "../../src/libraries/Fleet.sol";
import {DuelBase} from "./DuelBase.sol";

contract DuelCheatsTest is DuelBase {
    function testFuzz_aLieAboutACell(uint8 cell) public {
        cell %= 81;
        uint256 id = _opened(cell);
        (bool isBlock, bytes32 salt, bytes32[7] memory proof) = _proof(second, cell);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadProof.selector, cell));
        vm.prank(second);
        duels.answerAndFire(id, !isBlock, salt, proof, 0);
        _move(id, second, cell, 0);
    }

    function testFuzz_aProofForAnotherCell(uint8 cell, uint8 offset) public {
        cell %= 81;
        uint256 id = _opened(cell);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadProof.selector, cell));
        _move(id, second, (cell + 1 + offset % 80) % 81, 0);
    }

    function test_anEmptyFleetLosesAtThe72ndMiss() public {
        _hide(second, 0);
        uint256 id = _fought();
        IBlokzDuel.Duel memory duel = duels.getDuel(id);
        assertEq(
            abi.encode(duel.ending, duel.lead, duel.sides[0].shotCount),
            abi.encode(IBlokzDuel.Ending.FleetShort, 0, 72)
        );
        _reveal(id, first);
        _assertOwed(2 * FEE, 0);
    }

    function test_aShortFleetThatWinsIsNotPaid_andItsOpponentGetsTheirStakeBack() public {
        _hide(first, HONEST >> 1);
        uint256 id = _fought();
        vm.expectPartialRevert(IBlokzDuel.FleetDoesNotMatchRoot.selector);
        _reveal(id, first);
        skip(7 days + 1);
        _reveal(id, second);
        _assertOwed(0, FEE);
    }

    function test_anOverlappingOrMisshapenFleetIsNotRevealed() public {
        _hide(first, 0x7f);
        uint256 id = _fought();
        // On top of the first shape, too small, too large, unknown, and off each edge.
        uint8[3][7] memory thirds =
            [[3, 0, 0], [1, 1, 0], [5, 1, 0], [23, 1, 0], [3, 1, 7], [4, 7, 0], [3, 0, 16]];
        for (uint256 i; i < thirds.length; ++i) {
            IBlokzDuel.Placement[3] memory fleet = _fleet();
            fleet[2] = IBlokzDuel.Placement({shape: thirds[i][0], row: thirds[i][1], col: thirds[i][2]});
            vm.expectRevert(abi.encodeWithSelector(Fleet.IllegalFleet.selector, 2));
            vm.prank(first);
            duels.claimWin(id, fleet, _secret(first));
        }
    }

    function testFuzz_aRepeatedOrStrayShot(uint8 cell, uint8 stray) public {
        (cell, stray) = (cell % 81, uint8(bound(stray, 81, 255)));
        uint256 id = _opened(cell);
        _move(id, second, cell, cell);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.RepeatedShot.selector, cell));
        _move(id, first, cell, cell);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.NoSuchCell.selector, stray));
        _move(id, first, cell, stray);
    }

    function test_movingOutOfTurn() public {
        uint256 id = _joined();
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, second));
        vm.prank(second);
        duels.openFire(id, 0);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.NoShotToAnswer.selector, id));
        _move(id, first, 0, 0);

        vm.startPrank(first);
        duels.openFire(id, 0);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.AlreadyOpenedFire.selector, id));
        duels.openFire(id, 1);
        vm.stopPrank();
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, second, first));
        _move(id, first, 0, 1);
    }

    function test_copyingTheOpponentsRoot() public {
        uint256 id = _challenge(address(0));
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadRoot.selector, _root(first)));
        vm.prank(second);
        duels.joinDuel(id, _root(first), _noPermit(), _noKey());
    }

    /// With a copy, a stranger could lose a duel on purpose, to make its owner reveal a fleet that is in play.
    function test_usingARootFromAnotherDuel() public {
        _opened(0);
        uint256 id = duels.createDuel(usdc, 0, "another", address(0), CLOCK, _noPermit(), _noKey());
        address[2] memory players = [first, second];
        for (uint256 i; i < 2; ++i) {
            bytes32 root = _root(players[i]);
            bytes memory refusal = abi.encodeWithSelector(IBlokzDuel.BadRoot.selector, root);
            bytes memory call = abi.encodeCall(duels.joinDuel, (id, root, _noPermit(), _noKey()));
            _expectFails(players[i], address(duels), call, refusal);
            call = abi.encodeCall(duels.createDuel, (usdc, 0, root, address(0), CLOCK, _noPermit(), _noKey()));
            _expectFails(stranger, address(duels), call, refusal);
        }
    }

    function test_walkingAway() public {
        uint256 id = _opened(0);
        skip(CLOCK);
        vm.expectRevert(
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.PLAYING)
        );
        _reveal(id, first);
        skip(1);
        bytes memory late = abi.encodeWithSelector(IBlokzDuel.DeadlinePassed.selector, _now() - 1);
        vm.expectRevert(late);
        _move(id, second, 0, 0);
        vm.startPrank(second);
        vm.expectRevert(late);
        duels.resign(id, _noConsent());
        vm.expectPartialRevert(IBlokzDuel.AlreadyOpenedFire.selector);
        duels.cancelDuel(id);
        vm.stopPrank();

        assertEq(
            abi.encode(duels.getDuel(id).status, duels.getDuel(id).lead),
            abi.encode(IBlokzDuel.DuelStatus.WON, 0)
        );
        _reveal(id, first);
        _assertOwed(2 * FEE, 0);
    }

    function testFuzz_joiningWhileTheCreatorIsAway(uint32 late) public {
        uint256 id = _joined();
        skip(CLOCK + 1 + uint256(late));
        vm.expectRevert(
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.PLAYING)
        );
        _reveal(id, second);
        vm.prank(second);
        duels.cancelDuel(id);
        _assertOwed(FEE, FEE);
    }

    function testFuzz_resigningWhileTheWinnerIsAway(uint256 late) public {
        uint256 id = _opened(0);
        vm.prank(second);
        duels.resign(id, _noConsent());
        skip(7 days);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.DeadlineNotPassed.selector, _now()));
        _reveal(id, second);
        skip(bound(late, 0, 3650 days));
        _reveal(id, first);
        _assertOwed(2 * FEE, 0);
    }
}
