// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ILedgerViews} from "../interfaces/ILedger.sol";
import {LedgerStore} from "./LedgerStore.sol";

abstract contract LedgerViews is ILedgerViews, LedgerStore {
    /// @inheritdoc ILedgerViews
    function claimable(address token, address account) external view returns (uint256) {
        return _book(token).accounts[account].balance;
    }

    /// @inheritdoc ILedgerViews
    function protocolRevenue(address token) external view returns (uint256) {
        return _book(token).protocolRevenue;
    }

    /// @inheritdoc ILedgerViews
    function weeklyRewardPool(address token) external view returns (uint256) {
        return _book(token).weeklyPool;
    }

    /// @inheritdoc ILedgerViews
    function getTokens() external view returns (Token[] memory list) {
        address[] storage tokens = _ledger().tokens;
        list = new Token[](tokens.length);
        for (uint256 i; i < list.length; ++i) {
            list[i] = Token({token: tokens[i], isAllowed: _book(tokens[i]).isAllowed});
        }
    }
}
