// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzViews} from "../src/BlokzViews.sol";
import {BlokzDuel} from "../src/duels/BlokzDuel.sol";
import {Broadcaster} from "./Broadcaster.sol";

/// @notice Deploys what an upgrade needs, and switches nothing. Run it through `npm run upgrade:*`, which
/// validates the storage layout first.
contract Upgrade is Broadcaster {
    struct Parts {
        address newGame;
        address newDuel;
    }

    /// @dev The forwarder, `Parents`, `Fuel` and the Arena hold state of their own, so they are kept.
    function run(BlokzGame game) external returns (Parts memory made) {
        address forwarder = game.trustedForwarder();
        _startBroadcast();
        address views = address(new BlokzViews(game.arena()));
        made.newGame = address(new BlokzGame(forwarder, game.parents(), game.fuel(), game.arena(), views));
        made.newDuel = address(new BlokzDuel(forwarder, game.parents(), game.fuel()));
        vm.stopBroadcast();
    }
}
