// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {IFuel, IFuelErrors} from "../../src/interfaces/IFuel.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {FuelBase} from "./FuelBase.sol";

contract FuelSeatsTest is FuelBase {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        id = _create(_terms());
    }

    function test_twoSignaturesJoinFuelAKeyAndRepayTheSponsor() public {
        address payer = _account("payer");
        TestToken(usdc).mint(payer, FEE + TEN_CELO);
        ILedger.Permit memory permit = _gamePermit(payer, FEE + TEN_CELO);
        bytes memory call = abi.encodeCall(game.joinTournament, (id, "", permit, _fuelled(TEN_CELO, 1 ether)));
        vm.expectEmit(address(fuel));
        emit IFuel.FuelSold(_scope(address(game), id), payer, key, 9 ether, 0.945e6);
        vm.expectEmit(address(fuel));
        emit IFuel.FeeRepaid(_scope(address(game), id), payer, sponsor, 1 ether);
        _forward(payer, address(game), call);

        assertEq(key.balance, 9 ether);
        assertEq(sponsor.balance, 1 ether);
        assertEq(_balance(payer), 0);
        assertEq(_balance(address(game)), FEE);
        assertEq(fuel.owed(usdc), 0.945e6);
        assertTrue(keys.canPlayFor(payer, key, _scope(address(game), id)));
    }

    function test_aDollarBuysTheSameInATokenOfEighteenDecimals() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.token = usdm;
        assertEq(fuel.priceOf(usdm, 10 ether), 1.05 ether);
        assertEq(fuel.priceOf(usdc, 10 ether + 1), TEN_CELO + 1);
        _send(first, address(game), _joining(_create(terms), _fuelled(1.05 ether, 0)));
        assertEq(key.balance, 10 ether);
    }

    function test_bothSidesOfADuelBuy_andAKeyIsFuelledLater() public {
        IPlayKeys.NewKey memory newKey = _fuelled(TEN_CELO, 0);
        vm.prank(first);
        uint256 duel = duels.createDuel(usdc, FEE, _root(first), second, CLOCK, _noPermit(), newKey);
        bytes memory later = abi.encodeCall(duels.fuelKey, (duel, _noPermit(), newKey));
        _expectFails(
            second, address(duels), later, abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, duel, second)
        );
        _send(
            second, address(duels), abi.encodeCall(duels.joinDuel, (duel, _root(second), _noPermit(), newKey))
        );
        _send(second, address(duels), later);

        assertEq(fuel.holdingOf(_scope(address(duels), duel), first).fuel, 10 ether);
        assertEq(fuel.holdingOf(_scope(address(duels), duel), second).fuel, 20 ether);
        assertEq(_balance(address(duels)), 2 * FEE);
    }

    function test_onlyAnEntrantFuelsAKey_evenInAPauseAndAfterADelisting() public {
        _join(id, first);
        _send(guardian, address(game), abi.encodeCall(game.pause, ()));
        _send(owner, address(game), abi.encodeCall(game.setTokenAllowed, (usdc, false)));
        bytes memory call = _fuelling(id, _fuelled(TEN_CELO, 0));
        _expectFails(
            second,
            address(game),
            call,
            abi.encodeWithSelector(ITournamentTypes.NotJoined.selector, id, second)
        );
        _send(first, address(game), call);
        assertEq(key.balance, 10 ether);
    }

    function test_aGuestBuysNone() public {
        _join(id, first);
        _adopt(first, parent);
        bytes memory refusal = abi.encodeWithSelector(ILedger.GuestsPayNothing.selector, first);
        _expectFails(first, address(game), _fuelling(id, _fuelled(TEN_CELO, 0)), refusal);
    }

    function test_withNoRateNoMoneyMoves() public {
        bytes memory refusal = abi.encodeWithSelector(IFuelErrors.NoRate.selector, usdc);
        directory.setPrice(0);
        _expectRefused(_fuelled(TEN_CELO, 0), refusal);
        directory.setPrice(0.1 ether);
        // A directory that answers with zeros.
        vm.etch(address(directory), hex"60405ff3");
        _expectRefused(_fuelled(TEN_CELO, 0), refusal);
        _send(owner, address(fuel), abi.encodeCall(fuel.setCurrency, (usdc, address(0))));
        _expectRefused(_fuelled(TEN_CELO, 0), refusal);
    }

    function test_withTooLittleStockNoMoneyMoves() public {
        vm.deal(address(fuel), 10 ether - 1);
        _expectRefused(
            _fuelled(TEN_CELO, 1 ether),
            abi.encodeWithSelector(IFuelErrors.OutOfFuel.selector, 10 ether, 10 ether - 1)
        );
    }

    function test_aPriceThatHasRisenIsRefused() public {
        IPlayKeys.NewKey memory newKey = _fuelled(TEN_CELO, 1 ether);
        newKey.fuel.leastFuel = 9 ether;
        directory.setPrice(0.2 ether);
        _expectRefused(newKey, abi.encodeWithSelector(IFuelErrors.FuelPriceRose.selector, 5 ether, 10 ether));
        directory.setPrice(0.1 ether);
        _send(first, address(game), _joining(id, newKey));
    }

    function test_fuelIsNeverSentToNobody() public {
        IPlayKeys.NewKey memory newKey = _fuelled(TEN_CELO, 1 ether);
        newKey.fuel.sponsor = address(0);
        _expectRefused(newKey, abi.encodeWithSelector(IFuel.NotSent.selector, address(0)));
        (newKey = _fuelled(TEN_CELO, 0)).key = address(0);
        _expectRefused(newKey, abi.encodeWithSelector(IFuel.NotSent.selector, address(0)));
    }

    function test_aKeyWithCodeCannotBurnItsRelayersGas() public {
        // It loops for ever.
        vm.etch(key, hex"5b5f56");
        uint256 before = gasleft();
        _expectRefused(_fuelled(TEN_CELO, 0), abi.encodeWithSelector(IFuel.NotSent.selector, key));
        assertLt(before - gasleft(), 1_000_000);
    }

    function test_noneIsSoldOnceAContestIsClosed() public {
        _join(id, first);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        vm.expectPartialRevert(ITournamentTypes.TournamentNotOpen.selector);
        vm.prank(first);
        game.fuelKey(id, _noPermit(), _fuelled(TEN_CELO, 0));

        uint256 duel = _challenge(second);
        vm.startPrank(first);
        duels.cancelDuel(duel);
        vm.expectPartialRevert(IBlokzDuel.WrongDuelStatus.selector);
        duels.fuelKey(duel, _noPermit(), _fuelled(TEN_CELO, 0));
    }

    function test_aTopUpRenewsTheTimeToSellBack_butDustDoesNot() public {
        _send(first, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        _send(second, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        skip(5 weeks);
        _send(first, address(game), _fuelling(id, _fuelled(TEN_CELO / 4 - 1, 0)));
        _send(second, address(game), _fuelling(id, _fuelled(TEN_CELO / 4, 0)));
        skip(5 weeks);
        assertEq(fuel.holdingOf(_scope(address(game), id), first).fuel, 0);
        assertEq(fuel.owed(usdc), TEN_CELO * 5 / 4);
    }

    function test_aSeatHasACap_whicheverKeysItNames() public {
        _send(first, address(game), _joining(id, _fuelled(10 * TEN_CELO, 0)));
        IPlayKeys.NewKey memory newKey = _fuelled(TEN_CELO, 0);
        newKey.key = stranger;
        bytes memory refusal =
            abi.encodeWithSelector(IFuelErrors.SeatCapReached.selector, 110 ether, 100 ether);
        _expectFails(first, address(game), _fuelling(id, newKey), refusal);
    }

    function test_aRepaymentCannotGoRoundTheSeatsCap() public {
        bytes memory refusal =
            abi.encodeWithSelector(IFuelErrors.SeatCapReached.selector, 110 ether, 100 ether);
        _expectRefused(_fuelled(12 * TEN_CELO, 110 ether), refusal);
    }

    function test_aDayHasACap_whichSellingBackFrees() public {
        _send(
            owner, address(fuel), abi.encodeCall(fuel.setCaps, (IFuel.Caps({seat: 100 ether, day: 15 ether})))
        );
        _send(second, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        _expectRefused(
            _fuelled(TEN_CELO, 0), abi.encodeWithSelector(IFuelErrors.OutOfFuel.selector, 10 ether, 5 ether)
        );
        _sellBack(id, second, 4 ether);
        assertEq(fuel.available(), 9 ether);
        skip(1 days);
        assertEq(fuel.available(), 15 ether);
    }

    function testFuzz_whatIsLeftComesBackAtThePricePaid_whateverTheRateIsNow(uint64 price) public {
        _send(first, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        directory.setPrice(price);
        vm.expectEmit(address(fuel));
        emit IFuel.FuelBoughtBack(_scope(address(game), id), first, 4 ether, 0.42e6);
        _sellBack(id, first, 4 ether);
        assertEq(_balance(first), FUNDS - FEE - 0.63e6);
        assertEq(fuel.stock(), STOCK - 6 ether);
    }

    function test_moreThanWasBoughtGoesOnToThePlayerAsCelo() public {
        _send(first, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        vm.deal(key, 13 ether);
        _sellBack(id, first, 12 ether);
        _sellBack(id, second, 1 ether);
        assertEq(_balance(first), FUNDS - FEE);
        assertEq(first.balance, 2 ether);
        assertEq(second.balance, 1 ether);
        assertEq(_balance(second), FUNDS);
    }

    function test_afterEightWholeWeeksThePlayerGetsTheCelo_andTheOwnerTheTokens() public {
        _send(first, address(game), _joining(id, _fuelled(TEN_CELO, 0)));
        bytes memory withdrawal = abi.encodeCall(fuel.withdraw, (usdc, parent, 0.945e6));
        vm.warp((_now() / 1 weeks + 9) * uint256(1 weeks) - 1);
        _sellBack(id, first, 1 ether);
        _expectFails(
            owner, address(fuel), withdrawal, abi.encodeWithSelector(IFuel.NotSpare.selector, 0.945e6, 0)
        );

        skip(1);
        _send(owner, address(fuel), withdrawal);
        _sellBack(id, first, 9 ether);
        assertEq(first.balance, 9 ether);
        assertEq(_balance(parent), 0.945e6);

        _send(first, address(game), _fuelling(id, _fuelled(TEN_CELO, 0)));
        assertEq(fuel.owed(usdc), TEN_CELO);
    }

    function test_onlyTheTwoContractsSell_andOnlyTheGamesOwnerRules() public {
        bytes memory sale = abi.encodeCall(fuel.sell, (id, first, key, usdc, _order(TEN_CELO, 0)));
        _expectFails(first, address(fuel), sale, abi.encodeWithSelector(IFuel.NotSeller.selector, first));
        bytes[3] memory calls = [
            abi.encodeCall(fuel.withdraw, (address(0), guardian, 1)),
            abi.encodeCall(fuel.setCurrency, (usdc, usdm)),
            abi.encodeCall(fuel.setCaps, (IFuel.Caps({seat: 1, day: 1})))
        ];
        for (uint256 i; i < calls.length; ++i) {
            bytes memory refusal = abi.encodeWithSelector(IFuel.NotFuelOwner.selector, guardian);
            _expectFails(guardian, address(fuel), calls[i], refusal);
            _send(owner, address(fuel), calls[i]);
        }
        assertEq(guardian.balance, 1);
    }

    function _expectRefused(IPlayKeys.NewKey memory newKey, bytes memory reason) private {
        _expectFails(first, address(game), _joining(id, newKey), reason);
    }
}
