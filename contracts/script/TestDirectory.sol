// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IFeeCurrencyDirectory} from "../src/interfaces/IFuel.sol";

/// @notice Stands in for Celo's `FeeCurrencyDirectory` on the local chain. It has one rate, which anyone can set.
contract TestDirectory is IFeeCurrencyDirectory {
    /// @dev What one CELO costs, in dollars of 18 decimals.
    uint256 public price = 0.1 ether;

    error NoExchangeRate();

    /// @param newPrice 0 for no rate.
    function setPrice(uint256 newPrice) external {
        price = newPrice;
    }

    function getExchangeRate(address) external view returns (uint256 numerator, uint256 denominator) {
        require(price > 0, NoExchangeRate());
        return (price, 1 ether);
    }
}
