// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {IParents} from "../../src/interfaces/IParents.sol";
import {Base} from "../support/Base.sol";

/// A smart wallet, which signs with its holder's key.
contract SmartWallet is IERC1271 {
    address private immutable HOLDER;

    constructor(address holder) {
        HOLDER = holder;
    }

    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        return ECDSA.recover(hash, signature) == HOLDER ? this.isValidSignature.selector : bytes4(0);
    }
}

/// `first` is the guest.
contract NamingTest is Base {
    function testFuzz_anyoneSendsBothSignaturesUntilTheirDeadline(address sender, uint32 life) public {
        uint256 deadline = _now() + life;
        bytes memory call = abi.encodeCall(
            parents.setParent,
            (
                first,
                parent,
                deadline,
                _naming(first, first, parent, deadline),
                _acceptance(parent, first, parent, deadline)
            )
        );
        vm.assume(sender != address(0));
        vm.warp(deadline + 1);
        _expectFails(
            sender,
            address(parents),
            call,
            abi.encodeWithSelector(IParents.SignaturesExpired.selector, deadline)
        );
        rewind(1);
        _send(sender, address(parents), call);
        assertEq(parents.parentOf(first), parent);
    }

    function test_aParentAcceptsBySendingTheCall() public {
        _send(parent, address(parents), _call(parent, _named(first, parent), ""));
        assertEq(parents.parentOf(first), parent);
    }

    function test_aParentMustAcceptThisVeryGuest() public {
        bytes[5] memory bad = [
            bytes(""),
            _accepted(first, parent),
            _acceptance(parent, second, parent, _now()),
            _acceptance(parent, first, parent, _now() + 1),
            _named(parent, parent)
        ];
        for (uint256 i; i < bad.length; ++i) {
            _expectFails(
                first,
                address(parents),
                _call(parent, _named(first, parent), bad[i]),
                abi.encodeWithSelector(IParents.NotAccepted.selector, parent)
            );
        }
    }

    function test_aGuestMustNameThisVeryParent() public {
        bytes[5] memory bad = [
            bytes(""),
            _named(parent, parent),
            _named(first, second),
            _naming(first, first, parent, _now() + 1),
            _accepted(first, parent)
        ];
        for (uint256 i; i < bad.length; ++i) {
            _expectNotNamed(parent, _call(parent, bad[i], ""), first);
        }
    }

    function test_neitherATransactionNorAForwardedCallStandsForTheReadableMessage() public {
        bytes memory call = _call(parent, "", _accepted(parent, parent));
        _expectNotNamed(first, call, first);
        ERC2771Forwarder.ForwardRequestData memory request = _request(first, address(parents), call);
        vm.expectPartialRevert(ERC2771Forwarder.ERC2771UntrustfulTarget.selector);
        forwarder.execute(request);
    }

    function test_nobodyIsTheirOwnParent() public {
        _expectFails(
            first,
            address(parents),
            _call(first, _named(first, first), ""),
            abi.encodeWithSelector(IParents.OwnParent.selector)
        );
    }

    function test_signaturesWorkOnce() public {
        bytes memory acceptance = _accepted(parent, parent);
        bytes memory call = _call(parent, _named(first, parent), acceptance);
        _send(stranger, address(parents), call);
        _letGo(first);
        _expectNotNamed(stranger, call, first);
        _expectFails(
            stranger,
            address(parents),
            _call(parent, _named(first, parent), acceptance),
            abi.encodeWithSelector(IParents.NotAccepted.selector, parent)
        );
    }

    function testFuzz_signaturesWorkOnOneChain(uint32 chainId) public {
        vm.assume(chainId != block.chainid);
        bytes memory call = _call(parent, _named(first, parent), "");
        vm.chainId(chainId);
        _expectNotNamed(parent, call, first);
    }

    function test_aGuestCanNeitherChangeItsParentNorLeave() public {
        _adopt(first, parent);
        _expectNotNamed(first, _call(second, _named(first, second), _accepted(second, second)), parent);
        _expectNotNamed(second, _call(second, _named(first, second), ""), parent);
        _expectNotNamed(first, _call(address(0), _named(first, address(0)), ""), parent);
    }

    function test_aParentHandsAGuestOnToOneWhoAccepts() public {
        _adopt(first, parent);
        _expectFails(
            parent,
            address(parents),
            _call(second, "", ""),
            abi.encodeWithSelector(IParents.NotAccepted.selector, second)
        );
        _send(stranger, address(parents), _call(second, _named(parent, second), _accepted(second, second)));
        assertEq(parents.parentOf(first), second);
        _expectNotNamed(parent, _call(address(0), "", ""), second);
    }

    function test_aParentLetsAGuestGoWhichCanThenNameAnother() public {
        _adopt(first, parent);
        _send(stranger, address(parents), _call(address(0), _named(parent, address(0)), ""));
        assertEq(parents.parentOf(first), address(0));
        _adopt(first, second);
        assertEq(parents.parentOf(first), second);
    }

    function test_aSmartWalletAcceptsAndLetsGoBySignature() public {
        address wallet = address(new SmartWallet(parent));
        _expectFails(
            stranger,
            address(parents),
            _call(wallet, _named(first, wallet), _accepted(stranger, wallet)),
            abi.encodeWithSelector(IParents.NotAccepted.selector, wallet)
        );
        _send(stranger, address(parents), _call(wallet, _named(first, wallet), _accepted(parent, wallet)));
        assertEq(parents.parentOf(first), wallet);
        _expectNotNamed(stranger, _call(address(0), _named(stranger, address(0)), ""), wallet);
        _send(stranger, address(parents), _call(address(0), _named(parent, address(0)), ""));
        assertEq(parents.parentOf(first), address(0));
    }

    function testFuzz_getGuests_listsEachPresentGuestOnceNewestFirst(uint256 limit) public {
        limit = bound(limit, 1, 5);
        address[4] memory guests = [first, second, third, stranger];
        for (uint256 i; i < guests.length; ++i) {
            _adopt(guests[i], parent);
        }
        _letGo(third);
        _letGo(first);
        _adopt(first, parent);
        _adopt(third, creator);

        bytes memory listed;
        uint256 cursor;
        do {
            address[] memory page;
            (page, cursor) = parents.getGuests(parent, cursor, limit);
            assertLe(page.length, limit);
            listed = abi.encodePacked(listed, page);
        } while (cursor != 0);
        assertEq(listed, abi.encode(first, stranger, second));
    }

    function _named(address signer, address next) private view returns (bytes memory) {
        return _naming(signer, first, next, _now());
    }

    function _accepted(address signer, address next) private view returns (bytes memory) {
        return _acceptance(signer, first, next, _now());
    }

    function _call(address next, bytes memory naming, bytes memory acceptance)
        private
        view
        returns (bytes memory)
    {
        return abi.encodeCall(parents.setParent, (first, next, _now(), naming, acceptance));
    }

    function _expectNotNamed(address sender, bytes memory call, address namer) private {
        _expectFails(
            sender, address(parents), call, abi.encodeWithSelector(IParents.NotNamed.selector, namer)
        );
    }
}
