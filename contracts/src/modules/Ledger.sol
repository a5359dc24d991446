// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20, SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ILedger} from "../interfaces/ILedger.sol";
import {Admin} from "./Admin.sol";

/// @dev Tokens come in through `_deposit`, and go out through `_claim` and `withdrawProtocolRevenue`.
abstract contract Ledger is ILedger, Admin, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    struct Account {
        uint248 balance;
        /// @dev Keeps the slot above zero. A first write costs four times a later one, and each entrant pays
        /// for theirs on joining, not whoever finalizes a 64-way tie.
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
    uint256 private constant MAX_TOKENS = 32;

    /// @inheritdoc ILedger
    function claim(address token) external nonReentrant {
        _claim(token);
    }

    /// @inheritdoc ILedger
    function setTokenAllowed(address token, bool isAllowed) external onlyOwner {
        _setTokenAllowed(token, isAllowed);
    }

    /// @inheritdoc ILedger
    function withdrawProtocolRevenue(address token) external onlyOwner nonReentrant {
        uint256 amount = _book(token).protocolRevenue;
        require(amount > 0, NothingToClaim(token, msg.sender));

        _book(token).protocolRevenue = 0;

        emit ProtocolRevenueWithdrawn(token, msg.sender, amount);

        IERC20(token).safeTransfer(msg.sender, amount);
    }

    /// @inheritdoc ILedger
    function claimable(address token, address account) external view returns (uint256) {
        return _book(token).accounts[account].balance;
    }

    /// @inheritdoc ILedger
    function protocolRevenue(address token) external view returns (uint256) {
        return _book(token).protocolRevenue;
    }

    /// @inheritdoc ILedger
    function weeklyRewardPool(address token) external view returns (uint256) {
        return _book(token).weeklyPool;
    }

    /// @inheritdoc ILedger
    function getTokens() external view returns (Token[] memory list) {
        address[] storage tokens = _ledger().tokens;
        list = new Token[](tokens.length);
        for (uint256 i; i < list.length; ++i) {
            list[i] = Token({token: tokens[i], isAllowed: _book(tokens[i]).isAllowed});
        }
    }

    function _allowTokens(address[] calldata tokens) internal {
        for (uint256 i; i < tokens.length; ++i) {
            _setTokenAllowed(tokens[i], true);
        }
    }

    /// @dev Takes tokens from the caller. Call it last, and under the reentrancy guard.
    function _deposit(address token, uint256 amount) internal {
        _checkAllowed(token);
        if (amount == 0) return;

        uint256 before = IERC20(token).balanceOf(address(this));
        IERC20(token).safeTransferFrom(msg.sender, address(this), amount);
        uint256 received = IERC20(token).balanceOf(address(this)) - before;
        require(received == amount, DepositMismatch(received, amount));
    }

    function _credit(address token, address account, uint256 amount) internal {
        if (amount == 0) return;
        _book(token).accounts[account].balance += SafeCast.toUint248(amount);
        emit Credited(token, account, amount);
    }

    function _claim(address token) internal {
        Account storage account = _book(token).accounts[msg.sender];
        uint256 amount = account.balance;
        require(amount > 0, NothingToClaim(token, msg.sender));

        account.balance = 0;

        emit Claimed(token, msg.sender, amount);

        IERC20(token).safeTransfer(msg.sender, amount);
    }

    function _checkAllowed(address token) internal view {
        require(_book(token).isAllowed, TokenNotAllowed(token));
    }

    function _book(address token) internal view returns (Book storage) {
        return _ledger().books[token];
    }

    function _setTokenAllowed(address token, bool isAllowed) private {
        Book storage book = _book(token);
        if (!book.isListed) {
            require(token.code.length > 0, NotAToken(token));
            require(_ledger().tokens.length < MAX_TOKENS, TooManyTokens(MAX_TOKENS));
            _ledger().tokens.push(token);
            book.isListed = true;
        }
        book.isAllowed = isAllowed;

        emit TokenAllowed(token, isAllowed);
    }

    function _ledger() private pure returns (LedgerStorage storage $) {
        assembly {
            $.slot := LEDGER_SLOT
        }
    }
}
