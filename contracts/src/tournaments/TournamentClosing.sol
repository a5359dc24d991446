// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Stoppages} from "../core/Stoppages.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev When a tournament can be finalized, whom it waits for until then, and what is then owed. Nothing here writes.
abstract contract TournamentClosing is TournamentStore, Stoppages {
    /// @dev How long an Arena with money waits for a sealed turn, or for its beacon.
    uint256 private constant ARENA_PATIENCE = 7 days;
    /// @dev The scores that one call counts.
    uint256 internal constant PAGE = 300;
    /// @dev Fixing 100 prizes costs as much gas as counting this many scores, so the last page has fewer.
    uint256 private constant AWARDING = 200;

    /// @dev Once this is true only an Arena's scores can change, and only until its first page is counted.
    function _canFinalize(uint256 id) internal view returns (bool) {
        Contest storage contest = _contest(id);
        if (contest.status != TournamentStatus.OPEN || block.timestamp < contest.terms.endTime) return false;
        return _waitsForNobody(id) || block.timestamp > _lastChange(id);
    }

    function _lastChange(uint256 id) internal view returns (uint256) {
        Contest storage contest = _contest(id);
        if (contest.terms.format != Format.Arena) {
            return _latestFinish(contest) + (_hasReview(contest) ? contest.cup.reviewSeconds : 0);
        }
        // With no money held up, there is no reason to give an absent player's trophy to another.
        return _pool(contest) == 0 ? type(uint256).max : ARENA.openableSince(id) + ARENA_PATIENCE;
    }

    /// @dev It is 1 for up to 100 entrants.
    function _pagesLeft(Contest storage contest) internal view returns (uint256) {
        if (contest.status != TournamentStatus.OPEN) return 0;
        if (_isVoid(contest)) return 1;
        return Math.ceilDiv(contest.players.length + AWARDING, PAGE) - contest.cup.pagesCounted;
    }

    /// @dev If it stays as it is, it will be refunded whatever the scores are.
    function _isVoid(Contest storage contest) internal view returns (bool) {
        return contest.players.length < 2 || (contest.wasSponsoredEarly && _keptPlayersOut(contest));
    }

    /// @dev It has a fee and a free seat, and its joining closed while a pause or a delisting kept fees out. Whoever
    /// did that could have joined first, so its sponsors take their money back. It is void only if it was sponsored
    /// early, or a loser could buy a refund with a cent.
    function _keptPlayersOut(Contest storage contest) internal view returns (bool) {
        if (contest.status != TournamentStatus.OPEN) return contest.closedKeepingOut;
        StoredTerms storage terms = contest.terms;
        return terms.entryFee > 0 && contest.sponsorship > 0 && block.timestamp > terms.joinDeadline
            && contest.players.length < contest.cup.maxPlayers
            && _wereDepositsStoppedAt(terms.token, terms.joinDeadline);
    }

    /// @dev What the winners would share.
    function _pool(Contest storage contest) internal view returns (uint256) {
        return Prizes.pool(_fees(contest), _keptPlayersOut(contest) ? 0 : contest.sponsorship);
    }

    /// @dev It is 0 until the tournament is settled, since no score has an award before.
    function _uncollectedPrize(Contest storage contest, address player) internal view returns (uint256) {
        return contest.parts[player].hasCollected ? 0 : contest.cup.awards[_bestScore(contest, player)].prize;
    }

    /// @dev What an account takes back of all that it paid, if the tournament ends with this status.
    function _refundOf(Contest storage contest, address account, TournamentStatus status)
        internal
        view
        returns (uint256)
    {
        Part storage part = contest.parts[account];
        if (status > TournamentStatus.SETTLED) return part.paid;
        if (status != TournamentStatus.SETTLED || !_keptPlayersOut(contest)) return 0;
        return part.paid - (part.joined ? contest.terms.entryFee : 0);
    }

    function _hasReview(Contest storage contest) private view returns (bool) {
        return contest.cup.referee != address(0) && contest.wasPlayed && !_isVoid(contest);
    }

    function _waitsForNobody(uint256 id) private view returns (bool) {
        Contest storage contest = _contest(id);
        if (contest.terms.format != Format.Arena) return contest.cup.openGames == 0 && !_hasReview(contest);
        return _isVoid(contest) || contest.cup.pagesCounted > 0 || ARENA.getSchedule(id).unopened == 0;
    }
}
