// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice How a tournament's money is divided. Every division rounds down.
library Prizes {
    /// @dev What the protocol takes of the entry fees, and the weekly pool again.
    uint256 private constant CUT_PERCENT = 5;
    uint256 private constant PLACES = 3;

    function cut(uint256 fees) internal pure returns (uint256) {
        return fees * CUT_PERCENT / 100;
    }

    function pool(uint256 fees, uint256 sponsorship) internal pure returns (uint256) {
        return fees - 2 * cut(fees) + sponsorship;
    }

    /// @notice Splits 50:25:15 among the best three scores above zero, or among as many as there are. Tied
    /// scores share equally the places that they span.
    function split(uint256 amount, uint256[] memory scores) internal pure returns (uint256[] memory prizes) {
        prizes = new uint256[](scores.length);
        uint256 scorers;
        for (uint256 i; i < scores.length; ++i) {
            if (scores[i] > 0) ++scorers;
        }

        uint256 score = type(uint256).max;
        for (uint256 placed; placed < PLACES && placed < scorers;) {
            uint256 tied;
            (score, tied) = _bestBelow(scores, score);
            uint256 weight = _weightOfFirst(placed + tied) - _weightOfFirst(placed);
            uint256 share = amount * weight / (_weightOfFirst(scorers) * tied);
            for (uint256 i; i < scores.length; ++i) {
                if (scores[i] == score) prizes[i] = share;
            }
            placed += tied;
        }
    }

    function _bestBelow(uint256[] memory scores, uint256 ceiling)
        private
        pure
        returns (uint256 best, uint256 tied)
    {
        for (uint256 i; i < scores.length; ++i) {
            uint256 score = scores[i];
            if (score == best) ++tied;
            else if (score > best && score < ceiling) (best, tied) = (score, 1);
        }
    }

    /// @dev The running total of 50, 25 and 15.
    function _weightOfFirst(uint256 places) private pure returns (uint256) {
        return places >= PLACES ? 90 : [0, 50, 75][places];
    }
}
