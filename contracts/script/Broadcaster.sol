// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Script} from "forge-std/Script.sol";

abstract contract Broadcaster is Script {
    /// @dev Signs with `PRIVATE_KEY` if that is set, and else with the wallet that forge was given.
    function _startBroadcast() internal returns (address sender) {
        if (bytes(vm.envOr("PRIVATE_KEY", string(""))).length == 0) vm.startBroadcast();
        else vm.startBroadcast(vm.envUint("PRIVATE_KEY"));
        (, sender,) = vm.readCallers();
    }
}
