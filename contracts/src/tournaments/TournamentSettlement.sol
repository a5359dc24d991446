// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {Ledger} from "../core/Ledger.sol";
import {TournamentTally} from "./TournamentTally.sol";

/// @dev Prizes, refunds and leaving: every way out for a tournament's money. No pause stops any of it.
abstract contract TournamentSettlement is TournamentTally, Ledger {
    uint256 private constant MAX_SETTLED_AT_ONCE = 10;

    /// @inheritdoc ITournaments
    function finalizeTournament(uint256 id) external nonReentrant {
        Contest storage contest = _openContest(id);
        require(_canFinalize(id), TooEarlyToFinalize(id, _lastChange(id)));

        if (_isCup(contest)) _finalizePage(id);
        else _finalizeAtOnce(id);
    }

    /// @inheritdoc ITournaments
    function cancelTournament(uint256 id) external nonReentrant {
        Contest storage contest = _openContest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        require(block.timestamp < contest.terms.startTime, TournamentStarted(contest.terms.startTime));

        _openRefunds(id, TournamentStatus.CANCELLED);
    }

    /// @inheritdoc ITournaments
    function leaveTournament(uint256 id) external nonReentrant {
        address player = _msgSender();
        Contest storage contest = _contest(id);
        require(_canLeave(contest, player), CannotLeave(id, player));

        Part storage part = contest.parts[player];
        (part.joined, part.hasLeft) = (false, true);
        part.paid -= SafeCast.toUint128(contest.terms.entryFee);
        _unseat(contest, player);
        emit TournamentLeft(id, player);

        _credit(contest.terms.token, player, contest.terms.entryFee);
    }

    /// @inheritdoc ITournaments
    function claimRefund(uint256 id) external nonReentrant {
        _finalizeIfSmall(id);
        require(_refund(id, _msgSender()) > 0, NothingToRefund(id, _msgSender()));
    }

    /// @inheritdoc ITournaments
    function settleAndClaim(uint256[] calldata ids, address token) external nonReentrant {
        _checkCount(ids);
        for (uint256 i; i < ids.length; ++i) {
            if (!_isCup(_contest(ids[i]))) _settleFor(ids[i], _msgSender());
        }
        _claim(token, _msgSender(), _payeeOf(_msgSender()));
    }

    /// @inheritdoc ITournaments
    function settleAndClaimTo(uint256[] calldata ids, address token, address account, address to)
        external
        nonReentrant
    {
        _checkCount(ids);
        for (uint256 i; i < ids.length; ++i) {
            _settleFor(ids[i], account);
        }
        // This checks that the caller may act for the account.
        _claim(token, account, to);
    }

    /// @dev Credits whatever this tournament can still give the account.
    function _settleFor(uint256 id, address account) private {
        _finalizeIfSmall(id);
        _refund(id, account);
        if (_isCup(_contest(id))) _collect(id, account);
    }

    /// @dev A cup's page can take most of a transaction's gas, so it is only ever counted on request.
    function _finalizeIfSmall(uint256 id) private {
        if (!_isCup(_contest(id)) && _canFinalize(id)) _finalizeAtOnce(id);
    }

    function _finalizeAtOnce(uint256 id) private {
        Contest storage contest = _contest(id);
        (uint256[] memory prizes, bool isVoid) = _prizes(contest);
        if (isVoid) return _openRefunds(id, TournamentStatus.REFUNDED);

        uint256 awarded;
        for (uint256 i; i < prizes.length; ++i) {
            awarded += prizes[i];
            _award(id, contest.players[i], prizes[i]);
        }
        _settle(id, awarded);
    }

    function _finalizePage(uint256 id) private {
        Contest storage contest = _contest(id);
        bool isLast = _pagesLeft(contest) == 1;
        Prizes.Tally memory tally = _countPage(id);
        if (!isLast) return _saveTally(contest.cup, tally);

        bool isVoid = contest.players.length < 2 || tally.best[tally.best.length - 1] == 0;
        if (isVoid) return _openRefunds(id, TournamentStatus.REFUNDED);
        contest.cup.uncollected = _fixAwards(contest, tally);
        _settle(id, contest.cup.uncollected);
    }

    /// @dev Books all that is not awarded.
    function _settle(uint256 id, uint256 awarded) private {
        Contest storage contest = _contest(id);
        uint256 protocolCut = Prizes.cut(_fees(contest));
        // Its own cut, and the dust.
        uint256 left = _fees(contest) + contest.sponsorship - protocolCut - awarded;

        contest.status = TournamentStatus.SETTLED;
        _book(contest.terms.token).protocolRevenue += protocolCut;
        _book(contest.terms.token).weeklyPool += left;

        emit FeesBooked(id, protocolCut, left);
        emit TournamentClosed(id, TournamentStatus.SETTLED);
    }

    function _collect(uint256 id, address player) private {
        Contest storage contest = _contest(id);
        uint256 prize = _uncollectedPrize(contest, player);
        if (prize == 0) return;

        contest.parts[player].hasCollected = true;
        contest.cup.uncollected -= prize;
        _award(id, player, prize);
    }

    function _award(uint256 id, address player, uint256 prize) private {
        if (prize == 0) return;
        _credit(_contest(id).terms.token, player, prize);
        emit PrizeAwarded(id, player, prize);
    }

    function _openRefunds(uint256 id, TournamentStatus status) private {
        Contest storage contest = _contest(id);
        contest.status = status;
        _book(contest.terms.token).weeklyPool += contest.fromWeeklyPool;

        emit TournamentClosed(id, status);
    }

    function _refund(uint256 id, address account) private returns (uint256 refund) {
        Contest storage contest = _contest(id);
        refund = _isRefunding(contest) ? contest.parts[account].paid : 0;
        if (refund == 0) return 0;

        contest.parts[account].paid = 0;
        _credit(contest.terms.token, account, refund);
        emit RefundClaimed(id, account, refund);
    }

    /// @dev The last entrant takes the place of the one who leaves.
    function _unseat(Contest storage contest, address player) private {
        address[] storage players = contest.players;
        uint16 row = contest.parts[player].row;
        // Only an entrant of the first release, which had at most 64 seats, has to be looked for.
        while (players[row] != player) ++row;
        address last = players[players.length - 1];
        players[row] = last;
        contest.parts[last].row = row;
        players.pop();
    }

    function _checkCount(uint256[] calldata ids) private pure {
        require(ids.length <= MAX_SETTLED_AT_ONCE, TooManyTournaments(ids.length, MAX_SETTLED_AT_ONCE));
    }
}
