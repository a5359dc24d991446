// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IConsents} from "./IConsents.sol";
import {IFuel} from "./IFuel.sol";
import {IParents} from "./IParents.sol";

/// @title Who is owed which tokens
/// @notice Settling only credits balances, and each account pulls its own, so one account that cannot be
/// paid holds up no other. For every token, always:
///
///     balance held >= open pools + uncollected prizes and refunds + claimable + weekly pool + protocol revenue
///
/// with equality unless someone sent tokens unasked.
/// @dev The owner must allow only tokens for which all of this holds:
/// - A balance changes only by transfers: no rebasing, and no seizing from this contract.
/// - A transfer moves exactly its amount. A deposit that arrives short is refused.
/// - The supply is below 2^128.
/// A token may return nothing from a transfer, have any decimals, pause, and blocklist accounts. What it
/// refuses to pay stays claimable.
interface ILedger is IConsents {
    /// @dev The caller's EIP-2612 permit for this contract and exactly the amount due, fuel included. With a
    /// deadline of 0 there is none, which will do only for a direct transaction. One that has just been sent
    /// does no harm.
    struct Permit {
        uint256 deadline;
        uint8 v;
        bytes32 r;
        bytes32 s;
    }

    event TokenAllowed(address indexed token, bool isAllowed);
    event Credited(address indexed token, address indexed account, uint256 amount);
    event Claimed(address indexed token, address indexed account, address indexed to, uint256 amount);
    event ProtocolRevenueWithdrawn(address indexed token, address indexed to, uint256 amount);

    error TokenNotAllowed(address token);
    error NotAToken(address token);
    error TooManyTokens(uint256 limit);
    error DepositMismatch(uint256 received, uint256 expected);
    error PermitNeeded(address token, uint256 amount);
    error NothingToClaim(address token, address account);
    error NotThePayee(address account, address payee);
    error BadRecipient(address to);
    /// @dev An account with a parent can pay no fee, stake or sponsorship, and buy no fuel.
    error GuestsPayNothing(address account);

    /// @notice Pays all that an account is credited in a token. The money belongs to the account's parent, or
    /// to the account if it has none. Either may call this, and neither a pause nor a delisting stops it.
    /// @param account 0 for the caller.
    /// @param to 0 for whom the money belongs to. Only they can name another address.
    /// @param consent For a signed call that names another: `PayAnother`, with the notice "Send all that Blokaz
    /// owes this account in this token to another address. This cannot be undone."
    function claim(address token, address account, address to, Consent calldata consent) external;

    /// @notice Owner only. A delisted token takes no new deposits, and pays out as before.
    function setTokenAllowed(address token, bool isAllowed) external;

    /// @notice Owner only.
    /// @param to 0 for the owner. A timelock has no use for tokens, so it names who gets them.
    function withdrawProtocolRevenue(address token, address to) external;

    function parents() external view returns (IParents);

    function fuel() external view returns (IFuel);
}

interface ILedgerViews {
    struct Token {
        address token;
        bool isAllowed;
    }

    function claimable(address token, address account) external view returns (uint256);

    function protocolRevenue(address token) external view returns (uint256);

    /// @notice Its one way out is as a tournament's prize.
    function weeklyRewardPool(address token) external view returns (uint256);

    /// @notice Every token that has ever been allowed: at most 32.
    function getTokens() external view returns (Token[] memory);
}
