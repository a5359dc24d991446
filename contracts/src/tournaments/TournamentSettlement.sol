// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Ledger} from "../core/Ledger.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {Prizes} from "../libraries/Prizes.sol";
import {TournamentTally} from "./TournamentTally.sol";

/// @dev Prizes, refunds and leaving: every way out for a tournament's money. No pause stops any of it.
abstract contract TournamentSettlement is ITournaments, TournamentTally, Ledger {
    /// @inheritdoc ITournaments
    function finalizeTournament(uint256 id) external nonReentrant {
        _openContest(id);
        if (!_canFinalize(id)) revert TooEarlyToFinalize(id, _lastChange(id));

        _finalizePage(id);
    }

    /// @inheritdoc ITournaments
    function collect(uint256[] calldata ids, address account) external nonReentrant {
        for (uint256 i; i < ids.length; ++i) {
            if (_canFinalize(ids[i]) && _pagesLeft(_contest(ids[i])) == 1) _finalizePage(ids[i]);
            _collect(ids[i], account);
        }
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

        if (contest.terms.format == Format.Arena) ARENA.setSeated(id, player, false);
        _credit(contest.terms.token, player, contest.terms.entryFee);
    }

    function _finalizePage(uint256 id) private {
        Contest storage contest = _contest(id);
        if (_isVoid(contest)) return _openRefunds(id, TournamentStatus.REFUNDED);
        Prizes.Tally memory tally = _countPage(contest);
        if (_pagesLeft(contest) > 1) return _savePage(id, tally);

        if (_hadNoScore(contest, tally)) _openRefunds(id, TournamentStatus.REFUNDED);
        else _settle(id, _fixAwards(contest, tally));
    }

    /// @dev Books all that is not awarded.
    function _settle(uint256 id, uint256 awarded) private {
        Contest storage contest = _contest(id);
        uint256 protocolCut = Prizes.cut(_fees(contest));
        // Its own cut, all that nobody has won, and any sponsorship of its own that goes back.
        uint256 toWeeklyPool = _fees(contest) - protocolCut;
        toWeeklyPool += _keptPlayersOut(contest) ? contest.fromWeeklyPool : contest.sponsorship;

        contest.cup.uncollected = awarded;
        _close(id, TournamentStatus.SETTLED, protocolCut, toWeeklyPool - awarded);
    }

    function _openRefunds(uint256 id, TournamentStatus status) private {
        _close(id, status, 0, _contest(id).fromWeeklyPool);
    }

    function _close(uint256 id, TournamentStatus status, uint256 toProtocol, uint256 toWeeklyPool) private {
        Contest storage contest = _contest(id);
        Book storage book = _book(contest.terms.token);
        if (_keptPlayersOut(contest)) contest.closedKeepingOut = true;
        contest.status = status;
        book.protocolRevenue += toProtocol;
        book.weeklyPool += toWeeklyPool;

        emit TournamentClosed(id, status, toProtocol, toWeeklyPool);
    }

    function _collect(uint256 id, address account) private {
        Contest storage contest = _contest(id);
        uint256 prize = _uncollectedPrize(contest, account);
        uint256 refund = _refundOf(contest, account, contest.status);

        _credit(contest.terms.token, account, prize + refund);
        if (prize > 0) {
            contest.parts[account].hasCollected = true;
            contest.cup.uncollected -= prize;
            emit PrizeAwarded(id, account, prize);
        }
        if (refund > 0) {
            contest.parts[account].paid -= SafeCast.toUint128(refund);
            emit RefundClaimed(id, account, refund);
        }
    }

    /// @dev The last entrant takes the place of the one who leaves.
    function _unseat(Contest storage contest, address player) private {
        address[] storage players = contest.players;
        uint16 row = contest.parts[player].row;
        address last = players[players.length - 1];
        players[row] = last;
        contest.parts[last].row = row;
        players.pop();
    }
}
