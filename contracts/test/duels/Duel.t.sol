// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {DuelBase} from "./DuelBase.sol";

contract DuelTest is DuelBase {
    function test_theTenthHitWinsBothStakesOnce() public {
        uint256 id = _fought();
        IBlokzDuel.Duel memory duel = duels.getDuel(id);
        assertEq(
            abi.encode(duel.ending, duel.lead, duel.sides[0].shotCount, duel.sides[1].struck),
            abi.encode(IBlokzDuel.Ending.FleetSunk, 0, 12, HONEST)
        );
        _assertOwed(0, 0);
        _reveal(id, first);
        vm.prank(first);
        duels.claim(usdc);
        assertEq(_balance(first), FUNDS + FEE);

        bytes memory over =
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.PAID);
        vm.expectRevert(over);
        _reveal(id, first);
        skip(30 days);
        vm.expectRevert(over);
        _cancel(id, second);
    }

    function test_theVectorsFleetIsRevealed() public {
        string memory json = vm.readFile("../packages/engine/test/vectors.json");
        IBlokzDuel.Placement[3] memory fleet;
        for (uint256 i; i < 3; ++i) {
            uint256[] memory numbers =
                vm.parseJsonUintArray(json, string.concat(".duel.fleet[", vm.toString(i), "]"));
            fleet[i] = IBlokzDuel.Placement({
                shape: uint8(numbers[0]), row: uint8(numbers[1]), col: uint8(numbers[2])
            });
        }
        uint256 id = _challenge(second);
        vm.prank(second);
        duels.joinDuel(id, vm.parseJsonBytes32(json, ".duel.root"));
        vm.startPrank(first);
        duels.openFire(id, 1);
        duels.resign(id);
        vm.startPrank(second);
        duels.claimWin(id, fleet, vm.parseJsonBytes32(json, ".duel.secret"));
        _assertOwed(0, 2 * FEE);
    }

    function test_create_checksItsTerms() public {
        bytes32 root = _root(first);
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, 59, 60, 3 days));
        duels.createDuel(usdc, 0, root, second, 59);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, 3 days + 1, 60, 3 days));
        duels.createDuel(usdc, 0, root, second, 3 days + 1);
        vm.expectRevert(IBlokzDuel.CannotDuelYourself.selector);
        duels.createDuel(usdc, 0, root, first, 60);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadRoot.selector, 0));
        duels.createDuel(usdc, 0, 0, second, 60);
        vm.expectRevert(abi.encodeWithSelector(ILedger.TokenNotAllowed.selector, address(keys)));
        duels.createDuel(address(keys), 0, root, second, 60);
    }

    function testFuzz_create_takesOnlyAClockInRange(uint32 clock) public {
        clock %= 4 days;
        bool isInRange = clock >= 60 && clock <= 3 days;
        if (!isInRange) {
            vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, clock, 60, 3 days));
        }
        vm.prank(first);
        duels.createDuel(usdc, 0, _root(first), second, clock);
        assertEq(duels.getDuel(1).moveSeconds, isInRange ? clock : 0);
    }

    function testFuzz_join_isForTheNamedOpponentOnceWithinSevenDays(uint256 early) public {
        uint256 id = _challenge(second);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.NotTheOpponent.selector, id, second));
        _enter(id, third);
        vm.expectRevert(IBlokzDuel.CannotDuelYourself.selector);
        _enter(id, first);
        skip(7 days + 1);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.DeadlinePassed.selector, _now() - 1));
        _enter(id, second);
        rewind(bound(early, 1, 7 days));
        _enter(id, second);
        vm.expectRevert(
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.PLAYING)
        );
        _enter(id, second);
    }

    function testFuzz_cancel_isForTheCreatorUntilSomeoneJoins(uint32 wait) public {
        uint256 id = _challenge(second);
        skip(wait);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, id, second));
        _cancel(id, second);
        _cancel(id, first);
        _assertOwed(FEE, 0);
        vm.expectRevert(
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.REFUNDED)
        );
        _cancel(id, first);
    }

    function testFuzz_cancel_returnsBothStakesOnlyBeforeTheFirstShot(uint8 cell) public {
        uint256 id = _opened(cell % 81);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.AlreadyOpenedFire.selector, id));
        _cancel(id, second);
        _cancel(_joined(), second);
        _assertOwed(FEE, FEE);
    }

    function testFuzz_resign_beforeTheFirstShotReturnsBothStakes(uint32 wait) public {
        uint256 id = _joined();
        skip(wait);
        vm.prank(second);
        duels.resign(id);
        _assertOwed(FEE, FEE);
    }

    function testFuzz_aWinThatNobodyRevealsReturnsBothStakesAfterFourteenDays(uint32 late) public {
        uint256 id = _opened(0);
        uint256 last = _now() + CLOCK + 14 days;
        vm.warp(last);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.DeadlineNotPassed.selector, last));
        _cancel(id, second);
        skip(1 + uint256(late));
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.DeadlinePassed.selector, last));
        _reveal(id, second);
        _cancel(id, second);
        _assertOwed(FEE, FEE);
    }

    function test_aKeyMovesAndDoesNothingElse() public {
        uint256 id = _joined();
        _authorize(first, address(duels), id);
        vm.prank(key);
        duels.openFire(id, 0);
        _move(id, second, 0, 5);
        (bool isBlock, bytes32 salt, bytes32[7] memory proof) = _proof(first, 5);
        vm.startPrank(key);
        duels.answerAndFire(id, isBlock, salt, proof, 1);

        bytes memory refusal = abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, id, key);
        vm.expectRevert(refusal);
        duels.resign(id);
        skip(CLOCK + 1);
        vm.expectRevert(refusal);
        duels.claimWin(id, _fleet(), _secret(first));
        vm.expectRevert(refusal);
        duels.cancelDuel(id);
    }

    function test_listsHoldWhatCanBeJoinedAndWhatIsOwn() public {
        uint256 stale = _challenge(address(0));
        skip(8 days);
        uint256 taken = _joined();
        uint256 open = _challenge(address(0));
        uint256 named = _challenge(second);
        assertEq(_list(IBlokzDuel.List.Open, third), abi.encodePacked(open));
        assertEq(_list(IBlokzDuel.List.Challenges, second), abi.encodePacked(named));
        assertEq(_list(IBlokzDuel.List.Own, second), abi.encodePacked(taken));
        assertEq(_list(IBlokzDuel.List.Own, first), abi.encodePacked(named, open, taken, stale));
    }

    function _list(IBlokzDuel.List list, address account) private view returns (bytes memory) {
        (uint256[] memory ids,,) = duels.getDuels(list, account, 0, 50);
        return abi.encodePacked(ids);
    }

    function _enter(uint256 id, address player) private {
        vm.prank(player);
        duels.joinDuel(id, _root(second));
    }

    function _cancel(uint256 id, address player) private {
        vm.prank(player);
        duels.cancelDuel(id);
    }
}
