// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title What a signature in hex is not enough for
/// @notice A wallet shows a call for the forwarder as hex, which nobody can check. So a call that gives
/// something away takes a direct transaction, or else the same signer's consent: an EIP-712 message that says
/// in words what will happen. Its domain is "Blokaz", version "1", and it is one of these:
///
///     PayAnother(string notice,address token,address account,address to,uint256 deadline)
///     Resign(string notice,uint256 duelId,uint256 deadline)
///     ReplaceGate(string notice,uint256 tournamentId,address inviteSigner,uint256 deadline)
///     StrikeScore(string notice,uint256 tournamentId,address player,string reason,uint256 deadline)
///
/// Each function that asks for one gives its `notice`. A consent needs no nonce, because it does nothing
/// without a signed call, which has one.
interface IConsents {
    /// @dev All zero for none.
    struct Consent {
        /// @dev Within the next hour.
        uint256 deadline;
        uint8 v;
        bytes32 r;
        bytes32 s;
    }

    /// @dev The consent is missing, is not in its hour, or is not this signer's for this very call.
    error NoConsent(address signer);
}
