// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice How a tournament's money is divided. Every division rounds down.
///
/// One pass over the scores, in any order, fills a `Tally`. That is enough to say what any score wins.
library Prizes {
    using Arrays for uint256[];

    struct Tally {
        /// @dev The best scores so far, lowest first, with 0 for a place that nobody holds.
        uint256[] best;
        /// @dev How many more scores equal `best[0]`, and found no room.
        uint256 tiedOut;
    }

    /// @dev What the protocol takes of the entry fees, and the weekly pool again.
    uint256 private constant CUT_PERCENT = 5;
    /// @dev The places that earn a trophy, whether or not they are paid.
    uint256 private constant PODIUM = 3;

    function cut(uint256 fees) internal pure returns (uint256) {
        return fees * CUT_PERCENT / 100;
    }

    function pool(uint256 fees, uint256 sponsorship) internal pure returns (uint256) {
        return fees - 2 * cut(fees) + sponsorship;
    }

    /// @notice The weight of the first 0, 1, 2 and more places together. No shares means 50:25:15.
    function runningTotals(uint32[] memory shares) internal pure returns (uint256[] memory totals) {
        if (shares.length == 0) {
            shares = new uint32[](3);
            (shares[0], shares[1], shares[2]) = (50, 25, 15);
        }
        totals = new uint256[](shares.length + 1);
        for (uint256 i; i < shares.length; ++i) {
            totals[i + 1] = totals[i] + shares[i];
        }
    }

    function newTally(uint256 shareCount) internal pure returns (Tally memory tally) {
        tally.best = new uint256[](Math.max(shareCount, PODIUM));
    }

    function count(Tally memory tally, uint256 score) internal pure {
        uint256[] memory best = tally.best;
        uint256 lowest = best[0];
        if (score == 0 || score < lowest) return;
        if (score > lowest) {
            // The lowest drops out, and the others below this score move down to make room.
            uint256 index = best.upperBoundMemory(score) - 1;
            best.replace(0, best, 1, index);
            best[index] = score;
        }
        // Either way one `lowest` has been left out. It matters while that score still holds the last place.
        tally.tiedOut = lowest > 0 && best[0] == lowest ? tally.tiedOut + 1 : 0;
    }

    /// @notice Whether every score so far has been 0.
    function isEmpty(Tally memory tally) internal pure returns (bool) {
        return tally.best[tally.best.length - 1] == 0;
    }

    /// @notice What a score that was counted wins. Tied scores share equally the places that they span, and
    /// with fewer scorers than places the whole amount is split over the places that are held.
    /// @return place From 1, or 0 for a score that is not among the best.
    /// @return tied How many have this score.
    /// @return prize For each of them.
    function awardOf(Tally memory tally, uint256[] memory totals, uint256 amount, uint256 score)
        internal
        pure
        returns (uint256 place, uint256 tied, uint256 prize)
    {
        uint256[] memory best = tally.best;
        if (score == 0 || score < best[0]) return (0, 0, 0);
        uint256 ahead = _countAbove(best, score);
        tied = _countAbove(best, score - 1) - ahead + (score == best[0] ? tally.tiedOut : 0);
        uint256 weight = _weightOfFirst(totals, ahead + tied) - _weightOfFirst(totals, ahead);
        prize = amount * weight / (_weightOfFirst(totals, _countAbove(best, 0)) * tied);
        place = ahead + 1;
    }

    function _countAbove(uint256[] memory best, uint256 score) private pure returns (uint256) {
        return best.length - best.upperBoundMemory(score);
    }

    function _weightOfFirst(uint256[] memory totals, uint256 places) private pure returns (uint256) {
        return totals[Math.min(places, totals.length - 1)];
    }
}
