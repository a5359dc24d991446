// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20, SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IArena} from "../interfaces/IArena.sol";
import {IFeeCurrencyDirectory, IFuel} from "../interfaces/IFuel.sol";
import {FuelStock} from "./FuelStock.sol";
import {FuelTanks} from "./FuelTanks.sol";

/// @notice `IFuel` is its documentation. This file has the seats' fuel, and the owner's way to what is spare.
contract Fuel is FuelTanks {
    using SafeERC20 for IERC20;

    struct Setup {
        address game;
        address duels;
        address forwarder;
        IArena arena;
        IFeeCurrencyDirectory directory;
        address[] tokens;
        /// @dev One for each token.
        address[] currencies;
    }

    /// @dev Longer than a play key lives. Without an end, the tokens paid for fuel that was burnt would stay owed.
    uint256 private constant WEEKS_TO_SELL_BACK = 8;

    address public immutable DUELS;

    mapping(bytes32 scope => mapping(address player => Purchase)) private _purchases;
    /// @dev By the week of the purchase, so that a debt lapses with no transaction.
    mapping(address token => mapping(uint256 week => uint256)) private _owedToSeats;

    constructor(Setup memory setup)
        FuelStock(setup.game, setup.directory)
        FuelTanks(setup.forwarder, setup.arena)
    {
        DUELS = setup.duels;
        for (uint256 i; i < setup.tokens.length; ++i) {
            _setCurrency(setup.tokens[i], setup.currencies[i]);
        }
    }

    /// @inheritdoc IFuel
    function sell(uint256 id, address player, address key, address token, Order calldata order) external {
        require(msg.sender == GAME || msg.sender == DUELS, NotSeller(msg.sender));
        bytes32 scope = keccak256(abi.encode(msg.sender, id));
        Purchase storage purchase = _purchases[scope][player];
        if (_hasLapsed(purchase)) delete purchase.holding;
        _owedToSeats[token][purchase.week] -= purchase.holding.paid;
        (uint256 fuel, uint256 paid) = _buy(purchase.holding, token, order);
        require(purchase.holding.fuel <= caps().seat, SeatCapReached(purchase.holding.fuel, caps().seat));

        purchase.token = token;
        if (fuel * 5 >= purchase.holding.fuel) purchase.week = _thisWeek();
        _owedToSeats[token][purchase.week] += purchase.holding.paid;
        emit FuelSold(scope, player, key, fuel, paid);

        _send(key, fuel);
        _repay(scope, player, order.sponsor, order.repayment);
    }

    /// @inheritdoc IFuel
    function sellBack(bytes32 scope, address player) external payable {
        Purchase storage purchase = _purchases[scope][player];
        uint256 fuel = Math.min(msg.value, holdingOf(scope, player).fuel);
        uint256 refund = _take(purchase.holding, fuel);

        _owedToSeats[purchase.token][purchase.week] -= refund;
        _restock(fuel);
        emit FuelBoughtBack(scope, player, fuel, refund);

        if (refund > 0) IERC20(purchase.token).safeTransfer(player, refund);
        if (msg.value > fuel) Address.sendValue(payable(player), msg.value - fuel);
    }

    /// @inheritdoc IFuel
    function withdraw(address token, address to, uint256 amount) external onlyOwner {
        uint256 spare = token == address(0) ? stock() : IERC20(token).balanceOf(address(this)) - owed(token);
        require(to != address(0), NotSent(to));
        require(amount <= spare, NotSpare(amount, spare));
        emit Withdrawn(token, to, amount);

        if (token == address(0)) Address.sendValue(payable(to), amount);
        else IERC20(token).safeTransfer(to, amount);
        // On Celo, CELO is a token too.
        require(address(this).balance >= _inTanks, NotSpare(amount, 0));
    }

    /// @inheritdoc IFuel
    function owed(address token) public view returns (uint256 amount) {
        amount = _owedToTanks[token];
        for (uint256 age; age <= WEEKS_TO_SELL_BACK; ++age) {
            amount += _owedToSeats[token][_thisWeek() - age];
        }
    }

    /// @inheritdoc IFuel
    function holdingOf(bytes32 scope, address player) public view returns (Holding memory holding) {
        Purchase storage purchase = _purchases[scope][player];
        if (!_hasLapsed(purchase)) holding = purchase.holding;
    }

    function _hasLapsed(Purchase storage purchase) private view returns (bool) {
        return _thisWeek() > purchase.week + WEEKS_TO_SELL_BACK;
    }

    function _thisWeek() private view returns (uint32) {
        return SafeCast.toUint32(block.timestamp / 1 weeks);
    }
}
