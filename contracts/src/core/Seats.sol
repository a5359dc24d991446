// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IFuelErrors} from "../interfaces/IFuel.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {KeyAccess} from "./KeyAccess.sol";
import {Ledger} from "./Ledger.sol";

/// @dev What a seat in a tournament and one in a duel have in common: a price, a play key and its fuel.
abstract contract Seats is IFuelErrors, KeyAccess, Ledger {
    /// @dev Takes the price, and authorises and fuels the key if there is one. Call it last, under the reentrancy guard.
    function _equip(
        uint256 id,
        address token,
        uint256 price,
        Permit calldata permit,
        IPlayKeys.NewKey calldata newKey
    ) internal {
        uint256 forFuel = newKey.fuel.payment;
        if (newKey.key != address(0)) playKeys().authorizeFor(_msgSender(), newKey.key, id, newKey.expiry);
        _deposit(token, price, forFuel, permit);
        if (forFuel > 0) FUEL.sell(id, _msgSender(), newKey.key, token, newKey.fuel);
    }
}
