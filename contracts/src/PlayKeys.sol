// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {IPlayKeys} from "./interfaces/IPlayKeys.sol";
import {Paging} from "./libraries/Paging.sol";

contract PlayKeys is IPlayKeys {
    uint256 private constant MAX_LIFE = 31 days;

    mapping(address player => mapping(address key => Grant)) private _grants;
    mapping(address player => address[]) private _keysOf;

    /// @inheritdoc IPlayKeys
    function authorize(address key, bytes32 scope, uint64 expiry) external payable {
        uint256 latest = block.timestamp + MAX_LIFE;
        require(key != address(0) && key != msg.sender, BadKey(key));
        require(expiry > block.timestamp && expiry <= latest, BadExpiry(expiry, latest));

        if (_grants[msg.sender][key].key == address(0)) _keysOf[msg.sender].push(key);
        _grants[msg.sender][key] = Grant({key: key, expiry: expiry, revoked: false, scope: scope});

        emit Authorized(msg.sender, key, scope, expiry);

        if (msg.value > 0) Address.sendValue(payable(key), msg.value);
    }

    /// @inheritdoc IPlayKeys
    function revoke(address key) external {
        Grant storage grant = _grants[msg.sender][key];
        require(grant.key != address(0), UnknownKey(key));

        grant.revoked = true;

        emit Revoked(msg.sender, key);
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
}
