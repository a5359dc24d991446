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
        duels.claim(usdc, address(0), address(0), _noConsent());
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
        duels.joinDuel(id, vm.parseJsonBytes32(json, ".duel.root"), _noPermit(), _noKey());
        vm.startPrank(first);
        duels.openFire(id, 1);
        duels.resign(id, _noConsent());
        vm.startPrank(second);
        duels.claimWin(id, fleet, vm.parseJsonBytes32(json, ".duel.secret"));
        _assertOwed(0, 2 * FEE);
    }

    function test_create_checksItsTerms() public {
        bytes32 root = _root(first);
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, 59, 60, 3 days));
        duels.createDuel(usdc, 0, root, second, 59, _noPermit(), _noKey());
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, 3 days + 1, 60, 3 days));
        duels.createDuel(usdc, 0, root, second, 3 days + 1, _noPermit(), _noKey());
        vm.expectRevert(IBlokzDuel.CannotDuelYourself.selector);
        duels.createDuel(usdc, 0, root, first, 60, _noPermit(), _noKey());
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadRoot.selector, 0));
        duels.createDuel(usdc, 0, 0, second, 60, _noPermit(), _noKey());
        vm.expectRevert(abi.encodeWithSelector(ILedger.TokenNotAllowed.selector, address(keys)));
        duels.createDuel(address(keys), 0, root, second, 60, _noPermit(), _noKey());
    }

    function testFuzz_create_takesOnlyAClockInRange(uint32 clock) public {
        clock %= 4 days;
        bool isInRange = clock >= 60 && clock <= 3 days;
        if (!isInRange) {
            vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.BadMoveClock.selector, clock, 60, 3 days));
        }
        vm.prank(first);
        duels.createDuel(usdc, 0, _root(first), second, clock, _noPermit(), _noKey());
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

    function testFuzz_cancel_isForItsTwoPlayers(uint32 wait) public {
        uint256 id = _challenge(second);
        skip(wait);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, id, owner));
        _cancel(id, owner);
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
        duels.resign(id, _noConsent());
        _assertOwed(FEE, FEE);
    }

    function testFuzz_aWinnerWhoRevealsYearsLaterGetsBothStakes(uint32 late) public {
        uint256 id = _opened(0);
        skip(CLOCK + 1 + uint256(late));
        _reveal(id, first);
        _assertOwed(2 * FEE, 0);
        skip(8 days);
        vm.expectRevert(
            abi.encodeWithSelector(IBlokzDuel.WrongDuelStatus.selector, id, IBlokzDuel.DuelStatus.PAID)
        );
        _reveal(id, second);
    }

    function testFuzz_afterSevenDaysTheLoserTakesBackTheirOwnStakeOnce_andTheWinnersWaits(
        bool isOnTime,
        uint32 late
    ) public {
        uint256 id = isOnTime ? _opened(0) : _fought();
        uint256 last = _now() + (isOnTime ? CLOCK : 0) + 7 days;
        vm.warp(last);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.DeadlineNotPassed.selector, last));
        _reveal(id, second);
        skip(1);
        _reveal(id, second);
        _assertOwed(0, FEE);

        skip(late);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.AlreadyRepaid.selector, id));
        _reveal(id, second);
        _reveal(id, first);
        _assertOwed(FEE, FEE);
    }

    function testFuzz_nobodyCancelsADuelThatIsWon(uint32 late) public {
        uint256 onTime = _opened(0);
        uint256 resigned = _opened(0);
        vm.prank(second);
        duels.resign(resigned, _noConsent());
        skip(CLOCK + 1 + uint256(late));
        address[2] memory players = [first, second];
        for (uint256 i; i < 2; ++i) {
            vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.AlreadyOpenedFire.selector, onTime));
            _cancel(onTime, players[i]);
            vm.expectRevert(
                abi.encodeWithSelector(
                    IBlokzDuel.WrongDuelStatus.selector, resigned, IBlokzDuel.DuelStatus.WON
                )
            );
            _cancel(resigned, players[i]);
        }
    }

    function test_anyoneWithTheSecretSendsAReveal_andTheFleetsOwnerIsCredited() public {
        uint256 id = _fought();
        skip(7 days + 1);
        vm.startPrank(stranger);
        vm.expectPartialRevert(IBlokzDuel.FleetDoesNotMatchRoot.selector);
        duels.claimWin(id, _fleet(), _secret(stranger));
        duels.claimWin(id, _fleet(), _secret(second));
        duels.claimWin(id, _fleet(), _secret(first));
        _assertOwed(FEE, FEE);
        assertEq(duels.claimable(usdc, stranger), 0);
    }

    function test_aDuelWithNoStakeIsJoinedDuringAPauseAndAfterADelisting() public {
        uint256 staked = _challenge(second);
        _hideAnew(first);
        vm.prank(first);
        uint256 free = duels.createDuel(usdc, 0, _root(first), second, CLOCK, _noPermit(), _noKey());
        _send(owner, address(duels), abi.encodeCall(duels.setTokenAllowed, (usdc, false)));
        vm.expectRevert(abi.encodeWithSelector(ILedger.TokenNotAllowed.selector, usdc));
        _enter(staked, second);
        _send(guardian, address(duels), abi.encodeCall(duels.pause, ()));
        _enter(free, second);
        assertTrue(duels.getDuel(free).status == IBlokzDuel.DuelStatus.PLAYING);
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
        duels.resign(id, _noConsent());
        skip(CLOCK + 1);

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

    function test_aNamedOpponentDeclines_andTheStakeGoesBack() public {
        uint256 id = _challenge(second);
        _cancel(id, second);
        _assertOwed(FEE, 0);
    }

    function test_twoWhoChallengeEachOtherAtOnceStakeInOneDuel() public {
        uint256 id = _challenge(second);
        bytes32 root = _root(second);
        vm.startPrank(second);
        vm.expectRevert(abi.encodeWithSelector(IBlokzDuel.AlreadyChallenged.selector, id));
        duels.createDuel(usdc, FEE, root, first, CLOCK, _noPermit(), _noKey());
        skip(10 minutes + 1);
        assertEq(duels.createDuel(usdc, FEE, root, first, CLOCK, _noPermit(), _noKey()), id + 1);
    }

    function _list(IBlokzDuel.List list, address account) private view returns (bytes memory) {
        (uint256[] memory ids,,) = duels.getDuels(list, account, 0, 50);
        return abi.encodePacked(ids);
    }

    function _enter(uint256 id, address player) private {
        vm.prank(player);
        duels.joinDuel(id, _root(second), _noPermit(), _noKey());
    }

    function _cancel(uint256 id, address player) private {
        vm.prank(player);
        duels.cancelDuel(id);
    }
}
