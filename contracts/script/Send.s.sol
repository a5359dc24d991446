// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IAccessControl} from "@openzeppelin/contracts/access/IAccessControl.sol";
import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Broadcaster} from "./Broadcaster.sol";

/// @notice Sends a call if the sender has the right to, and otherwise does nothing. It is a script because
/// only forge knows who the sender is, when that is a keystore or a hardware wallet.
contract Send is Broadcaster {
    error NoContract(address target);
    error NotPaid(address target, uint256 value);

    /// @dev Anyone has the right to pay a contract.
    function pay(address payable target, uint256 value) external {
        require(target.code.length > 0, NoContract(target));
        _startBroadcast();
        (bool isPaid,) = target.call{value: value}("");
        require(isPaid, NotPaid(target, value));
        vm.stopBroadcast();
    }

    function asOwner(Ownable target, bytes calldata data) external {
        address sender = _startBroadcast();
        if (target.owner() == sender) Address.functionCall(address(target), data);
        vm.stopBroadcast();
    }

    /// @dev A timelock opens a role to everyone by giving it to address 0.
    function inRole(IAccessControl target, bytes calldata data, bytes32 role) external {
        address sender = _startBroadcast();
        if (target.hasRole(role, sender) || target.hasRole(role, address(0))) {
            Address.functionCall(address(target), data);
        }
        vm.stopBroadcast();
    }
}
