// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {KeyAccess} from "../../src/modules/KeyAccess.sol";
import {LiveBase} from "./LiveBase.sol";

contract PlayKeysTest is LiveBase {
    function test_authorize_forwardsItsValueAndListsTheKeyOnce() public {
        uint64 expiry = _now() + 31 days;
        hoax(first, 1 ether);
        keys.authorize{value: 0.3 ether}(key, keccak256("scope"), expiry);
        assertEq(abi.encode(key.balance, address(keys).balance), abi.encode(0.3 ether, 0));
        (IPlayKeys.Grant[] memory page, uint256 next) = keys.getKeys(first, 0, 50);
        assertEq(
            abi.encode(page.length, next, page[0]), abi.encode(1, 0, key, expiry, false, keccak256("scope"))
        );
        _expectRefused(id);
    }

    function test_authorize_refusesABadKeyOrExpiry() public {
        uint64 time = _now();
        vm.startPrank(first);
        vm.expectRevert(abi.encodeWithSelector(IPlayKeys.BadKey.selector, address(0)));
        keys.authorize(address(0), 0, time + 1);
        vm.expectRevert(abi.encodeWithSelector(IPlayKeys.BadKey.selector, first));
        keys.authorize(first, 0, time + 1);
        vm.expectRevert(abi.encodeWithSelector(IPlayKeys.BadExpiry.selector, time, time + 31 days));
        keys.authorize(key, 0, time);
        vm.expectRevert(
            abi.encodeWithSelector(IPlayKeys.BadExpiry.selector, time + 31 days + 1, time + 31 days)
        );
        keys.authorize(key, 0, time + 31 days + 1);
    }

    function testFuzz_aKeyServesOnePlayerInOneScope(address player, bytes32 scope) public view {
        bytes32 granted = keccak256(abi.encode(game, id));
        assertEq(keys.canPlayFor(player, key, granted), player == first);
        assertEq(keys.canPlayFor(first, key, scope), scope == granted);
    }

    function test_aKeyDoesNothingInAnotherTournamentOrForADuelsScope() public {
        _expectRefused(_played(0, 0, 0));
        _authorize(first, address(duels), id);
        _expectRefused(id);
    }

    function test_aKeyStopsAtItsExpiry() public {
        skip(1 days);
        _expectRefused(id);
        rewind(1);
        vm.prank(key);
        assertEq(game.startTournamentGame(id, first, 1, 0), 1);
    }

    function test_aKeyIsRevokedOnlyByItsPlayer() public {
        vm.expectRevert(abi.encodeWithSelector(IPlayKeys.UnknownKey.selector, key));
        keys.revoke(key);
        vm.prank(first);
        keys.revoke(key);
        _expectRefused(id);
    }

    function test_aKeyCannotPassOnItsRightOrClaim() public {
        uint64 expiry = _now() + 1 days;
        vm.startPrank(key);
        keys.authorize(stranger, keccak256(abi.encode(game, id)), expiry);
        assertFalse(keys.canPlayFor(first, stranger, keccak256(abi.encode(game, id))));

        _warpPastGrace(id);
        vm.startPrank(first);
        game.claimRefund(id);
        vm.startPrank(key);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, key));
        game.claim(usdc);
    }

    function _expectRefused(uint256 tournamentId) private {
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, key));
        vm.prank(key);
        game.startTournamentGame(tournamentId, first, 1, 0);
    }
}
