// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Errors} from "@openzeppelin/contracts/utils/Errors.sol";
import {CommonBase} from "forge-std/Base.sol";
import {TestToken} from "../../script/TestToken.sol";
import {IFuel} from "../../src/interfaces/IFuel.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {FuelBase} from "./FuelBase.sol";

/// A free tournament with a prize of 10 USDC, whose organiser has prepaid 10 CELO.
contract FuelTanksTest is FuelBase {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        ITournamentTypes.Terms memory terms = _laterTerms();
        terms.entryFee = 0;
        ILedger.Permit memory permit = _gamePermit(creator, FEE + TEN_CELO);
        _forward(
            creator,
            address(game),
            abi.encodeCall(game.createTournament, (terms, false, FEE, _prepayment(TEN_CELO), permit))
        );
        id = 1;
    }

    function test_onePermitPaysThePrizeAndTheTank_whoseFuelIsNotForSale() public {
        assertEq(_balance(creator), FUNDS - FEE - TEN_CELO);
        assertEq(views.getTournament(id).prizePool, FEE);
        assertEq(fuel.stock(), STOCK - 10 ether);
        assertEq(fuel.owed(usdc), TEN_CELO);
        _expectFails(
            owner,
            address(fuel),
            abi.encodeCall(fuel.withdraw, (address(0), owner, STOCK)),
            abi.encodeWithSelector(IFuel.NotSpare.selector, STOCK, STOCK - 10 ether)
        );
    }

    function test_eitherRelayerIsRepaidAtLeastItsGas() public {
        vm.txGasPrice(200 gwei);
        address[2] memory relayers = [sponsor, sealer];
        for (uint256 i; i < 2; ++i) {
            bytes memory call = _carrying([first, second][i]);
            vm.deal(relayers[i], 1);
            _send(relayers[i], address(fuel), call);
            uint256 gas = vm.lastCallGas().gasTotalUsed + 21_000 + 4 * call.length;
            assertGe(relayers[i].balance, gas * 200 gwei);
            assertLe(relayers[i].balance, (gas + 50_000) * 200 gwei);
        }
        assertEq(views.getTournament(id).playerCount, 2);
        assertEq(fuel.getTank(id).holding.fuel, 10 ether + 2 - sponsor.balance - sealer.balance);
        assertEq(fuel.stock(), STOCK - 10 ether);
    }

    function test_aTankRepaysNoMoreThanItHolds_andTheCallStillWorks() public {
        vm.txGasPrice(1 ether);
        _send(sponsor, address(fuel), _carrying(first));
        _send(sponsor, address(fuel), _carrying(second));
        assertEq(sponsor.balance, 10 ether);
        assertEq(fuel.owed(usdc), 0);
        assertEq(views.getTournament(id).playerCount, 2);
    }

    function test_nobodyElseCarries_noTokenIsCalled_andAFailureRepaysNothing() public {
        bytes memory refusal = abi.encodeWithSelector(IFuel.NotTheRelayer.selector, id, first);
        _expectFails(first, address(fuel), _carrying(first), refusal);
        bytes memory theft = abi.encodeCall(TestToken(usdc).transfer, (sponsor, TEN_CELO));
        refusal = abi.encodeWithSelector(IFuel.NotCarried.selector, usdc);
        _expectFails(sponsor, address(fuel), abi.encodeCall(fuel.carry, (id, usdc, theft)), refusal);
        _join(id, first);
        _expectFails(
            sponsor, address(fuel), _carrying(first), abi.encodeWithSelector(Errors.FailedCall.selector)
        );
    }

    function test_onlyTheOrganiserAddsToIt_andOnlyThroughTheGame() public {
        bytes memory call = abi.encodeCall(game.prepayTournament, (id, _prepayment(TEN_CELO), _noPermit()));
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.NotCreator.selector, id, creator);
        _expectFails(first, address(game), call, refusal);
        refusal = abi.encodeWithSelector(IFuel.NotSeller.selector, first);
        _expectFails(
            first, address(fuel), abi.encodeCall(fuel.fillTank, (id, first, usdc, _prepayment(1))), refusal
        );

        TestToken token = TestToken(usdc);
        _send(creator, usdc, abi.encodeCall(token.approve, (address(game), TEN_CELO)));
        vm.expectEmit(address(fuel));
        emit IFuel.TankFilled(id, 10 ether, TEN_CELO);
        _send(creator, address(game), call);
        assertEq(fuel.getTank(id).holding.fuel, 20 ether);
    }

    function test_anyoneReturnsWhatIsLeft_anHourAfterTheEnd() public {
        vm.txGasPrice(200 gwei);
        _send(sponsor, address(fuel), _carrying(first));
        uint256 left = 10 ether - sponsor.balance;
        vm.warp(views.getTournament(id).terms.endTime + 1 hours);
        vm.expectRevert(abi.encodeWithSelector(IFuel.TankInUse.selector, id));
        fuel.closeTank(id);

        skip(1);
        directory.setPrice(0);
        fuel.closeTank(id);
        assertApproxEqAbs(_balance(creator), FUNDS - FEE - TEN_CELO + TEN_CELO * left / 10 ether, 1);
        assertEq(fuel.stock(), STOCK - sponsor.balance);
        assertEq(fuel.owed(usdc), 0);
        vm.expectRevert(abi.encodeWithSelector(IFuel.NothingInTank.selector, id));
        fuel.closeTank(id);
    }

    function test_allOfItComesBackAtOnceIfTheTournamentIsCancelled() public {
        _send(creator, address(game), abi.encodeCall(game.cancelTournament, (id)));
        vm.expectEmit(address(fuel));
        emit IFuel.TankClosed(id, 10 ether, TEN_CELO);
        fuel.closeTank(id);
        assertEq(_balance(creator), FUNDS - FEE);
        assertEq(fuel.available(), 5000 ether);
    }

    function test_theOwnerCannotReachATankThroughCelosOwnToken() public {
        vm.deal(address(fuel), 20 ether);
        address celo = address(new CeloToken());
        _send(owner, address(fuel), abi.encodeCall(fuel.withdraw, (celo, parent, 10 ether)));
        assertEq(parent.balance, 10 ether);
        bytes memory refusal = abi.encodeWithSelector(IFuel.NotSpare.selector, 1, 0);
        _expectFails(owner, address(fuel), abi.encodeCall(fuel.withdraw, (celo, parent, 1)), refusal);
    }

    function _carrying(address player) private view returns (bytes memory) {
        bytes memory execution =
            abi.encodeCall(forwarder.execute, (_request(player, address(game), _joining(id, _noKey()))));
        return abi.encodeCall(fuel.carry, (id, address(forwarder), execution));
    }
}

/// As on Celo, where a transfer of this token moves the coin itself.
contract CeloToken is CommonBase {
    function transfer(address to, uint256 amount) external returns (bool) {
        vm.deal(msg.sender, msg.sender.balance - amount);
        vm.deal(to, to.balance + amount);
        return true;
    }

    function balanceOf(address account) external view returns (uint256) {
        return account.balance;
    }
}
