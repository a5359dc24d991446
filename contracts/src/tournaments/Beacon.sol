// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IBeacon} from "../interfaces/IBeacon.sol";
import {Bls} from "../libraries/Bls.sol";

contract Beacon is IBeacon, Multicall {
    struct Round {
        bytes32 randomness;
        uint256 verifiedAt;
    }

    uint256 private constant PERIOD = 3 seconds;

    /// @notice When round 1 was due.
    uint256 public immutable GENESIS_TIME;

    // An array cannot be immutable.
    bytes32 private immutable KEY0;
    bytes32 private immutable KEY1;
    bytes32 private immutable KEY2;
    bytes32 private immutable KEY3;
    bytes32 private immutable KEY4;
    bytes32 private immutable KEY5;
    bytes32 private immutable KEY6;
    bytes32 private immutable KEY7;

    mapping(uint64 round => Round) private _rounds;

    constructor(bytes32[8] memory key, uint256 genesisTime) {
        (KEY0, KEY1, KEY2, KEY3) = (key[0], key[1], key[2], key[3]);
        (KEY4, KEY5, KEY6, KEY7) = (key[4], key[5], key[6], key[7]);
        GENESIS_TIME = genesisTime;
    }

    /// @inheritdoc IBeacon
    function verify(uint64 round, bytes32[4] calldata signature) external {
        if (_rounds[round].verifiedAt != 0) return;
        bytes32 message = sha256(abi.encodePacked(round));
        require(Bls.verify(publicKey(), message, signature), BadBeaconSignature(round));

        bytes32 randomness = sha256(Bls.compress(signature));
        _rounds[round] = Round({randomness: randomness, verifiedAt: block.timestamp});

        emit RoundVerified(round, GENESIS_TIME + PERIOD * (round - 1), randomness);
    }

    /// @inheritdoc IBeacon
    function getRound(uint64 round) external view returns (bytes32 randomness, uint256 verifiedAt) {
        return (_rounds[round].randomness, _rounds[round].verifiedAt);
    }

    /// @inheritdoc IBeacon
    function firstRoundFrom(uint256 time) external view returns (uint64 round, uint256 dueAt) {
        uint256 periods = Math.ceilDiv(time - GENESIS_TIME, PERIOD);
        return (SafeCast.toUint64(periods + 1), GENESIS_TIME + PERIOD * periods);
    }

    /// @inheritdoc IBeacon
    function publicKey() public view returns (bytes32[8] memory) {
        return [KEY0, KEY1, KEY2, KEY3, KEY4, KEY5, KEY6, KEY7];
    }
}
