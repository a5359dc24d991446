// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Test} from "forge-std/Test.sol";
import {Replay} from "../src/libraries/Replay.sol";
import {PlainRules} from "./support/PlainRules.sol";
import {ReplayHarness} from "./support/ReplayHarness.sol";

contract ReplayTest is Test {
    using PlainRules for PlainRules.State;

    string private constant IDS =
        "S1 D1 D2 I3H I3V I4H I4V I5H I5V O2 O3 O23 L2A L2B L2C L2D L3A L3B L3C L3D T1 S1Z Z1Z";

    ReplayHarness private replay = new ReplayHarness();

    function test_everyVector() public view {
        string memory json = vm.readFile("../packages/engine/test/vectors.json");
        for (uint256 i; i < 8; ++i) {
            string memory path = string.concat(".games[", vm.toString(i), "].");
            Replay.Position memory end = replay.play(
                vm.parseJsonUint(json, string.concat(path, "seed")),
                vm.parseJsonUintArray(json, string.concat(path, "packedMoves")),
                vm.parseJsonUint(json, string.concat(path, "moveCount"))
            );
            bytes memory cells = new bytes(81);
            for (uint256 cell; cell < 81; ++cell) {
                if (!Replay.isOpen(end.open, cell)) cells[cell] = 0x01;
            }
            assertEq(end.score, vm.parseJsonUint(json, string.concat(path, "score")));
            assertEq(end.streak, vm.parseJsonUint(json, string.concat(path, "streak")));
            assertEq(keccak256(cells), vm.parseJsonBytes32(json, string.concat(path, "gridHash")));
        }
    }

    function test_everyArenaVector() public view {
        string memory json = vm.readFile("../packages/engine/test/arena-vectors.json");
        for (uint256 i; i < 4; ++i) {
            string memory path = string.concat(".games[", vm.toString(i), "].");
            (uint256 score, uint256 moveCount) = replay.playArena(
                vm.parseJsonUintArray(json, string.concat(path, "deal")),
                abi.decode(abi.encode(vm.parseJsonUintArray(json, string.concat(path, "turns"))), (uint32[]))
            );
            assertEq(score, vm.parseJsonUint(json, string.concat(path, "score")));
            assertEq(moveCount, vm.parseJsonUint(json, string.concat(path, "moveCount")));
        }
    }

    function test_awkwardPositions() public view {
        string memory json = vm.readFile("../packages/engine/test/positions.json");
        uint256 i;
        for (; vm.keyExistsJson(json, string.concat("$[", vm.toString(i), "]")); ++i) {
            string memory path = string.concat("$[", vm.toString(i), "].");
            uint256 shape = _indexOf(vm.parseJsonString(json, string.concat(path, "shape")));
            uint256[] memory words = new uint256[](1);
            words[0] = vm.parseJsonUint(json, string.concat(path, "row")) * 16
                + vm.parseJsonUint(json, string.concat(path, "col"));

            Replay.Position memory end =
                replay.playFrom(_board(json, path, "before"), _seedDealing(shape), words, 1);

            assertEq(end.open, _board(json, path, "after"), path);
            assertEq(
                end.score,
                PlainRules.cellCount(shape) + 140 * vm.parseJsonUint(json, string.concat(path, "lines")),
                path
            );
        }
        assertGt(i, 3);
    }

    /// The 3×3 fits only once the domino has cleared two rows.
    function test_playGoesOnAfterAClearMakesRoom() public view {
        PlainRules.State memory state;
        uint256 seed;
        do {
            state.begin(++seed);
        } while (state.tray[0] != 2 || state.tray[1] != 10);
        for (uint256 cell; cell < 81; ++cell) {
            state.filled[cell] = cell < 18 ? cell % 9 != 8 : cell > 26 ? cell % 2 == 0 : cell > 20;
        }
        uint256[] memory words = new uint256[](1);
        words[0] = 0x008 | (0x100 << 10);
        // The domino clears two rows, and the 3×3 then completes a third.
        assertEq(replay.playFrom(state.openCells(), seed, words, 2).score, 2 + 280 + 9 + 190);
    }

    function testFuzz_legalGamesMatchTheTwin(uint256 seed, uint8 length) public view {
        (PlainRules.State memory state, uint256[] memory words, uint256 count) = _game(seed, length % 60);
        Replay.Position memory end = replay.play(seed, words, count);
        assertEq(end.open, state.openCells());
        assertEq(end.score, state.score);
        assertEq(end.streak, state.streak);
    }

    /// Each of the 1,024 moves gets the twin's verdict, a few moves into a game.
    /// forge-config: default.fuzz.runs = 24
    /// forge-config: soak.fuzz.runs = 500
    function testFuzz_everyMoveGetsTheTwinsVerdict(uint256 seed, uint8 length) public {
        vm.pauseGasMetering();
        (PlainRules.State memory state, uint256[] memory played, uint256 count) = _game(seed, length % 20);
        uint256[] memory words = new uint256[](1);
        for (uint256 move; move < 1024; ++move) {
            words[0] = (count > 0 ? played[0] : 0) | (move << (10 * count));
            uint256 slot = move >> 8;
            bool isLegal = slot < 3 && state.isHeld[slot]
                && state.lay(PlainRules.drawing(state.tray[slot]), (move >> 4) & 15, move & 15, false);
            if (!isLegal) vm.expectRevert(abi.encodeWithSelector(Replay.IllegalMove.selector, count));
            replay.play(seed, words, count + 1);
        }
    }

    function testFuzz_strayBitsAreRefused(uint256 seed, uint8 length, uint8 bit) public {
        (, uint256[] memory words, uint256 count) = _game(seed, 1 + length % 59);
        uint256 index = seed % words.length;
        uint256 used = index + 1 < words.length ? 25 : count - 25 * index;
        words[index] |= 2 ** bound(bit, 10 * used, 255);
        vm.expectRevert(abi.encodeWithSelector(Replay.StrayBits.selector, index));
        replay.play(seed, words, count);
    }

    function test_theWordCountIsExact() public {
        vm.expectRevert(abi.encodeWithSelector(Replay.WrongWordCount.selector, 2, 1));
        replay.play(1, new uint256[](2), 25);
        vm.expectRevert(abi.encodeWithSelector(Replay.WrongWordCount.selector, 1, 2));
        replay.play(1, new uint256[](1), 26);
    }

    function _game(uint256 seed, uint256 length)
        private
        pure
        returns (PlainRules.State memory state, uint256[] memory words, uint256 count)
    {
        uint256[3] memory packed;
        state.begin(seed);
        for (; count < length; ++count) {
            (uint256 move, bool exists) = state.firstFit(seed >> count);
            if (!exists) break;
            state.play(move);
            packed[count / 25] |= move << (10 * (count % 25));
        }
        words = new uint256[]((count + 24) / 25);
        for (uint256 i; i < words.length; ++i) {
            words[i] = packed[i];
        }
    }

    function _board(string memory json, string memory path, string memory name)
        private
        pure
        returns (uint256)
    {
        string[] memory rows = vm.parseJsonStringArray(json, string.concat(path, name));
        PlainRules.State memory state;
        for (uint256 cell; cell < 81; ++cell) {
            state.filled[cell] = bytes(rows[cell / 9])[cell % 9] == "#";
        }
        return state.openCells();
    }

    function _indexOf(string memory id) private pure returns (uint256 index) {
        string[] memory ids = vm.split(IDS, " ");
        while (keccak256(bytes(ids[index])) != keccak256(bytes(id))) ++index;
    }

    function _seedDealing(uint256 shape) private pure returns (uint256 seed) {
        PlainRules.State memory state;
        do {
            state.begin(++seed);
        } while (state.tray[0] != shape);
    }
}
