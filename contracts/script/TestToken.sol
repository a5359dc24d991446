// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Permit.sol";

/// @notice Play money for the local chain. Anyone can mint it.
contract TestToken is ERC20Permit {
    uint8 private immutable DECIMALS;

    constructor(string memory ticker, uint8 places)
        ERC20(string.concat("Test ", ticker), ticker)
        ERC20Permit(string.concat("Test ", ticker))
    {
        DECIMALS = places;
    }

    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }

    function decimals() public view override returns (uint8) {
        return DECIMALS;
    }
}
