// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IFuel} from "./IFuel.sol";

/// @title Which key may play for which player, until when
/// @notice A play key sends game moves in one tournament, in one duel or in Ranked. It can never join, stake,
/// claim, resign or authorise for its player. Every call names the player or the game, so authorising
/// someone else's address gains nothing. There is no admin, and the contract keeps no money.
interface IPlayKeys {
    struct Grant {
        address key;
        uint64 expiry;
        bool revoked;
        bytes32 scope;
    }

    /// @dev A key to authorise along with a join or a stake. The zero address is none.
    struct NewKey {
        address key;
        uint64 expiry;
        /// @dev The CELO to buy for it.
        IFuel.Order fuel;
    }

    event Authorized(address indexed player, address indexed key, bytes32 indexed scope, uint64 expiry);
    event Revoked(address indexed player, address indexed key);

    error BadKey(address key);
    error BadExpiry(uint256 expiry, uint256 latest);
    error UnknownKey(address key);
    error NotBlokaz(address caller);
    error NeedsDirectTransaction();

    /// @notice Lets a key play for the caller, in place of whatever it could do before, and forwards the
    /// value to it for gas.
    /// @param scope `keccak256(abi.encode(contract, id))`, of a tournament or duel. Ranked is `BlokzGame`'s id 0.
    /// `keccak256("Blokaz profile")` makes no move, but lets the key sign in to the server as the player. That
    /// takes a direct transaction, since a wallet shows a signed call as hex.
    /// @param expiry The first second at which the key no longer works: within 31 days.
    function authorize(address key, bytes32 scope, uint64 expiry) external payable;

    /// @notice For `BlokzGame` and `BlokzDuel` only, when a player gives them a key with a join or a stake.
    /// The scope is always one of the caller's own.
    function authorizeFor(address player, address key, uint256 id, uint64 expiry) external;

    function revoke(address key) external;

    function canPlayFor(address player, address key, bytes32 scope) external view returns (bool);

    /// @notice A page of at most 50 of a player's keys, newest first.
    /// @param cursor 0 for the first page, and then the `next` of the page before, which is 0 at the end.
    function getKeys(address player, uint256 cursor, uint256 limit)
        external
        view
        returns (Grant[] memory page, uint256 next);
}
