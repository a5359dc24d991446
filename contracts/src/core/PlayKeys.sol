// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Context} from "@openzeppelin/contracts/metatx/ERC2771Context.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Context} from "@openzeppelin/contracts/utils/Context.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {Paging} from "../libraries/Paging.sol";

contract PlayKeys is IPlayKeys, ERC2771Context, Multicall {
    uint256 private constant MAX_LIFE = 31 days;
    bytes32 private constant PROFILE_SCOPE = keccak256("Blokaz profile");

    address public immutable GAME;
    address public immutable DUELS;

    mapping(address player => mapping(address key => Grant)) private _grants;
    mapping(address player => address[]) private _keysOf;

    constructor(address game, address duels, address forwarder) ERC2771Context(forwarder) {
        GAME = game;
        DUELS = duels;
    }

    /// @inheritdoc IPlayKeys
    function authorize(address key, bytes32 scope, uint64 expiry) external payable {
        require(scope != PROFILE_SCOPE || _msgSender() == msg.sender, NeedsDirectTransaction());
        _authorize(_msgSender(), key, scope, expiry);
        if (msg.value > 0) Address.sendValue(payable(key), msg.value);
    }

    /// @inheritdoc IPlayKeys
    function authorizeFor(address player, address key, uint256 id, uint64 expiry) external {
        require(msg.sender == GAME || msg.sender == DUELS, NotBlokaz(msg.sender));
        _authorize(player, key, keccak256(abi.encode(msg.sender, id)), expiry);
    }

    /// @inheritdoc IPlayKeys
    function revoke(address key) external {
        Grant storage grant = _grants[_msgSender()][key];
        require(grant.key != address(0), UnknownKey(key));

        grant.revoked = true;

        emit Revoked(_msgSender(), key);
    }

    /// @inheritdoc IPlayKeys
    function canPlayFor(address player, address key, bytes32 scope) external view returns (bool) {
        Grant storage grant = _grants[player][key];
        return block.timestamp < grant.expiry && !grant.revoked && grant.scope == scope;
    }

    /// @inheritdoc IPlayKeys
    function getKeys(address player, uint256 cursor, uint256 limit)
        external
        view
        returns (Grant[] memory page, uint256 next)
    {
        address[] storage keys = _keysOf[player];
        (next, limit) = Paging.open(keys.length, cursor, limit);
        page = new Grant[](limit);
        for (uint256 i; i < limit; ++i) {
            page[i] = _grants[player][keys[--next]];
        }
    }

    function _msgSender() internal view override(Context, ERC2771Context) returns (address) {
        return ERC2771Context._msgSender();
    }

    function _msgData() internal view override(Context, ERC2771Context) returns (bytes calldata) {
        return ERC2771Context._msgData();
    }

    function _contextSuffixLength() internal view override(Context, ERC2771Context) returns (uint256) {
        return ERC2771Context._contextSuffixLength();
    }

    function _authorize(address player, address key, bytes32 scope, uint64 expiry) private {
        uint256 latest = block.timestamp + MAX_LIFE;
        require(key != address(0) && key != player, BadKey(key));
        require(expiry > block.timestamp && expiry <= latest, BadExpiry(expiry, latest));

        if (_grants[player][key].key == address(0)) _keysOf[player].push(key);
        _grants[player][key] = Grant({key: key, expiry: expiry, revoked: false, scope: scope});
        emit Authorized(player, key, scope, expiry);
    }
}
