// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Test} from "forge-std/Test.sol";
import {Prizes} from "../../src/libraries/Prizes.sol";

/// The model gives each player the mean weight of the places that their score spans.
contract PrizesTest is Test {
    function testFuzz_theUsualSplitMatchesAPlainModel(uint128 pool, uint256 luck) public pure {
        uint256[200] memory weights;
        (weights[0], weights[1], weights[2]) = (50, 25, 15);
        _check(pool, new uint32[](0), weights, _scores(luck, 64));
    }

    function testFuzz_anyTableMatchesAPlainModel(uint128 pool, uint256 luck) public pure {
        uint32[] memory shares = new uint32[](1 + _draw(luck, 1000) % (luck % 2 == 0 ? 4 : 100));
        uint256[200] memory weights;
        uint256 weight = type(uint32).max;
        for (uint256 i; i < shares.length; ++i) {
            weight -= weight * (_draw(luck, 2000 + i) % 3) / 10;
            (shares[i], weights[i]) = (SafeCast.toUint32(weight), weight);
        }
        _check(pool, shares, weights, _scores(luck, 130));
    }

    function _check(
        uint256 pool,
        uint32[] memory shares,
        uint256[200] memory weights,
        uint256[] memory scores
    ) private pure {
        uint256 scorers;
        uint256 total;
        for (uint256 i; i < scores.length; ++i) {
            if (scores[i] > 0) total += weights[scorers++];
        }

        uint256[] memory prizes = _split(pool, shares, scores);

        uint256 paid;
        for (uint256 i; i < scores.length; ++i) {
            assertEq(prizes[i], scores[i] == 0 ? 0 : _meanShare(scores, scores[i], weights, pool) / total);
            paid += prizes[i];
        }
        if (scorers > 0) assertLe(pool - paid, scorers);
    }

    function _split(uint256 pool, uint32[] memory shares, uint256[] memory scores)
        private
        pure
        returns (uint256[] memory prizes)
    {
        Prizes.Tally memory tally = Prizes.newTally(shares.length);
        for (uint256 i; i < scores.length; ++i) {
            Prizes.count(tally, scores[i]);
        }
        uint256[] memory totals = Prizes.runningTotals(shares);
        prizes = new uint256[](scores.length);
        for (uint256 i; i < scores.length; ++i) {
            (,, prizes[i]) = Prizes.awardOf(tally, totals, pool, scores[i]);
        }
    }

    function _meanShare(uint256[] memory scores, uint256 score, uint256[200] memory weights, uint256 pool)
        private
        pure
        returns (uint256)
    {
        uint256 ahead;
        uint256 tied;
        for (uint256 i; i < scores.length; ++i) {
            if (scores[i] > score) ++ahead;
            else if (scores[i] == score) ++tied;
        }
        uint256 weight;
        for (uint256 i; i < tied; ++i) {
            weight += weights[ahead + i];
        }
        return pool * weight / tied;
    }

    /// From nearly all tied to nearly all different.
    function _scores(uint256 luck, uint256 most) private pure returns (uint256[] memory scores) {
        scores = new uint256[](_draw(luck, 3000) % (most + 1));
        uint256 range = 2 ** (1 + _draw(luck, 3001) % 9);
        for (uint256 i; i < scores.length; ++i) {
            scores[i] = _draw(luck, i) % range;
        }
    }

    function _draw(uint256 luck, uint256 index) private pure returns (uint256) {
        return uint256(keccak256(abi.encode(luck, index)));
    }
}
