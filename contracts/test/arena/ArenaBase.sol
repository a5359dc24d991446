// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IArena} from "../../src/interfaces/IArena.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Bls} from "../../src/libraries/Bls.sol";
import {Base} from "../support/Base.sol";
import {PlainRules} from "../support/PlainRules.sol";

/// An Arena of ten rounds of 18 seconds, dealt by the local beacon.
abstract contract ArenaBase is Base {
    uint8 internal constant ROUNDS = 10;
    uint256 internal constant TURN = 18;
    bytes32 internal constant SALT = "salt";

    /// What each player has had sealed.
    mapping(uint256 id => mapping(address player => IArena.Opening[])) internal openings;

    function _arenaTerms() internal view returns (ITournamentTypes.Terms memory terms) {
        terms = _terms();
        (terms.format, terms.startTime) = (IGames.Format.Arena, _now() + 100);
        (terms.moveLimit, terms.attempts) = (3 * ROUNDS, 1);
        (terms.maxPlayers, terms.turnSeconds) = (200, SafeCast.toUint8(TURN));
    }

    /// With `first` and `second` in it, who have paid.
    function _createArena() internal returns (uint256 id) {
        id = _create(_arenaTerms());
        _join(id, first);
        _join(id, second);
    }

    function _dealAt(uint256 id, uint256 round) internal view returns (uint256) {
        return arena.getSchedule(id).firstDealAt + round * TURN;
    }

    function _beaconRound(uint256 id, uint256 round) internal view returns (uint64) {
        return SafeCast.toUint64(arena.getSchedule(id).firstBeaconRound + round * TURN / 3);
    }

    function _beaconSignature(uint64 beaconRound) internal view returns (bytes32[4] memory) {
        bytes memory point = Bls.hashToCurve(sha256(abi.encodePacked(beaconRound)));
        (bool ok, bytes memory product) = address(0x0c).staticcall(abi.encodePacked(point, uint256(0xb10ca2)));
        assertTrue(ok);
        return abi.decode(product, (bytes32[4]));
    }

    function _verifyRounds(uint256 id, uint256 count) internal {
        for (uint256 round; round < count; ++round) {
            beacon.verify(_beaconRound(id, round), _beaconSignature(_beaconRound(id, round)));
        }
    }

    function _hashOf(address player, uint32 moves) internal pure returns (bytes32) {
        return keccak256(abi.encode(moves, player, SALT));
    }

    function _turn(uint256 id, uint8 round, address player, address signer, uint32 moves)
        internal
        view
        returns (IArena.SignedTurn memory turn)
    {
        (turn.player, turn.hash) = (player, _hashOf(player, moves));
        bytes32 typeHash = keccak256("Turn(uint256 tournamentId,uint8 round,address player,bytes32 hash)");
        bytes memory message = abi.encode(typeHash, id, round, player, turn.hash);
        bytes memory signature = _sign(signer, _digest("Blokaz Arena", address(arena), message));
        (turn.r, turn.vs) = abi.decode(signature, (bytes32, bytes32));
        if (signature[64] == 0x1c) turn.vs |= bytes32(uint256(2 ** 255));
    }

    function _sealOne(uint256 id, uint8 round, IArena.SignedTurn memory turn) internal {
        IArena.SignedTurn[] memory turns = new IArena.SignedTurn[](1);
        turns[0] = turn;
        arena.seal(id, round, turns);
    }

    function _seal(uint256 id, uint8 round, address player, uint32 moves) internal {
        vm.warp(_dealAt(id, round));
        _sealOne(id, round, _turn(id, round, player, player, moves));
        openings[id][player].push(IArena.Opening(moves, SALT));
    }

    function _sealsOf(uint256 id, address player) internal view returns (IArena.Seals memory) {
        address[] memory players = new address[](1);
        players[0] = player;
        (IArena.Seals[] memory seals,) = arena.getSeals(id, players);
        return seals[0];
    }

    function _open(uint256 id, address player) internal {
        arena.open(id, player, openings[id][player], new bytes32[](0));
    }

    /// One move, in the top-left corner, which fits an empty board.
    function _corner(uint32 slot) internal pure returns (uint32) {
        return 2 ** 30 + slot * 256;
    }

    /// An Arena's round by the plain rules. Returns how many pieces were placed.
    function _playPlainly(PlainRules.State memory state, uint256 dealSeed, uint32 moves)
        internal
        pure
        returns (uint256 placed)
    {
        PlainRules.begin(state, dealSeed);
        while (placed < moves / 2 ** 30 && PlainRules.play(state, moves / 1024 ** placed % 1024)) ++placed;
        if (placed < 3) state.streak = 0;
    }
}
