// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Permit.sol";
import {IERC20, SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IFuel} from "../interfaces/IFuel.sol";
import {ILedger} from "../interfaces/ILedger.sol";
import {IParents} from "../interfaces/IParents.sol";
import {Consents} from "./Consents.sol";
import {LedgerStore} from "./LedgerStore.sol";

/// @dev Tokens come in through `_deposit`, and go out through `claim` and `withdrawProtocolRevenue`.
abstract contract Ledger is ILedger, LedgerStore, Consents, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    uint256 private constant MAX_TOKENS = 32;

    bytes32 private constant PERMIT_TYPEHASH =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    bytes32 private constant PAY_TYPEHASH =
        keccak256("PayAnother(string notice,address token,address account,address to,uint256 deadline)");
    bytes32 private constant PAY_NOTICE = keccak256(
        "Send all that Blokaz owes this account in this token to another address. This cannot be undone."
    );

    /// @custom:oz-upgrades-unsafe-allow state-variable-immutable
    IParents private immutable PARENTS;
    /// @custom:oz-upgrades-unsafe-allow state-variable-immutable
    IFuel internal immutable FUEL;

    /// @custom:oz-upgrades-unsafe-allow constructor
    constructor(IParents registry, IFuel seller) {
        (PARENTS, FUEL) = (registry, seller);
    }

    /// @inheritdoc ILedger
    function claim(address token, address account, address to, Consent calldata consent)
        external
        nonReentrant
    {
        if (account == address(0)) account = _msgSender();
        address payee = _payeeOf(account);
        if (to == address(0)) to = payee;
        // A guest may have its parent paid, and has no other say.
        require(
            _msgSender() == payee || (_msgSender() == account && to == payee), NotThePayee(account, payee)
        );
        if (to != payee) _checkConsent(abi.encode(PAY_TYPEHASH, PAY_NOTICE, token, account, to), consent);
        Account storage held = _book(token).accounts[account];
        uint256 amount = held.balance;
        require(amount > 0, NothingToClaim(token, account));

        held.balance = 0;
        emit Claimed(token, account, to, amount);

        _pay(token, to, amount);
    }

    /// @inheritdoc ILedger
    function setTokenAllowed(address token, bool isAllowed) external onlyOwner {
        _setTokenAllowed(token, isAllowed);
    }

    /// @inheritdoc ILedger
    function withdrawProtocolRevenue(address token, address to) external onlyOwner nonReentrant {
        if (to == address(0)) to = owner();
        uint256 amount = _book(token).protocolRevenue;
        require(amount > 0, NothingToClaim(token, owner()));

        _book(token).protocolRevenue = 0;
        emit ProtocolRevenueWithdrawn(token, to, amount);

        _pay(token, to, amount);
    }

    /// @inheritdoc ILedger
    function parents() external view returns (IParents) {
        return PARENTS;
    }

    /// @inheritdoc ILedger
    function fuel() external view returns (IFuel) {
        return FUEL;
    }

    function _allowTokens(address[] calldata tokens) internal {
        for (uint256 i; i < tokens.length; ++i) {
            _setTokenAllowed(tokens[i], true);
        }
    }

    /// @dev Takes tokens from the caller. Call it last, and under the reentrancy guard.
    /// @param forFuel What goes to `FUEL` beside the amount, under the same permit. No pause stops that, since a
    /// contest that is under way may need it.
    function _deposit(address token, uint256 amount, uint256 forFuel, Permit calldata permit) internal {
        if (amount + forFuel == 0) return;
        address payer = _msgSender();
        require(_payeeOf(payer) == payer, GuestsPayNothing(payer));
        if (amount > 0) {
            _requireNotPaused();
            _checkAllowed(token);
        }

        _usePermit(token, amount + forFuel, permit);
        _pull(token, address(this), amount);
        _pull(token, address(FUEL), forFuel);
    }

    function _credit(address token, address account, uint256 amount) internal {
        if (amount == 0) return;
        _book(token).accounts[account].balance += SafeCast.toUint248(amount);
        emit Credited(token, account, amount);
    }

    /// @dev Whose money an account's balance is: its parent's, or else its own.
    function _payeeOf(address account) internal view returns (address) {
        address parent = PARENTS.parentOf(account);
        return parent == address(0) ? account : parent;
    }

    function _checkAllowed(address token) internal view {
        require(_book(token).isAllowed, TokenNotAllowed(token));
    }

    /// @dev A signed call needs a permit, which a wallet shows in words. It may not live off an old allowance.
    function _usePermit(address token, uint256 amount, Permit calldata permit) private {
        address payer = _msgSender();
        bool isDirect = payer == msg.sender;
        if (isDirect && permit.deadline == 0) return;
        try IERC20Permit(token)
            .permit(payer, address(this), amount, permit.deadline, permit.v, permit.r, permit.s) {}
        catch {
            // Anyone who sees a permit can send it first, and that must not fail the call.
            require(isDirect || _wasJustUsed(token, amount, permit), PermitNeeded(token, amount));
        }
    }

    /// @dev Whether this is the caller's newest permit for the token, and is still in time.
    function _wasJustUsed(address token, uint256 amount, Permit calldata permit) private view returns (bool) {
        address payer = _msgSender();
        if (block.timestamp > permit.deadline) return false;
        uint256 nonce = Math.saturatingSub(IERC20Permit(token).nonces(payer), 1);
        bytes32 message =
            keccak256(abi.encode(PERMIT_TYPEHASH, payer, address(this), amount, nonce, permit.deadline));
        bytes32 digest = MessageHashUtils.toTypedDataHash(IERC20Permit(token).DOMAIN_SEPARATOR(), message);
        (address signer,,) = ECDSA.tryRecover(digest, permit.v, permit.r, permit.s);
        return signer == payer;
    }

    function _pull(address token, address to, uint256 amount) private {
        if (amount == 0) return;
        uint256 before = IERC20(token).balanceOf(to);
        IERC20(token).safeTransferFrom(_msgSender(), to, amount);
        uint256 received = IERC20(token).balanceOf(to) - before;
        require(received == amount, DepositMismatch(received, amount));
    }

    function _pay(address token, address to, uint256 amount) private {
        // Neither this contract nor a token's could pass the money on.
        require(to != address(this) && !_book(to).isListed, BadRecipient(to));
        IERC20(token).safeTransfer(to, amount);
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
        _noteDelisted(token, !isAllowed);

        emit TokenAllowed(token, isAllowed);
    }
}
