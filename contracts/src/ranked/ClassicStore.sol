// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

abstract contract ClassicStore {
    /// @custom:storage-location erc7201:blokaz.Classic
    struct ClassicStorage {
        mapping(address player => mapping(bytes32 seedHash => bytes32)) salts;
        mapping(uint256 dealSeed => uint256) gameIds;
    }

    bytes32 private constant CLASSIC_SLOT =
        0x82242cc82accef7a4e7f006490a10d6a1d402904594bd076728b40b12ede8800;

    function _classic() internal pure returns (ClassicStorage storage $) {
        assembly {
            $.slot := CLASSIC_SLOT
        }
    }
}
