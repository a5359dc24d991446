// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "../duels/DuelBase.sol";
import {FiatTokens} from "../support/FiatTokens.sol";

/// `payer` has tokens, but no ether and no allowance, and never sends a transaction.
contract PermitsTest is DuelBase {
    address private payer = _account("payer");

    function setUp() public override {
        super.setUp();
        TestToken(usdc).mint(payer, FUNDS);
    }

    function testFuzz_twoSignaturesJoinAndGiveAKey(uint256 fee) public {
        uint256 id = _costing(fee = _amount(fee));
        _forward(payer, address(game), _joining(id, _gamePermit(payer, fee)));
        _assertPaid(address(game), fee);
        _forward(key, address(game), abi.encodeCall(game.startTournamentGame, (id, payer, 1, 0)));
        assertEq(views.getGame(1).player, payer);
    }

    function testFuzz_twoSignaturesSponsor(uint256 amount) public {
        amount = _amount(amount);
        uint256 id = _create(_terms());
        ILedger.Permit memory permit = _gamePermit(payer, amount);
        _forward(payer, address(game), abi.encodeCall(game.sponsorTournament, (id, amount, permit)));
        _assertPaid(address(game), amount);
        assertEq(views.getSeat(id, payer).paid, amount);
    }

    function testFuzz_twoSignaturesCreateADuelAndGiveAKey(uint256 stake) public {
        stake = _amount(stake);
        ILedger.Permit memory permit = _duelPermit(payer, stake);
        _forward(
            payer,
            address(duels),
            abi.encodeCall(duels.createDuel, (usdc, stake, _root(first), second, CLOCK, permit, _newKey()))
        );
        _assertPaid(address(duels), stake);
        _send(
            second, address(duels), abi.encodeCall(duels.joinDuel, (1, _root(second), _noPermit(), _noKey()))
        );
        _forward(key, address(duels), abi.encodeCall(duels.openFire, (1, 0)));
        assertEq(duels.getDuel(1).sides[0].shotCount, 1);
    }

    function testFuzz_twoSignaturesJoinADuelAndGiveAKey(uint256 stake) public {
        stake = _amount(stake);
        _send(
            first,
            address(duels),
            abi.encodeCall(duels.createDuel, (usdc, stake, _root(first), payer, CLOCK, _noPermit(), _noKey()))
        );
        ILedger.Permit memory permit = _duelPermit(payer, stake);
        _forward(payer, address(duels), abi.encodeCall(duels.joinDuel, (1, _root(second), permit, _newKey())));
        _assertPaid(address(duels), stake);
        _send(first, address(duels), abi.encodeCall(duels.openFire, (1, 0)));
        _forward(key, address(duels), _answer(1, second, 0, 0));
        assertEq(duels.getDuel(1).sides[1].shotCount, 1);
    }

    function testFuzz_aPermitIsForExactlyTheAmount(uint256 signedFor) public {
        vm.assume(signedFor != FEE);
        _expectUnpaid(_create(_terms()), _gamePermit(payer, signedFor));
    }

    function test_aPermitIsForOneSpenderAndExpires() public {
        uint256 id = _create(_terms());
        _expectUnpaid(id, _duelPermit(payer, FEE));
        ILedger.Permit memory permit = _gamePermit(payer, FEE);
        vm.warp(permit.deadline + 1);
        _expectUnpaid(id, permit);
        rewind(1);
        _forward(payer, address(game), _joining(id, permit));
        _assertPaid(address(game), FEE);
    }

    function testFuzz_aPermitThatSomeoneSentFirstStillPays(uint256 fee) public {
        uint256 id = _costing(fee = _amount(fee));
        ILedger.Permit memory permit = _gamePermit(payer, fee);
        TestToken(usdc).permit(payer, address(game), fee, permit.deadline, permit.v, permit.r, permit.s);
        _forward(payer, address(game), _joining(id, permit));
        _assertPaid(address(game), fee);
    }

    function test_aPermitPaysOnce() public {
        ILedger.Permit memory permit = _gamePermit(payer, FEE);
        _forward(payer, address(game), _joining(_create(_terms()), permit));
        _expectForwardFails(payer, address(game), _joining(_create(_terms()), permit), _noAllowance());
    }

    function test_aSignedCallCannotLiveOffAnOldAllowance() public {
        uint256 id = _create(_terms());
        ILedger.Permit memory old = _gamePermit(payer, FEE);
        TestToken(usdc).permit(payer, address(game), FEE, old.deadline, old.v, old.r, old.s);
        _expectUnpaid(id, _noPermit());
        _expectUnpaid(id, _gamePermit(first, FEE));
        vm.warp(old.deadline + 1);
        _expectUnpaid(id, old);

        _send(payer, address(game), _joining(id, old));
        _assertPaid(address(game), FEE);
    }

    function test_aPermitAloneMovesNothing() public {
        uint256 id = _create(_terms());
        ILedger.Permit memory permit = _gamePermit(payer, FEE);
        TestToken(usdc).permit(payer, address(game), FEE, permit.deadline, permit.v, permit.r, permit.s);
        _send(stranger, address(game), abi.encodePacked(_joining(id, permit), payer));
        _send(stranger, address(game), abi.encodeCall(game.sponsorTournament, (id, FEE, permit)));

        assertEq(_balance(payer), FUNDS);
        assertEq(_balance(stranger), FUNDS - 2 * FEE);
        assertFalse(views.getSeat(id, payer).joined);
    }

    function test_someoneElsesPermitPaysNothing() public {
        _expectUnpaid(_create(_terms()), _gamePermit(first, FEE));
        assertEq(TestToken(usdc).nonces(first), 0);
    }

    function test_noPermitIsSentToATokenThatIsNotAllowed() public {
        address token = _newToken("ODD", 6);
        bytes memory call = abi.encodeCall(
            duels.createDuel,
            (token, FEE, _root(first), second, CLOCK, _permit(payer, token, address(duels), FEE), _noKey())
        );
        vm.expectCall(token, abi.encodeWithSelector(TestToken(token).permit.selector), 0);
        _expectFails(
            payer, address(duels), call, abi.encodeWithSelector(ILedger.TokenNotAllowed.selector, token)
        );
    }

    function _costing(uint256 fee) private returns (uint256) {
        ITournamentTypes.Terms memory terms = _terms();
        terms.entryFee = fee;
        return _create(terms);
    }

    function _joining(uint256 id, ILedger.Permit memory permit) private view returns (bytes memory) {
        return abi.encodeCall(game.joinTournament, (id, "", permit, _newKey()));
    }

    function _expectUnpaid(uint256 id, ILedger.Permit memory permit) private {
        bytes memory reason = abi.encodeWithSelector(ILedger.PermitNeeded.selector, usdc, FEE);
        _expectForwardFails(payer, address(game), _joining(id, permit), reason);
    }

    function _assertPaid(address spender, uint256 amount) private view {
        assertEq(_balance(payer), FUNDS - amount);
        assertEq(TestToken(usdc).allowance(payer, spender), 0);
    }

    /// How the token refuses to move `FEE`.
    function _noAllowance() internal view virtual returns (bytes memory) {
        return abi.encodeWithSignature("ERC20InsufficientAllowance(address,uint256,uint256)", game, 0, FEE);
    }
}

contract FiatTokenPermitsTest is PermitsTest, FiatTokens {
    function _newUsdc() internal override returns (address) {
        return _newFiatToken();
    }

    function _noAllowance() internal pure override returns (bytes memory) {
        return abi.encodeWithSignature("Error(string)", "ERC20: transfer amount exceeds allowance");
    }
}
