// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IFuel} from "../../src/interfaces/IFuel.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// CELO costs 10 cents, so with the margin 10 CELO cost 1.05 USDC.
abstract contract FuelBase is DuelBase {
    uint256 internal constant STOCK = 10_000 ether;
    uint256 internal constant TEN_CELO = 1.05e6;

    address internal sponsor = _account("sponsor");
    address internal sealer = _account("sealer");

    function setUp() public virtual override {
        super.setUp();
        vm.deal(address(fuel), STOCK);
    }

    function _order(uint256 payment, uint256 repayment) internal view returns (IFuel.Order memory order) {
        (order.payment, order.sponsor) = (SafeCast.toUint128(payment), sponsor);
        order.repayment = SafeCast.toUint96(repayment);
    }

    function _fuelled(uint256 payment, uint256 repayment)
        internal
        view
        returns (IPlayKeys.NewKey memory newKey)
    {
        newKey = _newKey();
        newKey.fuel = _order(payment, repayment);
    }

    function _prepayment(uint256 payment) internal view returns (IFuel.Prepayment memory) {
        return IFuel.Prepayment({order: _order(payment, 0), sealer: sealer});
    }

    function _joining(uint256 id, IPlayKeys.NewKey memory newKey) internal view returns (bytes memory) {
        return abi.encodeCall(game.joinTournament, (id, "", _noPermit(), newKey));
    }

    function _fuelling(uint256 id, IPlayKeys.NewKey memory newKey) internal view returns (bytes memory) {
        return abi.encodeCall(game.fuelKey, (id, _noPermit(), newKey));
    }

    function _sellBack(uint256 id, address player, uint256 amount) internal {
        vm.prank(key);
        fuel.sellBack{value: amount}(_scope(address(game), id), player);
    }
}
