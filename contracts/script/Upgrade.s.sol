// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {BlokzDuel} from "../src/BlokzDuel.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzTrophy} from "../src/BlokzTrophy.sol";
import {Parents} from "../src/Parents.sol";
import {PlayKeys} from "../src/PlayKeys.sol";
import {IParents} from "../src/interfaces/IParents.sol";
import {Broadcaster} from "./Broadcaster.sol";

/// @notice Deploys what an upgrade needs, and switches nothing. Run it through `npm run upgrade:*`, which
/// validates the storage layout first.
contract Upgrade is Broadcaster {
    struct Parts {
        address newGame;
        address newDuel;
        address forwarder;
        IParents parents;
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

        _startBroadcast();
        if (isFirstRelease) {
            made.forwarder = address(new ERC2771Forwarder(FORWARDER_NAME));
            made.parents = new Parents();
            // The first release's cannot be upgraded, and take no signed calls.
            made.playKeys = address(new PlayKeys(address(game), address(duel), made.forwarder));
            made.trophy = address(new BlokzTrophy(game, duel, made.forwarder));
        }
        made.newGame = address(new BlokzGame(made.forwarder, made.parents));
        made.newDuel = address(new BlokzDuel(made.forwarder, made.parents));
        vm.stopBroadcast();
    }

    function _isFirstRelease(address proxy) private view returns (bool) {
        (bool hasForwarder,) = proxy.staticcall(abi.encodeWithSignature("trustedForwarder()"));
        return !hasForwarder;
    }
}
