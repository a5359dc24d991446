// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// The four calls that give something away. Each test tries all of them, alone and inside a multicall.
contract ConsentsTest is DuelBase {
    enum Action {
        PayAnother,
        Resign,
        StrikeScore,
        ReplaceGate
    }

    uint256 private duel;
    uint256 private refereed;
    uint256 private gated;

    Action private action;
    bool private isBatched;
    address private signer;
    address private target;
    bytes private message;

    modifier everyAction() {
        for (uint256 round; round < 8; ++round) {
            uint256 snapshot = vm.snapshotState();
            _choose(Action(round / 2), round % 2 == 1);
            _;
            vm.revertToStateAndDelete(snapshot);
        }
    }

    /// `first` is owed 15, is in a duel, and has a score under review.
    function setUp() public override {
        super.setUp();
        _settled();
        refereed = _create(_refereedTerms());
        _playThree(refereed, [uint32(5), 4, 3]);
        _warpPastGrace(refereed);
        duel = _opened(0);
        ITournamentTypes.Terms memory terms = _terms();
        terms.inviteSigner = key;
        gated = _create(terms);
    }

    function test_aDirectTransactionNeedsNone() public everyAction {
        _send(signer, target, _call(_noConsent()));
        assertTrue(_isDone());
    }

    function test_aSignedCallWorksWithOneThatEndsNow() public everyAction {
        _expectDone(_consent(signer, target, message, _now()));
    }

    function test_aSignedCallWorksWithOneThatEndsInAnHour() public everyAction {
        _expectDone(_consent(signer, target, message, _now() + 1 hours));
    }

    function test_oneThatIsMissingOrGarbledIsRefused() public everyAction {
        IConsents.Consent memory consent;
        _expectRefused(consent);
        consent.deadline = _now();
        _expectRefused(consent);
    }

    function test_oneThatHasExpiredIsRefused_evenWithANewDeadline() public everyAction {
        IConsents.Consent memory consent = _consent(signer, target, message, _now() - 1);
        _expectRefused(consent);
        consent.deadline = _now();
        _expectRefused(consent);
    }

    function test_oneThatLastsOverAnHourIsRefused() public everyAction {
        _expectRefused(_consent(signer, target, message, _now() + 1 hours + 1));
        _expectRefused(_consent(signer, target, message, type(uint256).max));
    }

    function test_anotherSignersIsRefused() public everyAction {
        _expectRefused(_consent(stranger, target, message, _now()));
    }

    function test_oneForAnotherContractOrChainIsRefused() public everyAction {
        address other = target == address(game) ? address(duels) : address(game);
        _expectRefused(_consent(signer, other, message, _now()));
        vm.chainId(42_220);
        IConsents.Consent memory consent = _consent(signer, target, message, _now());
        vm.chainId(31_337);
        _expectRefused(consent);
    }

    function test_oneForOtherArgumentsOrAnotherActionIsRefused() public everyAction {
        bytes[9] memory others = [
            _payAnother(usdm, first, parent),
            _payAnother(usdc, second, parent),
            _payAnother(usdc, first, stranger),
            _resignation(duel + 1),
            _striking(refereed + 1, first, "Why"),
            _striking(refereed, second, "Why"),
            _striking(refereed, first, "Another reason"),
            _gateReplacement(gated + 1, stranger),
            _gateReplacement(gated, parent)
        ];
        for (uint256 i; i < others.length; ++i) {
            _expectRefused(_consent(signer, target, others[i], _now()));
        }
    }

    function test_aSignedClaimThatPaysItsOwnerNeedsNone() public {
        _forward(first, address(game), abi.encodeCall(game.claim, (usdc, first, first, _noConsent())));
        assertEq(_balance(first), FUNDS - 2 * FEE + 15e6);
    }

    function test_aParentsSignedClaimToAnotherAddressNeedsTheParentsOwn() public {
        _adopt(first, second);
        _choose(Action.PayAnother, false);
        signer = second;
        _expectRefused(_consent(first, target, message, _now()));
        _expectDone(_consent(second, target, message, _now()));
    }

    function _choose(Action next, bool isInMulticall) private {
        (action, isBatched) = (next, isInMulticall);
        signer = [first, first, referee, creator][uint256(next)];
        target = next == Action.Resign ? address(duels) : address(game);
        if (next == Action.PayAnother) message = _payAnother(usdc, first, parent);
        else if (next == Action.Resign) message = _resignation(duel);
        else if (next == Action.StrikeScore) message = _striking(refereed, first, "Why");
        else message = _gateReplacement(gated, stranger);
    }

    function _call(IConsents.Consent memory consent) private view returns (bytes memory call) {
        if (action == Action.PayAnother) {
            call = abi.encodeCall(game.claim, (usdc, first, parent, consent));
        } else if (action == Action.Resign) {
            call = abi.encodeCall(duels.resign, (duel, consent));
        } else if (action == Action.StrikeScore) {
            call = abi.encodeCall(game.strikeScore, (refereed, first, "Why", consent));
        } else {
            call = abi.encodeCall(game.replaceInviteSigner, (gated, stranger, consent));
        }
        if (isBatched) call = _batch(call);
    }

    function _isDone() private view returns (bool) {
        if (action == Action.PayAnother) return _balance(parent) == 15e6;
        if (action == Action.Resign) return duels.getDuel(duel).ending == IBlokzDuel.Ending.Resigned;
        if (action == Action.StrikeScore) return views.tournamentScores(refereed, first) == 0;
        return views.getTournament(gated).terms.inviteSigner == stranger;
    }

    function _expectDone(IConsents.Consent memory consent) private {
        assertFalse(_isDone());
        _forward(signer, target, _call(consent));
        assertTrue(_isDone());
    }

    function _expectRefused(IConsents.Consent memory consent) private {
        _expectForwardFails(
            signer, target, _call(consent), abi.encodeWithSelector(IConsents.NoConsent.selector, signer)
        );
    }
}
