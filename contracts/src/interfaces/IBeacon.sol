// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title The rounds of a drand beacon that have been verified on this chain
/// @notice A round comes every 3 seconds. Nobody knows it before it is due, unless a threshold of the beacon's
/// operators collude. It has no owner, and its key never changes.
interface IBeacon {
    event RoundVerified(uint64 indexed round, uint256 dueAt, bytes32 randomness);

    error BadBeaconSignature(uint64 round);

    /// @notice Verifies a round, once for everybody. It does nothing if that has been done.
    /// @param signature Uncompressed: x and y, each in two words.
    function verify(uint64 round, bytes32[4] calldata signature) external;

    /// @return randomness drand's own: the SHA-256 of the compressed signature.
    /// @return verifiedAt 0, like the randomness, for a round that has not been verified.
    function getRound(uint64 round) external view returns (bytes32 randomness, uint256 verifiedAt);

    /// @return round The first that is due at or after this time.
    /// @return dueAt When that is.
    function firstRoundFrom(uint256 time) external view returns (uint64 round, uint256 dueAt);

    /// @notice Uncompressed, as EIP-2537 lays out a point of G2.
    function publicKey() external view returns (bytes32[8] memory);
}
