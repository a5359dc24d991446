// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {ITournaments} from "../../interfaces/ITournaments.sol";
import {Prizes} from "../../libraries/Prizes.sol";
import {Ledger} from "../Ledger.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Prizes, refunds and leaving: every way out for a tournament's money. No pause stops any of it.
abstract contract TournamentSettlement is TournamentStore, Ledger {
    uint256 private constant MAX_SETTLED_AT_ONCE = 10;

    /// @inheritdoc ITournaments
    function finalizeTournament(uint256 id) external nonReentrant {
        Contest storage contest = _openContest(id);
        require(_canFinalize(contest), TooEarlyToFinalize(id, contest.terms.endTime + GRACE));

        _finalize(id);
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
        _unseat(contest.players, player);
        emit TournamentLeft(id, player);

        _credit(contest.terms.token, player, contest.terms.entryFee);
    }

    /// @inheritdoc ITournaments
    function claimRefund(uint256 id) external nonReentrant {
        require(_settleFor(id, _msgSender()) > 0, NothingToRefund(id, _msgSender()));
    }

    /// @inheritdoc ITournaments
    function settleAndClaim(uint256[] calldata ids, address token) external {
        settleAndClaimTo(ids, token, _msgSender(), _payeeOf(_msgSender()));
    }

    /// @inheritdoc ITournaments
    function settleAndClaimTo(uint256[] calldata ids, address token, address account, address to)
        public
        nonReentrant
    {
        require(ids.length <= MAX_SETTLED_AT_ONCE, TooManyTournaments(ids.length, MAX_SETTLED_AT_ONCE));
        for (uint256 i; i < ids.length; ++i) {
            _settleFor(ids[i], account);
        }
        // This checks that the caller may act for the account.
        _claim(token, account, to);
    }

    /// @dev Finalizes if it can, and credits the account's refund if there is one.
    function _settleFor(uint256 id, address account) private returns (uint256 refund) {
        Contest storage contest = _contest(id);
        if (_canFinalize(contest)) _finalize(id);
        refund = _isRefunding(contest) ? contest.parts[account].paid : 0;
        if (refund == 0) return 0;

        contest.parts[account].paid = 0;
        _credit(contest.terms.token, account, refund);
        emit RefundClaimed(id, account, refund);
    }

    /// @dev The last entrant takes the place of the one who leaves.
    function _unseat(address[] storage players, address player) private {
        uint256 index;
        while (players[index] != player) ++index;
        players[index] = players[players.length - 1];
        players.pop();
    }

    function _finalize(uint256 id) private {
        Contest storage contest = _contest(id);
        (uint256[] memory prizes, bool isVoid) = _prizes(contest);
        if (isVoid) return _openRefunds(id, TournamentStatus.REFUNDED);

        contest.status = TournamentStatus.SETTLED;
        address token = contest.terms.token;
        uint256 protocolCut = Prizes.cut(_fees(contest));
        uint256 left = _fees(contest) + contest.sponsorship - protocolCut;
        for (uint256 i; i < prizes.length; ++i) {
            if (prizes[i] == 0) continue;
            left -= prizes[i];
            _credit(token, contest.players[i], prizes[i]);
            emit PrizeAwarded(id, contest.players[i], prizes[i]);
        }
        _book(token).protocolRevenue += protocolCut;
        // Its own cut, and the dust.
        _book(token).weeklyPool += left;

        emit FeesBooked(id, protocolCut, left);
        emit TournamentClosed(id, TournamentStatus.SETTLED);
    }

    function _openRefunds(uint256 id, TournamentStatus status) private {
        Contest storage contest = _contest(id);
        contest.status = status;
        _book(contest.terms.token).weeklyPool += contest.fromWeeklyPool;

        emit TournamentClosed(id, status);
    }
}
