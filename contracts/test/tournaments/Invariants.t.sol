// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

/// Random life cycles. Each handler finds a tournament where its step is allowed, and must then succeed.
contract TournamentInvariants is Base {
    address[4] private actors;
    /// What each wallet should hold, by the handlers' own count and never by the token's.
    mapping(address token => mapping(address account => uint256)) private wallets;
    mapping(address token => uint256) private paidIn;
    mapping(address token => uint256) private paidOut;
    mapping(uint256 id => bool) private isClosed;
    mapping(address actor => bool) private isGuest;

    function setUp() public override {
        super.setUp();
        actors = [creator, first, second, third];
        for (uint256 a; a < actors.length; ++a) {
            (wallets[usdc][actors[a]], wallets[usdm][actors[a]]) = (FUNDS, FUNDS);
        }
        (wallets[usdc][stranger], wallets[usdm][stranger]) = (FUNDS, FUNDS);
        bytes4[18] memory handlers = [
            this.create.selector,
            this.join.selector,
            this.join.selector,
            this.join.selector,
            this.join.selector,
            this.play.selector,
            this.play.selector,
            this.play.selector,
            this.sponsor.selector,
            this.giveUpSeat.selector,
            this.wait.selector,
            this.close.selector,
            this.collect.selector,
            this.strike.selector,
            this.repeat.selector,
            this.claim.selector,
            this.govern.selector,
            this.changeParent.selector
        ];
        bytes4[] memory selectors = new bytes4[](handlers.length);
        for (uint256 i; i < handlers.length; ++i) {
            selectors[i] = handlers[i];
        }
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    function create(uint64 fee, uint256 luck) external {
        if (views.tournamentCount() >= 6) return;
        ITournamentTypes.Terms memory terms = _terms();
        (terms.token, terms.entryFee) = (luck % 2 == 0 ? usdc : usdm, luck % 7 == 0 ? 0 : fee);
        if (luck % 3 == 0) {
            (terms.startTime, terms.joinDeadline) = (_now() + 90 minutes, _now() + 100 minutes);
        }
        if (luck % 5 < 2) {
            _create(terms);
            return;
        }

        (terms.maxPlayers, terms.prizeShares) = (5000, new uint32[](1 + luck / 7 % 4));
        for (uint32 i; i < terms.prizeShares.length; ++i) {
            terms.prizeShares[i] = 7 - 2 * i;
        }
        if (luck % 5 == 2) (terms.entryFee, terms.referee, terms.reviewSeconds) = (0, referee, 1 hours);
        ILedger.Permit memory permit = _allow(luck, creator, terms.token, fee);
        bytes memory call = abi.encodeCall(game.createTournament, (terms, true, fee, _noPrepayment(), permit));
        _pay(luck, creator, terms.token, fee, call);
    }

    function repeat(uint256 luck) external {
        (ITournamentViews.Tournament memory t,) = _pick(luck);
        if (!t.series.isWeekly || t.series.nextId != 0 || _now() <= t.terms.joinDeadline) return;
        _as(luck, stranger, abi.encodeCall(game.repeatTournament, (t.id)));
    }

    function strike(uint256 luck) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        bool isInReview = _isOpen(t) && !t.canFinalize && _now() > t.terms.endTime + 15 minutes;
        if (!isInReview || views.tournamentScores(t.id, actor) == 0) return;
        IConsents.Consent memory consent =
            _consent(referee, address(game), _striking(t.id, actor, "Why"), _now());
        _as(luck, referee, abi.encodeCall(game.strikeScore, (t.id, actor, "Why", consent)));
    }

    function collect(uint256 luck) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        if (!_isOpen(t)) _takeDue(luck, t, actor);
    }

    function join(uint256 luck) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        if (!_isOpen(t) || _now() > t.terms.joinDeadline || views.getSeat(t.id, actor).joined) return;
        if (views.hasLeft(t.id, actor) || (actor == creator && t.terms.referee != address(0))) return;
        ILedger.Permit memory permit = _allow(luck, actor, t.terms.token, t.terms.entryFee);
        _pay(
            luck,
            actor,
            t.terms.token,
            t.terms.entryFee,
            abi.encodeCall(game.joinTournament, (t.id, "", permit, _newKey()))
        );
    }

    function sponsor(uint256 luck, uint64 amount) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        if (!_isOpen(t) || _now() >= t.terms.endTime || amount == 0) return;
        if (t.terms.referee != address(0)) actor = creator;
        ILedger.Permit memory permit = _allow(luck, actor, t.terms.token, amount);
        _pay(
            luck, actor, t.terms.token, amount, abi.encodeCall(game.sponsorTournament, (t.id, amount, permit))
        );
    }

    function giveUpSeat(uint256 luck) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        if (!views.canLeave(t.id, actor)) return;
        uint256 before = views.claimable(t.terms.token, actor);
        _as(luck, actor, abi.encodeCall(game.leaveTournament, (t.id)));
        assertEq(views.claimable(t.terms.token, actor), before + t.terms.entryFee);
    }

    function changeParent(uint256 luck) external {
        address actor = actors[luck % 2];
        if (isGuest[actor]) _letGo(actor);
        else _adopt(actor, parent);
        isGuest[actor] = !isGuest[actor];
    }

    function play(uint256 luck, uint8 score) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        ITournamentViews.Seat memory seat = views.getSeat(t.id, actor);
        if (!_isOpen(t) || _now() < t.terms.startTime || _now() >= t.terms.endTime) return;
        if (!seat.joined || seat.attemptsUsed == t.terms.attempts) return;
        address sender = keys.canPlayFor(actor, key, _scope(address(game), t.id)) ? key : actor;
        bytes32 seed = _seedScoring(2 + score % 4);
        _as(
            luck,
            sender,
            abi.encodeCall(
                game.startTournamentGame, (t.id, actor, seat.attemptsUsed + 1, _commit(seed, actor))
            )
        );
        if (score % 4 == 0) return;
        _as(
            luck,
            sender,
            abi.encodeCall(
                game.submitTournamentScore, (t.id, views.gameCount(), seed, _oneMove(), 2 + score % 4, 1)
            )
        );
    }

    function wait(uint256 minutesPassed) external {
        skip(minutesPassed % 50 * 1 minutes);
    }

    function close(uint256 luck) external {
        (ITournamentViews.Tournament memory t,) = _pick(luck);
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

    function claim(uint256 luck) external {
        (ITournamentViews.Tournament memory t, address actor) = _pick(luck);
        _claim(luck, t.terms.token, actor);
    }

    function govern(uint256 luck) external {
        (ITournamentViews.Tournament memory t,) = _pick(luck);
        uint256 pool = views.weeklyRewardPool(t.terms.token);
        uint256 revenue = views.protocolRevenue(t.terms.token);
        vm.startPrank(owner);
        if (revenue > 0) game.withdrawProtocolRevenue(t.terms.token, stranger);
        _notePayout(t.terms.token, stranger, revenue);
        if (_isOpen(t) && _now() < t.terms.endTime && pool > 0 && t.terms.referee == address(0)) {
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
            assertEq(paidIn[tokens[i]], paidOut[tokens[i]] + owed, "paid out or owed");
        }
    }

    function invariant_aTournamentHoldsExactlyWhatItsWinnersCanCollect() public view {
        for (uint256 id = views.tournamentCount(); id > 0; --id) {
            ITournamentViews.Tournament memory t = views.getTournament(id);
            uint256 due;
            for (uint256 a; t.status == ITournamentTypes.TournamentStatus.SETTLED && a < actors.length; ++a) {
                due += views.dueOf(id, actors[a]);
            }
            assertEq(t.uncollected, due);
        }
    }

    function invariant_everyPaymentCameFromAndWentToTheRightWallet() public view {
        address[6] memory accounts = [creator, first, second, third, stranger, parent];
        for (uint256 i; i < accounts.length; ++i) {
            assertEq(TestToken(usdc).balanceOf(accounts[i]), wallets[usdc][accounts[i]]);
            assertEq(TestToken(usdm).balanceOf(accounts[i]), wallets[usdm][accounts[i]]);
        }
    }

    /// Everyone leaves, the weekly pool goes up as a last prize, and the contract holds nothing.
    function afterInvariant() public {
        skip(30 days);
        for (uint256 id = 1; id <= views.tournamentCount(); ++id) {
            if (_isOpen(views.getTournament(id))) game.finalizeTournament(id);
            for (uint256 a; a < actors.length; ++a) {
                _takeDue(a, views.getTournament(id), actors[a]);
            }
        }
        address[2] memory tokens = [usdc, usdm];
        for (uint256 i; i < 2; ++i) {
            _emptyOwnersShare(tokens[i]);
            for (uint256 a; a < actors.length; ++a) {
                _claim(a, tokens[i], actors[a]);
            }
            assertEq(TestToken(tokens[i]).balanceOf(address(game)), 0);
        }
    }

    function _emptyOwnersShare(address token) private {
        ITournamentTypes.Terms memory terms = _terms();
        (terms.token, terms.entryFee, terms.format) = (token, 0, IGames.Format.Replay);
        uint256 id = _create(terms);
        vm.startPrank(owner);
        if (views.protocolRevenue(token) > 0) game.withdrawProtocolRevenue(token, address(0));
        if (views.weeklyRewardPool(token) > 0) game.sponsorFromWeeklyPool(id, views.weeklyRewardPool(token));
        vm.stopPrank();
        _join(id, first);
        _join(id, second);
        _score(id, first, 3);
        _warpPastGrace(id);
        game.collect(_only(id), first);
    }

    function _owed(address token) private view returns (uint256 owed) {
        owed = views.protocolRevenue(token) + views.weeklyRewardPool(token);
        for (uint256 a; a < actors.length; ++a) {
            owed += views.claimable(token, actors[a]);
        }
        for (uint256 id = views.tournamentCount(); id > 0; --id) {
            ITournamentViews.Tournament memory t = views.getTournament(id);
            if (t.terms.token != token) continue;
            owed += t.uncollected;
            if (_isOpen(t)) owed += t.terms.entryFee * t.playerCount + t.sponsorship;
            for (uint256 a; _isRefunding(t) && a < actors.length; ++a) {
                owed += views.getSeat(id, actors[a]).paid;
            }
        }
    }

    function _takeDue(uint256 luck, ITournamentViews.Tournament memory t, address actor) private {
        uint256 amount = views.dueOf(t.id, actor) + views.claimable(t.terms.token, actor);
        _as(luck, stranger, abi.encodeCall(game.collect, (_only(t.id), actor)));
        assertEq(views.claimable(t.terms.token, actor), amount);
    }

    /// Either the actor claims, or whoever may names `stranger`.
    function _claim(uint256 luck, address token, address actor) private {
        uint256 amount = views.claimable(token, actor);
        if (amount == 0) return;
        address payee = isGuest[actor] ? parent : actor;
        IConsents.Consent memory consent =
            _consent(payee, address(game), _payAnother(token, actor, stranger), _now());
        if (luck % 2 == 0) {
            _as(luck, actor, abi.encodeCall(game.claim, (token, address(0), address(0), _noConsent())));
        } else {
            _as(luck, payee, abi.encodeCall(game.claim, (token, actor, stranger, consent)));
        }
        _notePayout(token, luck % 2 == 0 ? payee : stranger, amount);
    }

    function _notePayout(address token, address to, uint256 amount) private {
        wallets[token][to] += amount;
        paidOut[token] += amount;
    }

    /// Leaves the actor with either an allowance or a permit for this amount. A signed call needs the permit.
    function _allow(uint256 luck, address actor, address token, uint256 amount)
        private
        returns (ILedger.Permit memory)
    {
        bool isApproved = luck % 6 == 0;
        vm.prank(actor);
        TestToken(token).approve(address(game), isApproved ? amount : 0);
        return isApproved ? _noPermit() : _permit(actor, token, address(game), amount);
    }

    function _pay(uint256 luck, address actor, address token, uint256 amount, bytes memory call) private {
        if (isGuest[actor] && amount > 0) {
            return _expectFails(
                actor, address(game), call, abi.encodeWithSelector(ILedger.GuestsPayNothing.selector, actor)
            );
        }
        _as(luck, actor, call);
        wallets[token][actor] -= amount;
        paidIn[token] += amount;
    }

    /// Sends a call directly, signed, or signed inside a multicall.
    function _as(uint256 luck, address sender, bytes memory call) private {
        if (luck % 3 == 0) _send(sender, address(game), call);
        else _forward(sender, address(game), luck % 3 == 1 ? call : _batch(call));
    }

    function _pick(uint256 luck) private view returns (ITournamentViews.Tournament memory, address) {
        luck = uint256(keccak256(abi.encode(luck, _now())));
        uint256 count = views.tournamentCount();
        return (views.getTournament(count == 0 ? 0 : 1 + luck % count), actors[(luck >> 128) % actors.length]);
    }

    function _isOpen(ITournamentViews.Tournament memory t) private pure returns (bool) {
        return t.status == ITournamentTypes.TournamentStatus.OPEN;
    }

    function _isRefunding(ITournamentViews.Tournament memory t) private pure returns (bool) {
        return t.status > ITournamentTypes.TournamentStatus.SETTLED;
    }
}
