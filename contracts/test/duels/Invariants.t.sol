// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {DuelBase} from "./DuelBase.sol";

/// Two players send whatever they like. `second` may hold a fleet that can never be revealed.
contract DuelInvariants is DuelBase {
    uint256 private id;
    uint256 private staked;

    function setUp() public override {
        super.setUp();
        bytes4[] memory selectors = new bytes4[](5);
        (selectors[0], selectors[1], selectors[2]) =
        (this.advance.selector, this.advance.selector, this.advance.selector);
        (selectors[3], selectors[4]) = (this.attempt.selector, this.wait.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    /// Takes the next legal step, if there is one.
    function advance(uint8 luck) external {
        IBlokzDuel.Duel memory duel = duels.getDuel(id);
        if (id == 0 || duel.status >= IBlokzDuel.DuelStatus.PAID) {
            (id, staked) = (_challenge(address(0)), staked + FEE);
        } else if (_now() > duel.deadline) {
            return;
        } else if (duel.status == IBlokzDuel.DuelStatus.OPEN) {
            bytes32 root = luck % 8 == 0 ? _hide(second, luck % 16 == 0 ? 0 : HONEST) : _root(second);
            vm.prank(second);
            duels.joinDuel(id, root);
            staked += FEE;
        } else if (duel.sides[0].shotCount == 0) {
            vm.prank(first);
            duels.openFire(id, 0);
        } else if (duel.status == IBlokzDuel.DuelStatus.PLAYING) {
            _move(id, duel.sides[duel.lead].player, duel.lastShot, duel.sides[duel.lead].shotCount);
        }
    }

    /// Tries to end the duel, whether or not that is allowed.
    function attempt(uint8 luck) external {
        address player = luck % 2 == 0 ? first : second;
        bytes[3] memory calls = [
            abi.encodeCall(duels.resign, (id)),
            abi.encodeCall(duels.cancelDuel, (id)),
            abi.encodeCall(duels.claimWin, (id, _fleet(), _secret(player)))
        ];
        bool wasOver = duels.getDuel(id).status >= IBlokzDuel.DuelStatus.PAID;
        vm.prank(player);
        (bool worked,) = address(duels).call(calls[luck % 3]);
        assertFalse(worked && wasOver, "ended twice");
    }

    function wait(uint8 luck) external {
        skip(luck % 8 == 0 ? 7 days : luck % 8 == 1 ? CLOCK : 1 minutes);
    }

    /// From here, either player alone can get every stake credited, and no more than that.
    function invariant_bothStakesCanLeave() public {
        for (uint256 side; side < 2; ++side) {
            IBlokzDuel.Duel memory duel = duels.getDuel(id);
            uint256 snapshot = vm.snapshotState();
            skip(18 days);
            if (id != 0 && duel.status < IBlokzDuel.DuelStatus.PAID) {
                vm.prank(duel.status == IBlokzDuel.DuelStatus.OPEN ? first : duel.sides[side].player);
                duels.cancelDuel(id);
            }
            assertEq(duels.claimable(usdc, first) + duels.claimable(usdc, second), staked);
            assertEq(_balance(address(duels)), staked);
            vm.revertToStateAndDelete(snapshot);
        }
    }
}
