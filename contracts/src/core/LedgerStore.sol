// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @dev What is stored about tokens. `Ledger` changes it, and `LedgerViews` shows it.
abstract contract LedgerStore {
    struct Account {
        uint248 balance;
        /// @dev Unused. It keeps its place in the storage layout.
        bool isOpen;
    }

    struct Book {
        bool isListed;
        bool isAllowed;
        uint256 protocolRevenue;
        uint256 weeklyPool;
        mapping(address account => Account) accounts;
    }

    /// @custom:storage-location erc7201:blokaz.Ledger
    struct LedgerStorage {
        address[] tokens;
        mapping(address token => Book) books;
    }

    bytes32 private constant LEDGER_SLOT = 0xfa9b8ac95a8eb93cf0173a66b4491ab044aefc246ebd97244d3c0b0e6f344100;

    function _book(address token) internal view returns (Book storage) {
        return _ledger().books[token];
    }

    function _ledger() internal pure returns (LedgerStorage storage $) {
        assembly {
            $.slot := LEDGER_SLOT
        }
    }
}
