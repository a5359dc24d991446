// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {TournamentClosing} from "./TournamentClosing.sol";

/// @dev Takes a tournament's scores through `Prizes` a page at a time. It moves no money. Use it only once the
/// tournament can be finalized: from the first page on, neither a score nor the list of entrants can change.
abstract contract TournamentTally is TournamentClosing {
    using Prizes for Prizes.Tally;
    using SafeCast for uint256;

    /// @return tally Of this page and all those before it.
    function _countPage(Contest storage contest) internal view returns (Prizes.Tally memory tally) {
        tally = _loadTally(contest.cup);
        uint256 from = PAGE * contest.cup.pagesCounted;
        uint256 to = Math.min(from + PAGE, contest.players.length);
        for (uint256 i = from; i < to; ++i) {
            tally.count(_bestScore(contest, contest.players[i]));
        }
    }

    /// @dev If strikes have left no score it is settled with no winner, since a refund would pay the organiser.
    /// @param tally Of every page.
    function _hadNoScore(Contest storage contest, Prizes.Tally memory tally) internal view returns (bool) {
        return tally.isEmpty() && contest.cup.strikes.length == 0;
    }

    function _savePage(uint256 id, Prizes.Tally memory tally) internal {
        Contest storage contest = _contest(id);
        Cup storage cup = contest.cup;
        uint32[] memory best = new uint32[](tally.best.length);
        for (uint256 i; i < best.length; ++i) {
            best[i] = tally.best[i].toUint32();
        }
        cup.best = best;
        cup.tiedOut = tally.tiedOut.toUint16();
        ++cup.pagesCounted;

        emit ScoresCounted(id, Math.min(PAGE * cup.pagesCounted, contest.players.length));
    }

    /// @dev Stores what each of the best scores has won, so that collecting a prize is one lookup.
    /// @return awarded All the prizes together.
    function _fixAwards(Contest storage contest, Prizes.Tally memory tally)
        internal
        returns (uint256 awarded)
    {
        uint256[] memory totals = Prizes.runningTotals(contest.cup.prizeShares);
        uint256 pool = _pool(contest);
        uint256 score;
        for (uint256 i; i < tally.best.length; ++i) {
            if (tally.best[i] == score) continue;
            score = tally.best[i];
            (uint256 place, uint256 tied, uint256 prize) = tally.awardOf(totals, pool, score);
            contest.cup.awards[score] = Award({place: place.toUint16(), prize: prize.toUint240()});
            awarded += tied * prize;
        }
    }

    function _loadTally(Cup storage cup) private view returns (Prizes.Tally memory tally) {
        tally = Prizes.newTally(cup.prizeShares.length);
        uint32[] memory best = cup.best;
        for (uint256 i; i < best.length; ++i) {
            tally.best[i] = best[i];
        }
        tally.tiedOut = cup.tiedOut;
    }
}
