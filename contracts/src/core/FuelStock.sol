// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IFeeCurrencyDirectory, IFuel} from "../interfaces/IFuel.sol";

/// @dev The price of fuel, how much of it may be sold, and what a sale and a return do to a holding.
abstract contract FuelStock is IFuel {
    using SafeCast for uint256;

    struct Currency {
        address id;
        /// @dev How many of the currency's units make one of the token's.
        uint96 scale;
    }

    struct Sales {
        uint32 day;
        uint224 fuel;
    }

    uint256 private constant PERCENT_WITH_MARGIN = 105;

    address public immutable GAME;
    IFeeCurrencyDirectory public immutable DIRECTORY;

    uint256 internal _inTanks;
    mapping(address token => Currency) private _currencies;
    Caps private _caps;
    Sales private _sales;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    constructor(address game, IFeeCurrencyDirectory directory) {
        (GAME, DIRECTORY) = (game, directory);
        _setCaps(Caps({seat: 100 ether, day: 5000 ether}));
    }

    receive() external payable {}

    /// @inheritdoc IFuel
    function setCurrency(address token, address currency) external onlyOwner {
        _setCurrency(token, currency);
    }

    /// @inheritdoc IFuel
    function setCaps(Caps calldata newCaps) external onlyOwner {
        _setCaps(newCaps);
    }

    /// @inheritdoc IFuel
    function priceOf(address token, uint256 fuel) external view returns (uint256) {
        (uint256 tokens, uint256 celo) = _price(token);
        return Math.mulDiv(fuel, tokens, celo, Math.Rounding.Ceil);
    }

    /// @inheritdoc IFuel
    function stock() public view returns (uint256) {
        return address(this).balance - _inTanks;
    }

    /// @inheritdoc IFuel
    function available() public view returns (uint256) {
        return Math.min(stock(), Math.saturatingSub(_caps.day, _soldToday()));
    }

    /// @inheritdoc IFuel
    function caps() public view returns (Caps memory) {
        return _caps;
    }

    /// @dev Adds what an order buys to a holding. The caller then sends or keeps the fuel, and calls `_repay`.
    function _buy(Holding storage holding, address token, Order calldata order)
        internal
        returns (uint256 fuel, uint256 paid)
    {
        (uint256 tokens, uint256 celo) = _price(token);
        uint256 bought = Math.mulDiv(order.payment, celo, tokens);
        uint256 wanted = Math.max(order.leastFuel, 1) + order.repayment;
        require(bought >= wanted, FuelPriceRose(bought, wanted));
        require(bought <= available(), OutOfFuel(bought, available()));
        // Or a seat could buy past its cap by naming itself.
        require(order.repayment <= _caps.seat, SeatCapReached(order.repayment, _caps.seat));

        _setSoldToday(_soldToday() + bought);
        fuel = bought - order.repayment;
        paid = Math.mulDiv(order.payment, fuel, bought);
        holding.fuel += fuel.toUint128();
        holding.paid += paid.toUint128();
    }

    /// @dev Takes fuel out of a holding, with its share of what was paid.
    function _take(Holding storage holding, uint256 fuel) internal returns (uint256 paid) {
        if (fuel == 0) return 0;
        paid = Math.mulDiv(holding.paid, fuel, holding.fuel);
        holding.fuel -= fuel.toUint128();
        holding.paid -= paid.toUint128();
    }

    /// @dev So that buying and selling back cannot use up the day's cap.
    function _restock(uint256 fuel) internal {
        _setSoldToday(Math.saturatingSub(_soldToday(), fuel));
    }

    function _repay(bytes32 scope, address payer, address relayer, uint256 amount) internal {
        if (amount == 0) return;
        emit FeeRepaid(scope, payer, relayer, amount);
        _send(relayer, amount);
    }

    /// @dev For keys and relayers, which are plain accounts. One with code gets only a transfer's stipend, so it can
    /// neither call back nor burn the gas of whoever relays the order.
    function _send(address to, uint256 amount) internal {
        require(to != address(0), NotSent(to));
        (bool isSent,) = to.call{value: amount, gas: 0}("");
        require(isSent, NotSent(to));
    }

    function _setCurrency(address token, address currency) internal {
        uint256 scale = 10 ** (18 - IERC20Metadata(token).decimals());
        _currencies[token] = Currency({id: currency, scale: scale.toUint96()});
        emit CurrencySet(token, currency);
    }

    function _setCaps(Caps memory newCaps) private {
        _caps = newCaps;
        emit CapsSet(newCaps);
    }

    function _setSoldToday(uint256 fuel) private {
        _sales = Sales({day: (block.timestamp / 1 days).toUint32(), fuel: fuel.toUint224()});
    }

    function _soldToday() private view returns (uint256) {
        return _sales.day == block.timestamp / 1 days ? _sales.fuel : 0;
    }

    /// @dev This many of the token's units buy this many wei. A revert or a zero means that there is no rate.
    function _price(address token) private view returns (uint256 tokens, uint256 celo) {
        Currency memory currency = _currencies[token];
        require(currency.id != address(0), NoRate(token));
        try DIRECTORY.getExchangeRate(currency.id) returns (uint256 numerator, uint256 denominator) {
            (tokens, celo) = (numerator * PERCENT_WITH_MARGIN, denominator * 100 * currency.scale);
        } catch {}
        require(tokens > 0 && celo > 0, NoRate(token));
    }

    function _checkOwner() private view {
        require(msg.sender == Ownable(GAME).owner(), NotFuelOwner(msg.sender));
    }
}
