// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";
import {console} from "forge-std/console.sol";
import {BlokzDuel} from "../src/BlokzDuel.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {Admin} from "../src/modules/Admin.sol";
import {Broadcaster} from "./Broadcaster.sol";

/// @notice Deploys new implementations, and switches to them if the sender is the owner. Run it through
/// `npm run upgrade:*`, which validates the storage layout first.
contract Upgrade is Broadcaster {
    function run(Admin game, Admin duel) external returns (address newGame, address newDuel) {
        address sender = _startBroadcast();
        newGame = address(new BlokzGame(game.trustedForwarder(), BlokzGame(address(game)).parents()));
        newDuel = address(new BlokzDuel(game.trustedForwarder(), BlokzGame(address(game)).parents()));
        _switch(game, newGame, sender);
        _switch(duel, newDuel, sender);
        vm.stopBroadcast();
    }

    function _switch(Admin proxy, address implementation, address sender) private {
        if (proxy.owner() == sender) return proxy.upgradeToAndCall(implementation, "");

        console.log("Not upgraded yet. The owner %s must send this to %s:", proxy.owner(), address(proxy));
        console.logBytes(abi.encodeCall(UUPSUpgradeable.upgradeToAndCall, (implementation, "")));
    }
}
