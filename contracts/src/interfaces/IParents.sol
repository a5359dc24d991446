// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Which wallet a guest's money goes to
/// @notice A guest is a key in a browser, which is easily lost or stolen. Once it has a parent, both ledgers
/// pay its prizes and refunds only as the parent says, and take no fee or stake from it. There is no admin,
/// and the contract keeps no money.
///
/// No contract can tell a guest from a wallet, so naming a parent hands an account's winnings away for good.
/// That is why it takes a message which a wallet shows in words, and why the forwarder is not trusted here.
/// Both messages are EIP-712, in the domain "Blokaz Parents", version "1":
///
///     NameParent(string notice,address guest,address parent,uint256 nonce,uint256 deadline)
///     AcceptGuest(address guest,address parent,uint256 nonce,uint256 deadline)
///
/// `notice` is `NOTICE()`, and `nonce` is `nonces(guest)`.
interface IParents {
    /// @dev `parent` is 0 once a guest has been let go.
    event ParentSet(address indexed guest, address indexed parent);

    error SignaturesExpired(uint256 deadline);
    error OwnParent();
    /// @dev `namer` is the guest, or the parent that it has already.
    error NotNamed(address namer);
    error NotAccepted(address parent);

    /// @notice Gives a guest a parent, or another one. Anyone may send it.
    /// @param parent 0 lets the guest go.
    /// @param naming `NameParent`, signed by the guest. Once it has a parent only that parent can sign it, or
    /// can send this call instead.
    /// @param acceptance `AcceptGuest`, signed by the new parent, who can send this call instead.
    function setParent(
        address guest,
        address parent,
        uint256 deadline,
        bytes calldata naming,
        bytes calldata acceptance
    ) external;

    /// @notice 0 for none.
    function parentOf(address guest) external view returns (address);

    /// @notice A page of at most 50 of a parent's guests, newest first. One call looks at no more than 500.
    /// @param cursor 0 for the first page, and then the `next` of the page before, which is 0 at the end.
    function getGuests(address parent, uint256 cursor, uint256 limit)
        external
        view
        returns (address[] memory guests, uint256 next);
}
