// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {Base} from "../support/Base.sol";

/// Random life cycles. Each handler finds a tournament where its step is allowed, and must then succeed.
contract TournamentInvariants is Base {
    address[4] private actors;
    mapping(address token => uint256) private paidIn;
    mapping(uint256 id => bool) private isClosed;

    function setUp() public override {
        super.setUp();
        actors = [creator, first, second, third];
        bytes4[] memory selectors = new bytes4[](12);
        (selectors[0], selectors[1], selectors[2]) =
        (this.create.selector, this.join.selector, this.join.selector);
        (selectors[3], selectors[4], selectors[5]) =
        (this.play.selector, this.play.selector, this.sponsor.selector);
        (selectors[6], selectors[7], selectors[8]) =
        (this.wait.selector, this.close.selector, this.refund.selector);
        (selectors[9], selectors[10], selectors[11]) =
        (this.claim.selector, this.govern.selector, this.join.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    function create(uint64 fee, uint256 luck) external {
        if (game.tournamentCount() >= 6) return;
        ITournaments.Terms memory terms = _terms();
        (terms.token, terms.entryFee) = (luck % 2 == 0 ? usdc : usdm, luck % 7 == 0 ? 0 : fee);
        if (luck % 5 == 0) terms.startTime = _now() + 30 minutes;
        _create(terms);
    }

    function join(uint256 luck) external {
        (ITournaments.Tournament memory t, address actor) = _pick(luck);
        if (!_isOpen(t) || _now() > t.terms.joinDeadline || game.getSeat(t.id, actor).joined) return;
        _join(t.id, actor);
        paidIn[t.terms.token] += t.terms.entryFee;
    }

    function sponsor(uint256 luck, uint64 amount) external {
        (ITournaments.Tournament memory t, address actor) = _pick(luck);
        if (!_isOpen(t) || _now() >= t.terms.endTime || amount == 0) return;
        vm.prank(actor);
        game.sponsorTournament(t.id, amount);
        paidIn[t.terms.token] += amount;
    }

    function play(uint256 luck, uint8 score) external {
        (ITournaments.Tournament memory t, address actor) = _pick(luck);
        ITournaments.Seat memory seat = game.getSeat(t.id, actor);
        if (!_isOpen(t) || _now() < t.terms.startTime || _now() >= t.terms.endTime) return;
        if (!seat.joined || seat.attemptsUsed == t.terms.attempts) return;
        if (score % 4 == 0) _startAttempt(t.id, actor, 3);
        else _score(t.id, actor, 2 + score % 4);
    }

    function wait(uint256 minutesPassed) external {
        skip(minutesPassed % 50 * 1 minutes);
    }

    function close(uint256 luck) external {
        (ITournaments.Tournament memory t,) = _pick(luck);
        bool isCancel = _isOpen(t) && _now() < t.terms.startTime;
        vm.prank(creator);
        (bool closed,) = address(game)
            .call(
                abi.encodeWithSelector(
                    isCancel ? game.cancelTournament.selector : game.finalizeTournament.selector, t.id
                )
            );
        assertEq(closed, isCancel || t.canFinalize);
        assertFalse(closed && isClosed[t.id], "settled twice");
        isClosed[t.id] = isClosed[t.id] || closed;
    }

    function refund(uint256 luck) external {
        (ITournaments.Tournament memory t, address actor) = _pick(luck);
        _refund(t, actor);
    }

    function claim(uint256 luck) external {
        (ITournaments.Tournament memory t, address actor) = _pick(luck);
        _claim(t.terms.token, actor);
    }

    function govern(uint256 luck) external {
        (ITournaments.Tournament memory t,) = _pick(luck);
        uint256 pool = game.weeklyRewardPool(t.terms.token);
        vm.startPrank(owner);
        if (game.protocolRevenue(t.terms.token) > 0) game.withdrawProtocolRevenue(t.terms.token);
        if (_isOpen(t) && _now() < t.terms.endTime && pool > 0) {
            game.sponsorFromWeeklyPool(t.id, 1 + luck % pool);
        }
        vm.stopPrank();
    }

    function invariant_allThatCameInIsPaidOutOrOwed() public view {
        address[2] memory tokens = [usdc, usdm];
        for (uint256 i; i < 2; ++i) {
            TestToken token = TestToken(tokens[i]);
            uint256 owed = _owed(tokens[i]);
            assertEq(token.balanceOf(address(game)), owed, "ledger equation");

            uint256 outside = token.balanceOf(owner);
            for (uint256 a; a < actors.length; ++a) {
                outside += token.balanceOf(actors[a]);
            }
            uint256 paidOut = outside + paidIn[tokens[i]] - actors.length * FUNDS;
            assertEq(paidIn[tokens[i]], paidOut + owed, "paid out or owed");
        }
    }

    /// Everyone leaves, the weekly pool goes up as a last prize, and the contract holds nothing.
    function afterInvariant() public {
        skip(1 days);
        for (uint256 id = 1; id <= game.tournamentCount(); ++id) {
            if (_isOpen(game.getTournament(id))) game.finalizeTournament(id);
            for (uint256 a; a < actors.length; ++a) {
                _refund(game.getTournament(id), actors[a]);
            }
        }
        address[2] memory tokens = [usdc, usdm];
        for (uint256 i; i < 2; ++i) {
            _emptyOwnersShare(tokens[i]);
            for (uint256 a; a < actors.length; ++a) {
                _claim(tokens[i], actors[a]);
            }
            assertEq(TestToken(tokens[i]).balanceOf(address(game)), 0);
        }
    }

    function _emptyOwnersShare(address token) private {
        ITournaments.Terms memory terms = _terms();
        (terms.token, terms.entryFee, terms.format) = (token, 0, IGames.Format.Replay);
        uint256 id = _create(terms);
        vm.startPrank(owner);
        if (game.protocolRevenue(token) > 0) game.withdrawProtocolRevenue(token);
        if (game.weeklyRewardPool(token) > 0) game.sponsorFromWeeklyPool(id, game.weeklyRewardPool(token));
        vm.stopPrank();
        _join(id, first);
        _join(id, second);
        _score(id, first, 3);
        _warpPastGrace(id);
        game.finalizeTournament(id);
    }

    function _owed(address token) private view returns (uint256 owed) {
        owed = game.protocolRevenue(token) + game.weeklyRewardPool(token);
        for (uint256 a; a < actors.length; ++a) {
            owed += game.claimable(token, actors[a]);
        }
        for (uint256 id = game.tournamentCount(); id > 0; --id) {
            ITournaments.Tournament memory t = game.getTournament(id);
            if (t.terms.token != token) continue;
            if (_isOpen(t)) owed += t.terms.entryFee * t.playerCount + t.sponsorship;
            for (uint256 a; _isRefunding(t) && a < actors.length; ++a) {
                owed += game.getSeat(id, actors[a]).paid;
            }
        }
    }

    function _refund(ITournaments.Tournament memory t, address actor) private {
        if (!_isRefunding(t) || game.getSeat(t.id, actor).paid == 0) return;
        vm.prank(actor);
        game.claimRefund(t.id);
    }

    function _claim(address token, address actor) private {
        if (game.claimable(token, actor) == 0) return;
        vm.prank(actor);
        game.claim(token);
    }

    function _pick(uint256 luck) private view returns (ITournaments.Tournament memory, address) {
        luck = uint256(keccak256(abi.encode(luck, _now())));
        uint256 count = game.tournamentCount();
        return (game.getTournament(count == 0 ? 0 : 1 + luck % count), actors[(luck >> 128) % actors.length]);
    }

    function _isOpen(ITournaments.Tournament memory t) private pure returns (bool) {
        return t.status == ITournaments.TournamentStatus.OPEN;
    }

    function _isRefunding(ITournaments.Tournament memory t) private pure returns (bool) {
        return t.status > ITournaments.TournamentStatus.SETTLED;
    }
}
