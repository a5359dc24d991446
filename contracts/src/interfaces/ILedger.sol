// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IParents} from "./IParents.sol";

/// @title Who is owed which tokens
/// @notice Settling only credits balances, and each account pulls its own, so one account that cannot be
/// paid holds up no other. For every token, always:
///
///     balance held >= open pools + refunds owed + claimable + weekly pool + protocol revenue
///
/// with equality unless someone sent tokens unasked.
/// @dev The owner must allow only tokens for which all of this holds:
/// - A balance changes only by transfers: no rebasing, and no seizing from this contract.
/// - A transfer moves exactly its amount. A deposit that arrives short is refused.
/// - The supply is below 2^128.
/// A token may return nothing from a transfer, have any decimals, pause, and blocklist accounts. What it
/// refuses to pay stays claimable.
interface ILedger {
    struct Token {
        address token;
        bool isAllowed;
    }

    /// @dev The caller's EIP-2612 permit for this contract and exactly the amount due. With a deadline of 0
    /// there is none. One that has been sent already does no harm.
    struct Permit {
        uint256 deadline;
        uint8 v;
        bytes32 r;
        bytes32 s;
    }

    event TokenAllowed(address indexed token, bool isAllowed);
    event Credited(address indexed token, address indexed account, uint256 amount);
    event Claimed(address indexed token, address indexed account, uint256 amount);
    /// @dev Follows a `Claimed` whose tokens did not go to the account itself.
    event ClaimRedirected(address indexed token, address indexed account, address indexed to);
    event ProtocolRevenueWithdrawn(address indexed token, address indexed to, uint256 amount);

    error TokenNotAllowed(address token);
    error NotAToken(address token);
    error TooManyTokens(uint256 limit);
    error DepositMismatch(uint256 received, uint256 expected);
    error NothingToClaim(address token, address account);
    error NotThePayee(address account, address payee);
    error BadRecipient(address to);
    /// @dev An account with a parent can pay no fee, stake or sponsorship.
    error GuestsPayNothing(address account);

    /// @notice Pays all that the caller is owed in a token: to their parent, or to them if they have none.
    /// Neither pausing nor delisting stops it.
    function claim(address token) external;

    /// @notice Pays all that an account is owed to a named address. It is for the account's parent, or for
    /// the account if it has none. One that has a parent can name only that parent.
    function claimTo(address token, address account, address to) external;

    /// @notice Owner only. A delisted token takes no new deposits, and pays out as before.
    function setTokenAllowed(address token, bool isAllowed) external;

    /// @notice Owner only. Pays the owner.
    function withdrawProtocolRevenue(address token) external;

    /// @notice Owner only. A timelock has no use for tokens, so it names who gets them.
    function withdrawProtocolRevenueTo(address token, address to) external;

    function parents() external view returns (IParents);

    function claimable(address token, address account) external view returns (uint256);

    function protocolRevenue(address token) external view returns (uint256);

    /// @notice Its one way out is as a tournament's prize.
    function weeklyRewardPool(address token) external view returns (uint256);

    /// @notice Every token that has ever been allowed: at most 32.
    function getTokens() external view returns (Token[] memory);
}
