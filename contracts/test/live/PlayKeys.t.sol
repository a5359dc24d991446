// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {KeyAccess} from "../../src/core/KeyAccess.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {LiveBase} from "./LiveBase.sol";

contract PlayKeysTest is LiveBase {
    function testFuzz_authorize_forwardsItsValueAndListsTheKeyOnce(uint96 value, uint256 life) public {
        uint64 expiry = _now() + uint64(bound(life, 1, 31 days));
        hoax(first, value);
        keys.authorize{value: value}(key, keccak256("scope"), expiry);
        assertEq(abi.encode(key.balance, address(keys).balance), abi.encode(value, 0));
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

    function test_authorize_opensAProfileOnlyByADirectTransaction() public {
        bytes32 profile = keccak256("Blokaz profile");
        bytes memory call = abi.encodeCall(keys.authorize, (key, profile, _now() + 1 days));
        bytes memory refusal = abi.encodeWithSelector(IPlayKeys.NeedsDirectTransaction.selector);
        _expectForwardFails(first, address(keys), call, refusal);
        _expectForwardFails(first, address(keys), _batch(call), refusal);
        _send(first, address(keys), call);
        assertTrue(keys.canPlayFor(first, key, profile));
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

    function testFuzz_aKeyStopsAtItsExpiry(uint256 margin) public {
        uint256 expiry = _now() + 1 days;
        margin = bound(margin, 0, 1 days - 1);
        vm.warp(expiry + margin);
        _expectRefused(id);
        vm.warp(expiry - 1 - margin);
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
        assertEq(_collect(id, first), FEE);
        vm.expectRevert(abi.encodeWithSelector(ILedger.NothingToClaim.selector, usdc, key));
        game.claim(usdc, address(0), address(0), _noConsent());
    }

    function testFuzz_authorizeFor_isOnlyForTheTwoProxies(address caller) public {
        vm.assume(caller != address(game) && caller != address(duels));
        bytes memory call = abi.encodeCall(keys.authorizeFor, (second, key, id, _now() + 1));
        bytes memory refusal = abi.encodeWithSelector(IPlayKeys.NotBlokaz.selector, caller);
        _expectFails(caller, address(keys), call, refusal);
        _expectFails(caller, address(keys), abi.encodePacked(call, game), refusal);
        _expectFails(caller, address(keys), abi.encodePacked(_batch(call), game), refusal);
    }

    function testFuzz_authorizeFor_givesOnlyTheCallersOwnScope(uint256 contest, bool isDuel) public {
        (address caller, address other) =
            isDuel ? (address(duels), address(game)) : (address(game), address(duels));
        _send(caller, address(keys), abi.encodeCall(keys.authorizeFor, (second, key, contest, _now() + 1)));
        assertTrue(keys.canPlayFor(second, key, _scope(caller, contest)));
        assertFalse(keys.canPlayFor(second, key, _scope(other, contest)));
    }

    function testFuzz_aJoinWithABadExpiryTakesNoFee(uint64 expiry) public {
        vm.assume(expiry <= _now() || expiry > _now() + 31 days);
        bytes memory refusal = abi.encodeWithSelector(IPlayKeys.BadExpiry.selector, expiry, _now() + 31 days);
        IPlayKeys.NewKey memory newKey = _newKey();
        newKey.expiry = expiry;
        _expectFails(
            third, address(game), abi.encodeCall(game.joinTournament, (id, "", _noPermit(), newKey)), refusal
        );
    }

    function _expectRefused(uint256 tournamentId) private {
        vm.expectRevert(abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, key));
        vm.prank(key);
        game.startTournamentGame(tournamentId, first, 1, 0);
    }
}
