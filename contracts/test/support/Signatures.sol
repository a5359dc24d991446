// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Errors} from "@openzeppelin/contracts/utils/Errors.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Test} from "forge-std/Test.sol";
import {TestToken} from "../../script/TestToken.sol";
import {BlokzForwarder} from "../../src/core/BlokzForwarder.sol";
import {Parents} from "../../src/core/Parents.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {IFuel} from "../../src/interfaces/IFuel.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";

/// Accounts that can sign, and every message that they do. Each type is spelt out here, as a wallet would.
abstract contract Signatures is Test {
    BlokzForwarder internal forwarder;
    Parents internal parents;

    mapping(address account => uint256) private secrets;

    function _account(string memory name) internal returns (address account) {
        uint256 secret;
        (account, secret) = makeAddrAndKey(name);
        secrets[account] = secret;
    }

    function _now() internal view returns (uint64) {
        return uint64(vm.getBlockTimestamp());
    }

    function _digest(string memory name, address verifier, bytes memory message)
        internal
        view
        returns (bytes32)
    {
        bytes32 domain = keccak256(
            abi.encode(
                keccak256(
                    "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
                ),
                keccak256(bytes(name)),
                keccak256("1"),
                block.chainid,
                verifier
            )
        );
        return keccak256(abi.encodePacked("\x19\x01", domain, keccak256(message)));
    }

    function _sign(address signer, bytes32 digest) internal view returns (bytes memory) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(secrets[signer], digest);
        return abi.encodePacked(r, s, v);
    }

    /// A call for the forwarder, good for five minutes.
    function _request(address signer, address target, bytes memory data)
        internal
        view
        returns (ERC2771Forwarder.ForwardRequestData memory request)
    {
        (request.from, request.to, request.data) = (signer, target, data);
        (request.gas, request.deadline) = (5_000_000, SafeCast.toUint48(_now() + 5 minutes));
        request.signature = _sign(signer, _digestOf(request));
    }

    function _digestOf(ERC2771Forwarder.ForwardRequestData memory request) internal view returns (bytes32) {
        bytes memory message = abi.encode(
            keccak256(
                "ForwardRequest(address from,address to,uint256 value,uint256 gas,uint256 nonce,uint48 deadline,bytes data)"
            ),
            request.from,
            request.to,
            request.value,
            request.gas,
            forwarder.nonces(request.from),
            request.deadline,
            keccak256(request.data)
        );
        return _digest("Blokaz", address(forwarder), message);
    }

    /// The signer sends nothing: the test pays for the call.
    function _forward(address signer, address target, bytes memory data) internal {
        forwarder.execute(_request(signer, target, data));
    }

    /// The forwarder hides why a call failed, so the reason is read from the same call made in its name.
    function _expectForwardFails(address signer, address target, bytes memory data, bytes memory reason)
        internal
    {
        ERC2771Forwarder.ForwardRequestData memory request = _request(signer, target, data);
        vm.expectRevert(Errors.FailedCall.selector);
        forwarder.execute(request);
        _expectFails(address(forwarder), target, abi.encodePacked(data, signer), reason);
    }

    function _send(address sender, address target, bytes memory data) internal {
        vm.prank(sender);
        (bool worked, bytes memory answer) = target.call(data);
        Address.verifyCallResult(worked, answer);
    }

    function _expectFails(address sender, address target, bytes memory data, bytes memory reason) internal {
        vm.prank(sender);
        (bool worked, bytes memory answer) = target.call(data);
        assertFalse(worked, "the call worked");
        assertEq(answer, reason);
    }

    /// A multicall of one call.
    function _batch(bytes memory call) internal pure returns (bytes memory) {
        bytes[] memory calls = new bytes[](1);
        calls[0] = call;
        return abi.encodeCall(Multicall.multicall, (calls));
    }

    function _batch(bytes memory call, bytes memory next) internal pure returns (bytes memory) {
        bytes[] memory calls = new bytes[](2);
        (calls[0], calls[1]) = (call, next);
        return abi.encodeCall(Multicall.multicall, (calls));
    }

    /// Good for five minutes.
    function _permit(address signer, address token, address spender, uint256 amount)
        internal
        view
        returns (ILedger.Permit memory permit)
    {
        permit.deadline = _now() + 5 minutes;
        bytes32 message = keccak256(
            abi.encode(
                keccak256(
                    "Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)"
                ),
                signer,
                spender,
                amount,
                TestToken(token).nonces(signer),
                permit.deadline
            )
        );
        bytes32 digest = keccak256(abi.encodePacked("\x19\x01", TestToken(token).DOMAIN_SEPARATOR(), message));
        (permit.v, permit.r, permit.s) = vm.sign(secrets[signer], digest);
    }

    function _noPermit() internal pure returns (ILedger.Permit memory none) {}

    function _noConsent() internal pure returns (IConsents.Consent memory none) {}

    function _noPrepayment() internal pure returns (IFuel.Prepayment memory none) {}

    function _noKey() internal pure returns (IPlayKeys.NewKey memory none) {}

    function _naming(address signer, address guest, address parent, uint256 deadline)
        internal
        view
        returns (bytes memory)
    {
        bytes memory message = abi.encode(
            keccak256(
                "NameParent(string notice,address guest,address parent,uint256 nonce,uint256 deadline)"
            ),
            keccak256(bytes(parents.NOTICE())),
            guest,
            parent,
            parents.nonces(guest),
            deadline
        );
        return _sign(signer, _digest("Blokaz Parents", address(parents), message));
    }

    /// @param message One of the four below, which lack only their deadline.
    function _consent(address signer, address verifier, bytes memory message, uint256 deadline)
        internal
        view
        returns (IConsents.Consent memory consent)
    {
        consent.deadline = deadline;
        (consent.v, consent.r, consent.s) =
            vm.sign(secrets[signer], _digest("Blokaz", verifier, abi.encodePacked(message, deadline)));
    }

    function _payAnother(address token, address account, address to) internal pure returns (bytes memory) {
        return abi.encode(
            keccak256("PayAnother(string notice,address token,address account,address to,uint256 deadline)"),
            keccak256(
                "Send all that Blokaz owes this account in this token to another address. This cannot be undone."
            ),
            token,
            account,
            to
        );
    }

    function _resignation(uint256 duelId) internal pure returns (bytes memory) {
        return abi.encode(
            keccak256("Resign(string notice,uint256 duelId,uint256 deadline)"),
            keccak256("Give up this Blokaz duel. Your opponent wins it, and any stakes."),
            duelId
        );
    }

    function _gateReplacement(uint256 id, address inviteSigner) internal pure returns (bytes memory) {
        return abi.encode(
            keccak256(
                "ReplaceGate(string notice,uint256 tournamentId,address inviteSigner,uint256 deadline)"
            ),
            keccak256(
                    "Let whoever holds this key decide who joins your Blokaz tournament and plays for its prizes."
                ),
            id,
            inviteSigner
        );
    }

    function _striking(uint256 id, address player, string memory reason)
        internal
        pure
        returns (bytes memory)
    {
        return abi.encode(
            keccak256(
                "StrikeScore(string notice,uint256 tournamentId,address player,string reason,uint256 deadline)"
            ),
            keccak256("Set this player's score in this Blokaz tournament to zero. This cannot be undone."),
            id,
            player,
            keccak256(bytes(reason))
        );
    }

    function _acceptance(address signer, address guest, address parent, uint256 deadline)
        internal
        view
        returns (bytes memory)
    {
        bytes memory message = abi.encode(
            keccak256("AcceptGuest(address guest,address parent,uint256 nonce,uint256 deadline)"),
            guest,
            parent,
            parents.nonces(guest),
            deadline
        );
        return _sign(signer, _digest("Blokaz Parents", address(parents), message));
    }

    /// Gives a guest its first parent.
    function _adopt(address guest, address parent) internal {
        parents.setParent(
            guest,
            parent,
            _now(),
            _naming(guest, guest, parent, _now()),
            _acceptance(parent, guest, parent, _now())
        );
    }

    function _letGo(address guest) internal {
        vm.prank(parents.parentOf(guest));
        parents.setParent(guest, address(0), _now(), "", "");
    }
}
