// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IArena, IArenaHost, IKeyHolder} from "../interfaces/IArena.sol";
import {IBeacon} from "../interfaces/IBeacon.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {Replay} from "../libraries/Replay.sol";

contract BlokzArena is IArena, EIP712, Multicall {
    using SafeCast for uint256;

    struct Batch {
        uint256 id;
        uint8 round;
        bytes32 domain;
        IPlayKeys keys;
        bytes32 scope;
    }

    bytes32 private constant TURN_TYPEHASH =
        keccak256("Turn(uint256 tournamentId,uint8 round,address player,bytes32 hash)");
    uint256 private constant BEACON_PERIOD = 3 seconds;
    /// @dev How far the chain's clock may be behind the beacon's, with no turn sealed in sight of the next trio.
    uint256 private constant CLOCK_MARGIN = 3 seconds;

    address public immutable GAME;
    IBeacon private immutable BEACON;

    mapping(uint256 id => Schedule) private _schedules;
    mapping(uint256 id => mapping(address player => Seals)) private _seals;

    constructor(address game, IBeacon source) EIP712("Blokaz Arena", "1") {
        (GAME, BEACON) = (game, source);
    }

    /// @inheritdoc IArena
    function schedule(uint256 id, uint256 startTime, uint8 rounds, uint8 turnSeconds)
        external
        returns (uint64 endTime)
    {
        require(msg.sender == GAME, NotTheGame(msg.sender));
        Schedule storage plan = _schedules[id];
        (uint64 beaconRound, uint256 dueAt) = BEACON.firstRoundFrom(startTime);
        (plan.firstBeaconRound, plan.firstDealAt) = (beaconRound, dueAt.toUint64());
        (plan.rounds, plan.turnSeconds) = (rounds, turnSeconds);
        return _dealAt(plan, rounds).toUint64();
    }

    /// @inheritdoc IArena
    function setSeated(uint256 id, address player, bool isSeated) external {
        require(msg.sender == GAME, NotTheGame(msg.sender));
        _seals[id][player].isSeated = isSeated;
    }

    /// @inheritdoc IArena
    function seal(uint256 id, uint8 round, SignedTurn[] calldata turns) external {
        _checkTimeToSeal(id, round);
        // These are the same for every turn, and so are worked out once.
        Batch memory batch = Batch({
            id: id,
            round: round,
            domain: _domainSeparatorV4(),
            keys: IKeyHolder(GAME).playKeys(),
            scope: keccak256(abi.encode(GAME, id))
        });
        mapping(address => Seals) storage seats = _seals[id];
        address[] memory players = new address[](turns.length);
        bytes32[] memory hashes = new bytes32[](turns.length);
        uint256 count;
        uint16 newcomers;
        for (uint256 i; i < turns.length; ++i) {
            SignedTurn calldata turn = turns[i];
            address player = turn.player;
            Seals storage seals = seats[player];
            if (!_seal(batch, seals, player, turn)) continue;
            (players[count], hashes[count++]) = (player, turn.hash);
            if (seals.rounds == uint64(1) << round) ++newcomers;
        }
        if (count == 0) return;

        _schedules[id].unopened += newcomers;
        _schedules[id].lastSealBlock = block.number.toUint48();
        emit TurnsSealed(id, round, Arrays.splice(players, 0, count), Arrays.splice(hashes, 0, count));
    }

    /// @inheritdoc IArena
    function open(uint256 id, address player, Opening[] calldata openings, bytes32[] calldata unopened)
        external
    {
        Seals storage seals = _seals[id][player];
        require(seals.isSeated, NotSeated(id, player));
        if (seals.isOpened || seals.rounds == 0) return;
        uint256[] memory dealSeeds = _dealToOpen(id);
        require(_digestOf(player, openings, unopened) == seals.digest, NotWhatWasSealed(id, player));

        if (unopened.length == 0) {
            seals.isOpened = true;
            --_schedules[id].unopened;
            emit SeatOpened(id, player);
        }
        _record(id, player, dealSeeds, _turnsOf(seals.rounds, dealSeeds.length, openings));
    }

    /// @inheritdoc IArena
    function openableSince(uint256 id) external view returns (uint256 time) {
        (, time) = _deal(id);
    }

    /// @inheritdoc IArena
    function getDeal(uint256 id) external view returns (uint256[] memory dealSeeds) {
        (dealSeeds,) = _deal(id);
    }

    /// @inheritdoc IArena
    function getSchedule(uint256 id) external view returns (Schedule memory) {
        return _schedules[id];
    }

    /// @inheritdoc IArena
    function getSeals(uint256 id, address[] calldata players)
        external
        view
        returns (Seals[] memory seals, uint256 time)
    {
        seals = new Seals[](players.length);
        for (uint256 i; i < players.length; ++i) {
            seals[i] = _seals[id][players[i]];
        }
        time = block.timestamp;
    }

    /// @inheritdoc IArena
    function beacon() external view returns (IBeacon) {
        return BEACON;
    }

    /// @return Whether the turn counts.
    function _seal(Batch memory batch, Seals storage seals, address player, SignedTurn calldata turn)
        private
        returns (bool)
    {
        (uint64 rounds, uint64 bit) = (seals.rounds, uint64(1) << batch.round);
        if (!seals.isSeated || rounds & bit != 0 || !_isSigned(batch, player, turn)) return false;

        seals.digest = _extend(seals.digest, turn.hash);
        seals.rounds = rounds | bit;
        return true;
    }

    function _record(uint256 id, address player, uint256[] memory dealSeeds, uint32[] memory turns) private {
        Replay.Position memory position = Replay.Position({open: Replay.EMPTY_BOARD, score: 0, streak: 0});
        uint256 moveCount;
        for (uint256 round; round < turns.length; ++round) {
            moveCount += Replay.playTurn(position, dealSeeds[round], turns[round]);
        }
        IArenaHost(GAME)
            .recordArenaScore(id, player, position.score.toUint32(), moveCount.toUint16(), dealSeeds, turns);
    }

    /// @dev Each round's time begins as the last one's ends, so turns are sealed in the order of their rounds.
    function _checkTimeToSeal(uint256 id, uint8 round) private view {
        Schedule storage plan = _schedules[id];
        require(round < plan.rounds, NoSuchRound(id, round));
        uint256 to = _dealAt(plan, round + 1) - CLOCK_MARGIN;
        uint256 from = to - plan.turnSeconds + 1;
        require(block.timestamp >= from && block.timestamp <= to, NotTimeToSeal(from, to));
    }

    function _isSigned(Batch memory batch, address player, SignedTurn calldata turn)
        private
        view
        returns (bool)
    {
        bytes32 message = keccak256(abi.encode(TURN_TYPEHASH, batch.id, batch.round, player, turn.hash));
        bytes32 digest = MessageHashUtils.toTypedDataHash(batch.domain, message);
        // What is no signature gives the signer 0, which is no player and no key.
        (address signer,,) = ECDSA.tryRecover(digest, turn.r, turn.vs);
        return signer == player || batch.keys.canPlayFor(player, signer, batch.scope);
    }

    function _dealToOpen(uint256 id) private view returns (uint256[] memory dealSeeds) {
        Schedule storage plan = _schedules[id];
        uint256 endTime = _dealAt(plan, plan.rounds);
        require(block.timestamp >= endTime, NotTimeToOpen(endTime));
        (dealSeeds,) = _deal(id);
        for (uint256 round; round < dealSeeds.length; ++round) {
            require(dealSeeds[round] != 0, BeaconRoundMissing(_beaconRound(plan, round)));
        }
    }

    /// @return dealSeeds As `getDeal` gives them.
    /// @return time As `openableSince` does.
    function _deal(uint256 id) private view returns (uint256[] memory dealSeeds, uint256 time) {
        Schedule storage plan = _schedules[id];
        uint256 endTime = _dealAt(plan, plan.rounds);
        dealSeeds = new uint256[](plan.rounds);
        bool isWhole = true;
        for (uint256 round; round < dealSeeds.length; ++round) {
            (bytes32 randomness, uint256 verifiedAt) = BEACON.getRound(_beaconRound(plan, round));
            if (verifiedAt == 0) isWhole = false;
            else dealSeeds[round] = uint256(keccak256(abi.encode(randomness, id)));
            time = Math.max(time, verifiedAt);
        }
        time = isWhole ? Math.max(time, endTime) : endTime;
    }

    function _dealAt(Schedule storage plan, uint256 round) private view returns (uint256) {
        return plan.firstDealAt + round * plan.turnSeconds;
    }

    function _beaconRound(Schedule storage plan, uint256 round) private view returns (uint64) {
        return (plan.firstBeaconRound + round * plan.turnSeconds / BEACON_PERIOD).toUint64();
    }

    /// @dev Puts each opened turn at its round.
    function _turnsOf(uint64 sealedRounds, uint256 rounds, Opening[] calldata openings)
        private
        pure
        returns (uint32[] memory turns)
    {
        turns = new uint32[](rounds);
        uint256 next;
        for (uint256 round; round < rounds && next < openings.length; ++round) {
            if (sealedRounds >> round & 1 == 1) turns[round] = openings[next++].moves;
        }
    }

    function _digestOf(address player, Opening[] calldata openings, bytes32[] calldata unopened)
        private
        pure
        returns (bytes22 digest)
    {
        for (uint256 i; i < openings.length; ++i) {
            digest = _extend(digest, keccak256(abi.encode(openings[i].moves, player, openings[i].salt)));
        }
        for (uint256 i; i < unopened.length; ++i) {
            digest = _extend(digest, unopened[i]);
        }
    }

    /// @dev Two turns with the same 176 bits would take 2^88 hashes to find, within one round.
    function _extend(bytes22 digest, bytes32 hash) private pure returns (bytes22) {
        return bytes22(Hashes.efficientKeccak256(digest, hash));
    }
}
