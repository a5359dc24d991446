// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Beacons} from "../../script/Beacons.sol";
import {IBeacon} from "../../src/interfaces/IBeacon.sol";
import {Beacon} from "../../src/tournaments/Beacon.sol";
import {ArenaBase} from "./ArenaBase.sol";

/// Round 1000 of drand's quicknet, as its operators publish it.
contract BeaconTest is ArenaBase {
    bytes32 private constant RANDOMNESS = 0xfe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd;
    uint256 private constant P_HIGH = 0x1a0111ea397fe69a4b1ba7b6434bacd7;
    uint256 private constant P_LOW = 0x64774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab;

    Beacon private quicknet;
    bytes32[4] private real = [
        bytes32(uint256(0x144679b9a59af2ec876b1a6b1ad52ea9)),
        0xb1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39,
        bytes32(uint256(0x11f92e4521ef54f047b64b85fa98db2d)),
        0x46f0f44add1f60b93f8a0dbddd63b34f238657c2d93aed18b90bddd60a01b6d2
    ];

    function setUp() public override {
        super.setUp();
        vm.chainId(42_220);
        quicknet = Beacons.deploy();
    }

    function test_aRealRoundGivesDrandsRandomness_once() public {
        vm.expectEmit();
        emit IBeacon.RoundVerified(1000, 1_692_803_367 + 2997, RANDOMNESS);
        quicknet.verify(1000, real);
        skip(60);
        quicknet.verify(1000, real);
        (bytes32 randomness, uint256 verifiedAt) = quicknet.getRound(1000);
        assertEq(abi.encode(randomness, verifiedAt), abi.encode(RANDOMNESS, _now() - 60));
    }

    function testFuzz_itIsNoOtherRound(uint64 round) public {
        vm.assume(round != 1000);
        _expectRefused(quicknet, round, real);
    }

    function test_eachKeyRefusesTheOthersSignature() public {
        _expectRefused(beacon, 1000, real);
        _expectRefused(quicknet, 1000, _beaconSignature(1000));
    }

    function testFuzz_aPointOffTheCurveIsRefused(uint256 word, uint8 bit) public {
        bytes32[4] memory point = real;
        point[word % 4] ^= bytes32(2 ** uint256(bit));
        _expectRefused(quicknet, 1000, point);
    }

    /// Any of these, if it passed, would give a round a second randomness.
    function test_noOtherFormOfTheSignaturePasses() public {
        bytes32[4] memory point;
        _expectRefused(quicknet, 1000, point);

        // (0, 2) is on the curve, and outside the subgroup.
        point[3] = bytes32(uint256(2));
        _expectRefused(quicknet, 1000, point);

        point = real;
        (point[2], point[3]) = (bytes32(P_HIGH - uint256(real[2])), bytes32(P_LOW - uint256(real[3])));
        _expectRefused(quicknet, 1000, point);

        (point[2], point[3]) = (bytes32(P_HIGH + uint256(real[2])), bytes32(P_LOW + uint256(real[3])));
        _expectRefused(quicknet, 1000, point);
    }

    function testFuzz_theFirstRoundIsDueAtOrJustAfterATime(uint32 wait) public view {
        (uint64 round, uint256 dueAt) = quicknet.firstRoundFrom(_now() + wait);
        assertEq(dueAt, 1_692_803_367 + 3 * (uint256(round) - 1));
        assertLt(dueAt - (_now() + wait), 3);
    }

    function _expectRefused(Beacon verifier, uint64 round, bytes32[4] memory signature) private {
        vm.expectRevert(abi.encodeWithSelector(IBeacon.BadBeaconSignature.selector, round));
        verifier.verify(round, signature);
    }
}
