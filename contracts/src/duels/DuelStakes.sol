// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Seats} from "../core/Seats.sol";
import {IBlokzDuel} from "../interfaces/IBlokzDuel.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {Fleet} from "../libraries/Fleet.sol";
import {DuelStore} from "./DuelStore.sol";

/// @dev Every way in and out for a duel's money. A play key has no say in any of it.
abstract contract DuelStakes is DuelStore, Seats {
    uint256 private constant MIN_CLOCK = 1 minutes;
    uint256 private constant MAX_CLOCK = 3 days;

    bytes32 private constant RESIGN_TYPEHASH =
        keccak256("Resign(string notice,uint256 duelId,uint256 deadline)");
    bytes32 private constant RESIGN_NOTICE =
        keccak256("Give up this Blokaz duel. Your opponent wins it, and any stakes.");

    /// @inheritdoc IBlokzDuel
    function createDuel(
        address token,
        uint256 stake,
        bytes32 root,
        address opponent,
        uint32 moveSeconds,
        Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external whenNotPaused nonReentrant returns (uint256 id) {
        _checkAllowed(token);
        require(
            moveSeconds >= MIN_CLOCK && moveSeconds <= MAX_CLOCK,
            BadMoveClock(moveSeconds, MIN_CLOCK, MAX_CLOCK)
        );
        require(opponent != _msgSender(), CannotDuelYourself());
        if (opponent != address(0) && stake > 0) _checkNotCrossed(opponent);

        id = ++_duels().count;
        Duel storage duel = _duel(id);
        duel.status = DuelStatus.OPEN;
        duel.moveSeconds = moveSeconds;
        duel.deadline = SafeCast.toUint40(block.timestamp + WINDOW);
        duel.token = token;
        duel.stake = stake;
        duel.sides[1].player = opponent;
        _addTo(opponent == address(0) ? List.Open : List.Challenges, opponent, id);
        _seat(id, 0, root);

        emit DuelCreated(id, _msgSender(), opponent, token, stake, moveSeconds, root);

        _equip(id, token, stake, permit, key);
    }

    /// @inheritdoc IBlokzDuel
    function joinDuel(uint256 id, bytes32 root, Permit calldata permit, IPlayKeys.NewKey calldata key)
        external
        nonReentrant
    {
        Duel storage duel = _current(id, DuelStatus.OPEN);
        address opponent = duel.sides[1].player;
        require(_msgSender() != duel.sides[0].player, CannotDuelYourself());
        require(opponent == address(0) || opponent == _msgSender(), NotTheOpponent(id, opponent));

        duel.status = DuelStatus.PLAYING;
        _seat(id, 1, root);
        _restartClock(duel);

        emit DuelJoined(id, _msgSender(), root);

        _equip(id, duel.token, duel.stake, permit, key);
    }

    /// @inheritdoc IBlokzDuel
    function fuelKey(uint256 id, Permit calldata permit, IPlayKeys.NewKey calldata key)
        external
        nonReentrant
    {
        _callersSide(id);
        Duel storage duel = _duel(id);
        require(duel.status <= DuelStatus.WON, WrongDuelStatus(id, duel.status));
        _equip(id, duel.token, 0, permit, key);
    }

    /// @inheritdoc IBlokzDuel
    function resign(uint256 id, Consent calldata consent) external nonReentrant {
        Duel storage duel = _duel(id);
        uint8 side = _callersSide(id);
        _checkConsent(abi.encode(RESIGN_TYPEHASH, RESIGN_NOTICE, id), consent);
        if (duel.status == DuelStatus.PLAYING && !_hasOpenedFire(duel)) return _refund(id);

        // After the clock has run out, the result stands.
        _current(id, DuelStatus.PLAYING);
        _win(id, 1 - side, Ending.Resigned, block.timestamp);
    }

    /// @inheritdoc IBlokzDuel
    function claimWin(uint256 id, Placement[3] calldata fleet, bytes32 secret) external nonReentrant {
        Duel storage duel = _duel(id);
        if (_isLostOnTime(duel)) _win(id, 1 - duel.lead, Ending.TimedOut, duel.deadline);
        require(duel.status == DuelStatus.WON, WrongDuelStatus(id, duel.status));
        // No two seats have the same root, so a fleet is of one side at most.
        bytes32 root = Fleet.rootOf(fleet, secret);
        Side storage winner = duel.sides[duel.lead];
        Side storage loser = duel.sides[1 - duel.lead];

        if (root == winner.root) {
            duel.status = DuelStatus.PAID;
            _credit(duel.token, winner.player, duel.isLoserRepaid ? duel.stake : 2 * duel.stake);
            emit DuelPaid(id, winner.player, duel.ending, fleet);
        } else {
            require(root == loser.root, FleetDoesNotMatchRoot(root));
            require(block.timestamp > duel.deadline, DeadlineNotPassed(duel.deadline));
            require(!duel.isLoserRepaid, AlreadyRepaid(id));

            duel.isLoserRepaid = true;
            _credit(duel.token, loser.player, duel.stake);
            emit LoserRepaid(id, loser.player, fleet);
        }
    }

    /// @inheritdoc IBlokzDuel
    function cancelDuel(uint256 id) external nonReentrant {
        Duel storage duel = _duel(id);
        bool isDeclined = duel.status == DuelStatus.OPEN && duel.sides[1].player == _msgSender();
        if (!isDeclined && !_isPayeeOf(duel.sides[0]) && !_isPayeeOf(duel.sides[1])) _callersSide(id);
        require(duel.status <= DuelStatus.PLAYING, WrongDuelStatus(id, duel.status));
        require(!_hasOpenedFire(duel), AlreadyOpenedFire(id));

        _refund(id);
    }

    function _seat(uint256 id, uint8 index, bytes32 root) private {
        require(root != 0 && !_duels().isRootUsed[root], BadRoot(root));

        _duels().isRootUsed[root] = true;
        Side storage side = _duel(id).sides[index];
        side.player = _msgSender();
        side.root = root;
        side.seatedAt = SafeCast.toUint40(block.timestamp);
        _addTo(List.Own, _msgSender(), id);
    }

    function _refund(uint256 id) private {
        Duel storage duel = _duel(id);
        _credit(duel.token, duel.sides[0].player, duel.stake);
        if (duel.status != DuelStatus.OPEN) _credit(duel.token, duel.sides[1].player, duel.stake);
        duel.status = DuelStatus.REFUNDED;

        emit DuelRefunded(id);
    }

    /// @dev Two players who challenge each other at the same moment mean one duel, so the second stakes nothing.
    function _checkNotCrossed(address opponent) private view {
        uint256 id = _lastOf(List.Own, opponent);
        if (id == 0) return;
        Duel storage theirs = _duel(id);
        bool isForCaller = theirs.status == DuelStatus.OPEN && theirs.sides[1].player == _msgSender();
        bool isFresh = block.timestamp <= theirs.sides[0].seatedAt + CROSSING;
        require(!isForCaller || !isFresh || theirs.stake == 0, AlreadyChallenged(id));
    }

    /// @dev Whether this side has staked, and its refund would be the caller's.
    function _isPayeeOf(Side storage side) private view returns (bool) {
        return side.root != 0 && _payeeOf(side.player) == _msgSender();
    }

    /// @dev Reverts unless the caller has staked in this duel. An opponent who is only named has not.
    function _callersSide(uint256 id) private view returns (uint8 index) {
        Side[2] storage sides = _duel(id).sides;
        index = _msgSender() == sides[0].player ? 0 : 1;
        require(_msgSender() == sides[index].player && sides[index].root != 0, NotInDuel(id, _msgSender()));
    }
}
