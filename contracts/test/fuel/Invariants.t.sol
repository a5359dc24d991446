// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IFuel} from "../../src/interfaces/IFuel.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {FuelBase} from "./FuelBase.sol";

/// Three players buy, burn and sell back, and an organiser keeps a tank. The rate moves, is left stale or
/// disappears, the price of gas doubles and halves, and the owner takes all that it can.
contract FuelInvariants is FuelBase {
    struct Seat {
        /// What its key holds.
        uint256 left;
        /// Of all that the player has paid, and all that has come back, in tokens.
        uint256 paid;
        uint256 refunded;
        /// The dearest rate at which it has bought.
        uint256 dearest;
    }

    uint256 private constant DAY_CAP = 150 ether;

    address[3] private players;
    mapping(address player => Seat) private seats;
    mapping(uint256 day => uint256) private sold;
    mapping(uint256 day => uint256) private returned;
    uint256 private id;
    uint256 private tankId;
    uint256 private gasPrice = 200 gwei;

    function setUp() public override {
        super.setUp();
        players = [first, second, third];
        _playThree(id = _create(_terms()), [uint32(0), 0, 0]);
        _send(
            owner,
            address(fuel),
            abi.encodeCall(fuel.setCaps, (IFuel.Caps({seat: 100 ether, day: 150 ether})))
        );
        vm.deal(address(fuel), 300 ether);
        this.buy(1, TEN_CELO);

        bytes4[] memory selectors = new bytes4[](10);
        (selectors[0], selectors[1], selectors[2]) =
        (this.buy.selector, this.buy.selector, this.burn.selector);
        (selectors[3], selectors[4]) = (this.sellBack.selector, this.moveMarkets.selector);
        (selectors[5], selectors[6]) = (this.wait.selector, this.takeOrStock.selector);
        (selectors[7], selectors[8], selectors[9]) =
        (this.prepay.selector, this.carry.selector, this.close.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    /// An order works exactly when there is a rate, and it fits the stock and both caps.
    function buy(uint8 luck, uint256 payment) external {
        (address player, uint256 price) = (players[luck % 3], directory.price());
        payment = bound(payment, 0.5e6, 6e6);
        (uint256 bought, uint256 repayment) = (_celoFor(payment), luck % 2 * gasPrice * 500_000);
        bool isAllowed = bought > repayment && bought <= fuel.available()
            && fuel.holdingOf(_scope(address(game), id), player).fuel + bought - repayment <= 100 ether;
        (bytes memory call, uint256 before) = (_fuelling(id, _fuelled(payment, repayment)), _balance(player));
        vm.prank(player);
        (bool worked,) = address(game).call(call);
        assertEq(worked, isAllowed);
        assertEq(_balance(player), worked ? before - payment : before);
        if (!worked) return;

        Seat storage seat = seats[player];
        (seat.left, seat.paid) = (seat.left + bought - repayment, seat.paid + payment);
        seat.dearest = Math.max(seat.dearest, price);
        sold[_now() / 1 days] += bought;
    }

    function burn(uint8 luck) external {
        Seat storage seat = seats[players[luck % 3]];
        uint256 fee = Math.min(seat.left, gasPrice * 100_000 * luck);
        seat.left -= fee;
        vm.deal(key, key.balance - fee);
    }

    function sellBack(uint8 luck) external {
        address player = players[luck % 3];
        _return(player, seats[player].left / (1 + luck % 2));
    }

    function moveMarkets(uint8 luck) external {
        directory.setPrice(
            [0, 0.04 ether, 0.1 ether, 0.1 ether, 0.123456789 ether, uint256(0.5 ether)][luck % 6]
        );
        gasPrice = gasPrice == 200 gwei ? 400 gwei : 200 gwei;
    }

    function wait(uint8 luck) external {
        skip([1 hours, 1 days, uint256(5 weeks)][luck % 3]);
    }

    function takeOrStock(uint8 luck) external {
        bytes memory call =
            abi.encodeCall(fuel.withdraw, (usdc, parent, _balance(address(fuel)) - fuel.owed(usdc)));
        _send(owner, address(fuel), call);
        if (luck % 4 > 0) return vm.deal(address(fuel), address(fuel).balance + 100 ether);
        _send(owner, address(fuel), abi.encodeCall(fuel.withdraw, (address(0), parent, fuel.stock())));
    }

    function prepay() external {
        uint256 bought = _celoFor(1e6);
        if (tankId != 0 || bought == 0 || bought > fuel.available()) return;
        _send(
            creator,
            address(game),
            abi.encodeCall(game.createTournament, (_terms(), false, 0, _prepayment(1e6), _noPermit()))
        );
        tankId = views.tournamentCount();
        sold[_now() / 1 days] += bought;
    }

    function carry() external {
        if (tankId == 0) return;
        vm.txGasPrice(gasPrice * 50);
        bytes memory call = abi.encodeCall(arena.getSchedule, (tankId));
        _send(sealer, address(fuel), abi.encodeCall(fuel.carry, (tankId, address(arena), call)));
        // Or forge would credit unused gas at that price to whichever account it sends the next step from.
        vm.txGasPrice(0);
    }

    function close() public {
        ITournamentTypes.Terms memory terms = views.getTournament(tankId).terms;
        if (tankId == 0 || _now() <= terms.endTime + 1 hours) return;
        (IFuel.Holding memory holding, uint256 before) = (fuel.getTank(tankId).holding, _balance(creator));
        if (holding.fuel > 0) fuel.closeTank(tankId);
        assertEq(_balance(creator), before + holding.paid);
        returned[_now() / 1 days] += holding.fuel;
        tankId = 0;
    }

    function invariant_itHoldsAllThatCanBeAskedBack_andKeepsToItsCaps() public view {
        IFuel.Holding memory tank = fuel.getTank(tankId).holding;
        uint256 owed = tank.paid;
        for (uint256 i; i < players.length; ++i) {
            IFuel.Holding memory holding = fuel.holdingOf(_scope(address(game), id), players[i]);
            owed += holding.paid;
            assertLe(holding.fuel, 100 ether);
            assertLe(seats[players[i]].refunded, seats[players[i]].paid);
        }
        assertEq(fuel.owed(usdc), owed);
        assertGe(_balance(address(fuel)), owed);
        assertEq(address(fuel).balance, fuel.stock() + tank.fuel);
        assertLe(sold[_now() / 1 days], DAY_CAP + returned[_now() / 1 days]);
    }

    /// With no rate and no stock, everyone still gets back what they have left.
    function afterInvariant() public {
        directory.setPrice(0);
        _send(owner, address(fuel), abi.encodeCall(fuel.withdraw, (address(0), parent, fuel.stock())));
        for (uint256 i; i < players.length; ++i) {
            _return(players[i], seats[players[i]].left);
        }
        skip(1 days);
        close();
        assertEq(key.balance, 0);
    }

    /// Each wei comes back either as itself, or as tokens at no more than the seat ever paid for one.
    function _return(address player, uint256 amount) private {
        IFuel.Holding memory holding = fuel.holdingOf(_scope(address(game), id), player);
        (uint256 tokens, uint256 celo) = (_balance(player), player.balance);
        _sellBack(id, player, amount);
        (uint256 taken, uint256 refund) = (amount - (player.balance - celo), _balance(player) - tokens);
        assertEq(taken, Math.min(amount, holding.fuel));
        assertEq(refund, taken == 0 ? 0 : holding.paid * taken / holding.fuel);
        assertLe(refund, taken * seats[player].dearest * 105 / 1e32 + 10);

        seats[player].left -= amount;
        seats[player].refunded += refund;
        returned[_now() / 1 days] += taken;
    }

    function _celoFor(uint256 payment) private view returns (uint256) {
        return directory.price() == 0 ? 0 : payment * 1e32 / (directory.price() * 105);
    }
}
