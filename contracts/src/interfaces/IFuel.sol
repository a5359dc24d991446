// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice Celo's `FeeCurrencyDirectory`. An amount of CELO costs `amount * numerator / denominator` of the currency.
interface IFeeCurrencyDirectory {
    function getExchangeRate(address currency) external view returns (uint256 numerator, uint256 denominator);
}

/// @notice Why an order is refused. The contracts that take orders list these too, so that a caller can read them.
interface IFuelErrors {
    error NoRate(address token);
    error OutOfFuel(uint256 wanted, uint256 available);
    error SeatCapReached(uint256 wanted, uint256 cap);
    error FuelPriceRose(uint256 bought, uint256 wanted);
}

/// @title Sells CELO for network fees, and buys back what is not used
/// @notice The price is the rate at which Celo prices gas, plus 5%. Only `BlokzGame` and `BlokzDuel` sell, once they
/// have moved the buyer's tokens here. Fuel goes one of two ways:
/// - A *seat's* goes to its player's play key, which then needs nobody to relay for it.
/// - A *tank's* stays here, and repays the relayers that a tournament's organiser has named.
///
/// Anyone stocks this contract by sending it CELO. Its owner is `BlokzGame`'s, and can take only what nobody is owed:
///
///     CELO held >= the fuel in open tanks
///     tokens held >= `owed`
///
/// It is not upgradeable. An upgrade of the two contracts could name another.
interface IFuel is IFuelErrors {
    /// @dev With a `payment` of 0 there is none.
    struct Order {
        /// @dev Exactly what the buyer pays, in the contest's token.
        uint128 payment;
        /// @dev The order fails if it would give less than this, in wei, after the repayment.
        uint128 leastFuel;
        /// @dev Who gets `repayment`, in wei, for relaying this call and for its later work. That is never bought back.
        address sponsor;
        uint96 repayment;
    }

    /// @dev An organiser's order. Its `sponsor` and this `sealer` may `carry` for the tournament.
    struct Prepayment {
        Order order;
        address sealer;
    }

    /// @dev Fuel that can be sold back, and the tokens that all of it would fetch.
    struct Holding {
        uint128 fuel;
        uint128 paid;
    }

    struct Purchase {
        Holding holding;
        address token;
        /// @dev Counted from 1970. The eight weeks after it are the last to sell back in. A later purchase moves it
        /// only if that is a fifth of the holding, or dust could keep a price open for ever.
        uint32 week;
    }

    struct Tank {
        Holding holding;
        address token;
        address organiser;
        address sponsor;
        address sealer;
    }

    /// @dev In wei. They bound what a stale rate can cost the owner.
    struct Caps {
        /// @dev The most that one seat may have bought and not sold back.
        uint128 seat;
        /// @dev The most that is sold in a UTC day, less what comes back in it.
        uint128 day;
    }

    /// @dev A `scope` is a play key's: `keccak256(abi.encode(contract, id))`.
    event FuelSold(bytes32 indexed scope, address indexed player, address key, uint256 fuel, uint256 paid);
    event FuelBoughtBack(bytes32 indexed scope, address indexed player, uint256 fuel, uint256 refund);
    /// @dev `payer` is the buyer of an order, or 0 for a tank's `carry`.
    event FeeRepaid(bytes32 indexed scope, address indexed payer, address indexed relayer, uint256 amount);
    event TankFilled(uint256 indexed id, uint256 fuel, uint256 paid);
    event TankClosed(uint256 indexed id, uint256 fuel, uint256 refund);
    event CurrencySet(address indexed token, address currency);
    event CapsSet(Caps caps);
    event Withdrawn(address indexed token, address indexed to, uint256 amount);

    error NotSent(address to);
    error NotSeller(address caller);
    error NotFuelOwner(address caller);
    error NotTheRelayer(uint256 id, address caller);
    error NotCarried(address target);
    error TankInUse(uint256 id);
    error NothingInTank(uint256 id);
    error NotSpare(uint256 wanted, uint256 spare);

    /// @notice For `BlokzGame` and `BlokzDuel` only. Sends the fuel to the key.
    function sell(uint256 id, address player, address key, address token, Order calldata order) external;

    /// @notice Buys back the CELO that is sent, at the price that the seat paid, and pays the seat's player. Whatever
    /// is more than the seat bought, or comes too late, is passed on to the player as it is. Anyone may call it.
    function sellBack(bytes32 scope, address player) external payable;

    /// @notice For `BlokzGame` only. Adds to a tournament's tank, and names its relayers anew.
    function fillTank(uint256 id, address organiser, address token, Prepayment calldata prepayment) external;

    /// @notice For a tank's two relayers only. Makes a call to the forwarder, the Arena or the beacon, and repays the
    /// transaction's fee as far as the tank lasts. The organiser trusts them to spend it on this tournament.
    function carry(uint256 id, address target, bytes calldata data) external;

    /// @notice Buys back what is left in a tank, for its organiser. Anyone may, once the tournament is closed or has
    /// been over for an hour.
    function closeTank(uint256 id) external;

    /// @notice Owner only.
    /// @param currency The token's fee currency, which has 18 decimals. With 0, no more is sold for the token.
    function setCurrency(address token, address currency) external;

    /// @notice Owner only.
    function setCaps(Caps calldata newCaps) external;

    /// @notice Owner only. Takes stock, or tokens that can no longer be asked back.
    /// @param token 0 for CELO.
    function withdraw(address token, address to, uint256 amount) external;

    /// @notice The least payment that buys this much now.
    function priceOf(address token, uint256 fuel) external view returns (uint256);

    /// @notice The CELO that is in no tank.
    function stock() external view returns (uint256);

    /// @notice What can be sold now: the stock, as far as today's cap allows.
    function available() external view returns (uint256);

    function caps() external view returns (Caps memory);

    /// @notice What every seat and tank would be paid if it sold everything back now.
    function owed(address token) external view returns (uint256);

    /// @notice What a seat can still sell back.
    function holdingOf(bytes32 scope, address player) external view returns (Holding memory);

    function getTank(uint256 id) external view returns (Tank memory);
}
