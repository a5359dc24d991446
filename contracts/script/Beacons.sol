// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Beacon} from "../src/tournaments/Beacon.sol";

/// @notice The beacon that each network trusts. Keys are uncompressed, as EIP-2537 has them.
library Beacons {
    uint256 private constant LOCAL = 31_337;
    /// @dev Quicknet's, which the local beacon keeps too.
    uint256 internal constant GENESIS_TIME = 1_692_803_367;

    /// @dev The key of drand's quicknet, which its operators publish compressed, as 83cf0f28...f5ece45a.
    bytes internal constant QUICKNET_KEY = hex"000000000000000000000000000000000d1fec758c921cc22b0e17e63aaf4bcb"
        hex"5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
        hex"0000000000000000000000000000000003cf0f2896adee7eb8b5f01fcad39122"
        hex"12c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
        hex"000000000000000000000000000000000e5db2b6bfbb01c867749cadffca88b3"
        hex"6c24f3012ba09fc4d3022c5c37dce0f977d3adb5d183c7477c442b1f04515273"
        hex"0000000000000000000000000000000001a714f2edb74119a2f2b0d5a7c75ba9"
        hex"02d163700a61bc224ededd8e63aef7be1aaf8e93d7a9718b047ccddb3eb5d68b";

    /// @dev Its secret is 0xb10ca2, so anyone can sign any round. `blokaz play` does.
    bytes internal constant LOCAL_KEY = hex"00000000000000000000000000000000124d48988b62da013249076f7ee1b93c"
        hex"bd8a0009680491d82d6445c342c0145d2aa0346c328d32a62a6a4e527b4f83d9"
        hex"00000000000000000000000000000000036d1498fec0c9f1f5c22eedc0c4f882"
        hex"8071f3cb42c380c59b595b7eefb87fa1087d362a29783ca9562557e836cae6e9"
        hex"00000000000000000000000000000000182755c139d082afb083e5946a36d6eb"
        hex"a46782dcfbe7f2b9d5a69dd9ef94c6d30fbae17a643c44e1fe7666364a49920f"
        hex"0000000000000000000000000000000015ae9739e40270194cfe74acb80b8a80"
        hex"18868a89931db01f5dd94e0b52bb76fbe39872e6d180706c3ff5458b559d3074";

    function deploy() internal returns (Beacon) {
        bytes memory key = block.chainid == LOCAL ? LOCAL_KEY : QUICKNET_KEY;
        return new Beacon(abi.decode(key, (bytes32[8])), GENESIS_TIME);
    }
}
