// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Takes a cup's scores through `Prizes` a page at a time. It moves no money. Use it only once the cup
/// can be finalized: from then on neither a score nor, with two or more entrants, their list can change.
abstract contract TournamentTally is TournamentStore {
    using Prizes for Prizes.Tally;
    using SafeCast for uint256;

    /// @return tally Of this page and all those before it.
    function _countPage(uint256 id) internal returns (Prizes.Tally memory tally) {
        Contest storage contest = _contest(id);
        tally = _loadTally(contest.cup);
        uint256 from = PAGE * contest.cup.pagesCounted++;
        uint256 to = Math.min(from + PAGE, contest.players.length);
        for (uint256 i = from; i < to; ++i) {
            tally.count(_bestScore(contest, contest.players[i]));
        }
        emit ScoresCounted(id, to);
    }

    function _saveTally(Cup storage cup, Prizes.Tally memory tally) internal {
        uint32[] memory best = new uint32[](tally.best.length);
        for (uint256 i; i < best.length; ++i) {
            best[i] = tally.best[i].toUint32();
        }
        (cup.best, cup.tiedOut) = (best, tally.tiedOut.toUint16());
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
