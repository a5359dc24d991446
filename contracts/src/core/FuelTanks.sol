// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20, SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IArena} from "../interfaces/IArena.sol";
import {IFuel} from "../interfaces/IFuel.sol";
import {ITournamentTypes} from "../interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../interfaces/IViews.sol";
import {FuelStock} from "./FuelStock.sol";

/// @dev Fuel that an organiser has bought for a tournament's players.
abstract contract FuelTanks is FuelStock {
    using SafeERC20 for IERC20;

    /// @dev What `carry` cannot measure: the transaction itself, its own start, and the repayment.
    uint256 private constant UNMEASURED_GAS = 55_000;
    uint256 private constant BYTE_GAS = 16;
    /// @dev Time for the last games to be recorded, and for an Arena to be scored.
    uint256 private constant AFTERMATH = 1 hours;

    address private immutable FORWARDER;
    address private immutable ARENA;
    address private immutable BEACON;

    mapping(address token => uint256) internal _owedToTanks;
    mapping(uint256 id => Tank) private _tanks;

    constructor(address forwarder, IArena arena) {
        (FORWARDER, ARENA, BEACON) = (forwarder, address(arena), address(arena.beacon()));
    }

    /// @inheritdoc IFuel
    function fillTank(uint256 id, address organiser, address token, Prepayment calldata prepayment) external {
        require(msg.sender == GAME, NotSeller(msg.sender));
        Order calldata order = prepayment.order;
        Tank storage tank = _tanks[id];
        (uint256 fuel, uint256 paid) = _buy(tank.holding, token, order);

        _inTanks += fuel;
        _owedToTanks[token] += paid;
        (tank.token, tank.organiser) = (token, organiser);
        (tank.sponsor, tank.sealer) = (order.sponsor, prepayment.sealer);
        emit TankFilled(id, fuel, paid);

        _repay(_scopeOf(id), organiser, order.sponsor, order.repayment);
    }

    /// @inheritdoc IFuel
    function carry(uint256 id, address target, bytes calldata data) external {
        uint256 gasBefore = gasleft();
        Tank storage tank = _tanks[id];
        require(msg.sender == tank.sponsor || msg.sender == tank.sealer, NotTheRelayer(id, msg.sender));
        // None of the three gives this contract any right, as a token would.
        require(target == FORWARDER || target == ARENA || target == BEACON, NotCarried(target));
        Address.functionCall(target, data);

        uint256 gas = gasBefore - gasleft() + UNMEASURED_GAS + BYTE_GAS * msg.data.length;
        uint256 fee = Math.min(gas * tx.gasprice, tank.holding.fuel);
        _drain(tank, fee);
        _repay(_scopeOf(id), address(0), msg.sender, fee);
    }

    /// @inheritdoc IFuel
    function closeTank(uint256 id) external {
        Tank storage tank = _tanks[id];
        uint256 fuel = tank.holding.fuel;
        require(fuel > 0, NothingInTank(id));
        ITournamentViews.Tournament memory tournament = ITournamentViews(GAME).getTournament(id);
        bool isClosed = tournament.status != ITournamentTypes.TournamentStatus.OPEN;
        require(isClosed || block.timestamp > tournament.terms.endTime + AFTERMATH, TankInUse(id));

        uint256 refund = _drain(tank, fuel);
        _restock(fuel);
        emit TankClosed(id, fuel, refund);

        IERC20(tank.token).safeTransfer(tank.organiser, refund);
    }

    /// @inheritdoc IFuel
    function getTank(uint256 id) external view returns (Tank memory) {
        return _tanks[id];
    }

    function _drain(Tank storage tank, uint256 fuel) private returns (uint256 paid) {
        paid = _take(tank.holding, fuel);
        _inTanks -= fuel;
        _owedToTanks[tank.token] -= paid;
    }

    function _scopeOf(uint256 id) private view returns (bytes32) {
        return keccak256(abi.encode(GAME, id));
    }
}
