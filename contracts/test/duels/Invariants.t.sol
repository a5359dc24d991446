// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {DuelBase} from "./DuelBase.sol";

/// Two players send whatever they like. `second` may hold a fleet that can never be revealed.
contract DuelInvariants is DuelBase {
    uint256 private id;
    uint256 private staked;
    uint256 private paidOut;
    bool private isGuest;
    bool private isFleetEmpty;

    function setUp() public override {
        super.setUp();
        bytes4[] memory selectors = new bytes4[](7);
        (selectors[0], selectors[1], selectors[2]) =
        (this.advance.selector, this.advance.selector, this.advance.selector);
        (selectors[3], selectors[4]) = (this.attempt.selector, this.wait.selector);
        (selectors[5], selectors[6]) = (this.claim.selector, this.changeParent.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    /// Takes the next legal step, if there is one.
    function advance(uint8 luck) external {
        IBlokzDuel.Duel memory duel = duels.getDuel(id);
        if (id == 0 || duel.status >= IBlokzDuel.DuelStatus.PAID) {
            _hideAnew(first);
            _hideAnew(second);
            ILedger.Permit memory permit = _permit(first, usdc, address(duels), FEE);
            _as(
                luck,
                first,
                abi.encodeCall(
                    duels.createDuel, (usdc, FEE, _root(first), address(0), CLOCK, permit, _newKey())
                )
            );
            (id, staked) = (id + 1, staked + FEE);
        } else if (_now() > duel.deadline) {
            return;
        } else if (duel.status == IBlokzDuel.DuelStatus.OPEN) {
            if (luck % 8 == 0) _hide(second, (isFleetEmpty = luck % 16 == 0) ? 0 : HONEST);
            if (isGuest) changeParent();
            ILedger.Permit memory permit = _permit(second, usdc, address(duels), FEE);
            _as(luck, second, abi.encodeCall(duels.joinDuel, (id, _root(second), permit, _noKey())));
            staked += FEE;
        } else if (duel.sides[0].shotCount == 0) {
            _as(
                luck,
                keys.canPlayFor(first, key, _scope(address(duels), id)) ? key : first,
                abi.encodeCall(duels.openFire, (id, 0))
            );
        } else if (duel.status == IBlokzDuel.DuelStatus.PLAYING) {
            IBlokzDuel.Side memory side = duel.sides[duel.lead];
            _as(luck, side.player, _answer(id, side.player, duel.lastShot, side.shotCount));
        }
    }

    /// Tries to end the duel, whether or not that is allowed.
    function attempt(uint8 luck) external {
        address player = luck % 2 == 0 ? first : second;
        bytes[3] memory calls = [
            abi.encodeCall(duels.resign, (id, _noConsent())),
            abi.encodeCall(duels.cancelDuel, (id)),
            abi.encodeCall(duels.claimWin, (id, _fleet(), _secret(player)))
        ];
        bool wasOver = duels.getDuel(id).status >= IBlokzDuel.DuelStatus.PAID;
        vm.prank(player);
        (bool worked,) = address(duels).call(calls[luck % 3]);
        assertFalse(worked && wasOver, "ended twice");
    }

    function claim(uint8 luck) external {
        address player = luck % 2 == 0 ? first : second;
        address payee = player == second && isGuest ? parent : player;
        (uint256 amount, uint256 before) = (duels.claimable(usdc, player), _balance(payee));
        if (amount == 0) return;
        if (luck % 4 < 2) {
            _as(luck, player, abi.encodeCall(duels.claim, (usdc, address(0), address(0), _noConsent())));
        } else {
            _as(luck, payee, abi.encodeCall(duels.claim, (usdc, player, payee, _noConsent())));
        }
        assertEq(_balance(payee), before + amount);
        paidOut += amount;
    }

    function changeParent() public {
        if (isGuest) _letGo(second);
        else _adopt(second, parent);
        isGuest = !isGuest;
    }

    function wait(uint8 luck) external {
        skip(luck % 8 == 0 ? 7 days : luck % 8 == 1 ? CLOCK : 1 minutes);
    }

    /// From here, the stakes can be credited, and no more than that. Only a winner with no legal fleet strands one.
    function invariant_bothStakesCanLeave() public {
        uint256 snapshot = vm.snapshotState();
        skip(18 days);
        IBlokzDuel.Duel memory duel = duels.getDuel(id);
        if (duel.status == IBlokzDuel.DuelStatus.WON) {
            if (duel.lead == 0 || !isFleetEmpty) _reveal(id, duel.sides[duel.lead].player);
            else if (!duel.isLoserRepaid) _reveal(id, first);
        } else if (id != 0 && duel.status < IBlokzDuel.DuelStatus.WON) {
            _send(first, address(duels), abi.encodeCall(duels.cancelDuel, (id)));
        }
        uint256 stranded = duels.getDuel(id).status == IBlokzDuel.DuelStatus.WON ? FEE : 0;
        assertEq(duels.claimable(usdc, first) + duels.claimable(usdc, second), staked - paidOut - stranded);
        assertEq(_balance(address(duels)), staked - paidOut);
        vm.revertToStateAndDelete(snapshot);
    }

    /// Sends a call directly, signed, or signed inside a multicall.
    function _as(uint256 luck, address sender, bytes memory call) private {
        if (luck % 3 == 0) _send(sender, address(duels), call);
        else _forward(sender, address(duels), luck % 3 == 1 ? call : _batch(call));
    }
}
