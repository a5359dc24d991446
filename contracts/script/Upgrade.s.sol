// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {BlokzArena} from "../src/tournaments/BlokzArena.sol";
import {BlokzDuel} from "../src/duels/BlokzDuel.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzTrophy} from "../src/core/BlokzTrophy.sol";
import {Parents} from "../src/core/Parents.sol";
import {PlayKeys} from "../src/core/PlayKeys.sol";
import {IArena} from "../src/interfaces/IArena.sol";
import {IParents} from "../src/interfaces/IParents.sol";
import {Beacons} from "./Beacons.sol";
import {Broadcaster} from "./Broadcaster.sol";

/// @notice Deploys what an upgrade needs, and switches nothing. Run it through `npm run upgrade:*`, which
/// validates the storage layout first.
contract Upgrade is Broadcaster {
    struct Parts {
        address newGame;
        address newDuel;
        address forwarder;
        IParents parents;
        IArena arena;
        address beacon;
        /// @dev These two are 0, unless they replace the first release's.
        address playKeys;
        address trophy;
    }

    /// @dev Only one of the two proxies has left the first release. Finish the upgrade that moved it.
    error HalfUpgraded();

    function run(BlokzGame game, BlokzDuel duel) external returns (Parts memory made) {
        bool isFirstRelease = _isFirstRelease(address(game));
        require(isFirstRelease == _isFirstRelease(address(duel)), HalfUpgraded());
        if (!isFirstRelease) (made.forwarder, made.parents) = (game.trustedForwarder(), game.parents());
        // An Arena under way lives in this contract, so an upgrade keeps it.
        if (!isFirstRelease) made.arena = game.arena();

        _startBroadcast();
        if (isFirstRelease) {
            made.forwarder = address(new ERC2771Forwarder(FORWARDER_NAME));
            made.parents = new Parents();
            made.arena = new BlokzArena(address(game), Beacons.deploy());
            // The first release's cannot be upgraded, and take no signed calls.
            made.playKeys = address(new PlayKeys(address(game), address(duel), made.forwarder));
            made.trophy = address(new BlokzTrophy(game, duel, made.forwarder));
        }
        made.newGame = address(new BlokzGame(made.forwarder, made.parents, made.arena));
        made.newDuel = address(new BlokzDuel(made.forwarder, made.parents));
        vm.stopBroadcast();
        made.beacon = address(made.arena.beacon());
    }

    function _isFirstRelease(address proxy) private view returns (bool) {
        (bool hasForwarder,) = proxy.staticcall(abi.encodeWithSignature("trustedForwarder()"));
        return !hasForwarder;
    }
}
