// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice BLS signatures on BLS12-381, with the signature in G1 and the key in G2, by the precompiles of
/// EIP-2537. Points are laid out as those take them: each 48-byte coordinate in two words.
library Bls {
    address private constant G1_ADD = address(0x0b);
    address private constant PAIRING = address(0x0f);
    address private constant MAP_TO_G1 = address(0x10);
    /// @dev Two pairings take 102,900. A precompile that refuses its input burns all that it is given.
    uint256 private constant PRECOMPILE_GAS = 300_000;

    /// @dev The domain tag of RFC 9380's hash to the curve, followed by its length.
    bytes private constant TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_\x2b";
    /// @dev The field's prime.
    bytes private constant P =
        hex"1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab";
    /// @dev The two words of (P - 1) / 2.
    uint256 private constant HALF_HIGH = 0x0d0088f51cbff34d258dd3db21a5d66b;
    uint256 private constant HALF_LOW = 0xb23ba5c279c2895fb39869507b587b120f55ffff58a9ffffdcff7fffffffd555;

    bytes private constant MINUS_G2_GENERATOR = hex"00000000000000000000000000000000024aa2b2f08f0a91260805272dc51051"
        hex"c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8"
        hex"0000000000000000000000000000000013e02b6052719f607dacd3a088274f65"
        hex"596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"
        hex"000000000000000000000000000000000d1b3cc2c7027888be51d9ef691d77bc"
        hex"b679afda66c73f17f9ee3837a55024f78c71363275a75d75d86bab79f74782aa"
        hex"0000000000000000000000000000000013fa4d4a0ad8b1ce186ed5061789213d"
        hex"993923066dddaf1040bc3ff59f825c78df74f2d75467e25e0f55f8a00fa030ed";

    error NoBlsPrecompiles();

    /// @notice The pairing precompile itself refuses a coordinate out of range, and a point that is off the
    /// curve or outside its subgroup. So a message has exactly one signature that passes.
    function verify(bytes32[8] memory key, bytes32 message, bytes32[4] calldata signature)
        internal
        view
        returns (bool)
    {
        // e(signature, -generator) * e(hash, key) = 1
        bytes memory pairs = abi.encodePacked(signature, MINUS_G2_GENERATOR, hashToCurve(message), key);
        (bool isTaken, bytes memory result) = PAIRING.staticcall{gas: PRECOMPILE_GAS}(pairs);
        return isTaken && abi.decode(result, (bool));
    }

    /// @notice The usual 48 bytes of a finite point: x, under a bit for "compressed" and one for the larger y.
    function compress(bytes32[4] calldata point) internal pure returns (bytes memory) {
        (uint256 high, uint256 low) = (uint256(point[2]), uint256(point[3]));
        bool isLarger = high > HALF_HIGH || (high == HALF_HIGH && low > HALF_LOW);
        bytes16 flags = isLarger ? bytes1(0xa0) : bytes1(0x80);
        return abi.encodePacked(bytes16(point[0] << 128) | flags, point[1]);
    }

    /// @notice RFC 9380's hash to G1. The message is expanded to 128 bytes, which make two field elements,
    /// and their points are added.
    function hashToCurve(bytes32 message) internal view returns (bytes memory) {
        bytes32 seed = sha256(abi.encodePacked(new bytes(64), message, uint16(128), uint8(0), TAG));
        bytes32[5] memory blocks;
        for (uint8 i = 1; i < 5; ++i) {
            blocks[i] = sha256(abi.encodePacked(seed ^ blocks[i - 1], i, TAG));
        }
        return _call(G1_ADD, bytes.concat(_map(blocks[1], blocks[2]), _map(blocks[3], blocks[4])));
    }

    function _map(bytes32 high, bytes32 low) private view returns (bytes memory) {
        bytes memory element = Math.modExp(bytes.concat(high, low), hex"01", P);
        return _call(MAP_TO_G1, bytes.concat(bytes16(0), element));
    }

    function _call(address precompile, bytes memory input) private view returns (bytes memory) {
        (bool isTaken, bytes memory point) = precompile.staticcall{gas: PRECOMPILE_GAS}(input);
        require(isTaken && point.length == 128, NoBlsPrecompiles());
        return point;
    }
}
