// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// The rules with no bit tricks and a shape table of its own: the twin that `Replay` is fuzzed against.
library PlainRules {
    struct State {
        bool[81] filled;
        uint256[3] tray;
        bool[3] isHeld;
        uint64 a;
        uint64 b;
        uint256 score;
        uint256 streak;
    }

    function drawing(uint256 shape) internal pure returns (bytes memory) {
        string[23] memory all = [
            "#",
            "##",
            "#/#",
            "###",
            "#/#/#",
            "####",
            "#/#/#/#",
            "#####",
            "#/#/#/#/#",
            "##/##",
            "###/###/###",
            "##/##/##",
            "#./##",
            "##/#.",
            ".#/##",
            "##/.#",
            "#../#../###",
            "###/..#",
            "###/#..",
            "..#/..#/###",
            "###/.#.",
            ".##/##.",
            "##./.##"
        ];
        return bytes(all[shape]);
    }

    function cellCount(uint256 shape) internal pure returns (uint256 count) {
        bytes memory marks = drawing(shape);
        for (uint256 i; i < marks.length; ++i) {
            if (marks[i] == "#") ++count;
        }
    }

    /// Seeds the generator and deals a trio.
    function begin(State memory state, uint256 dealSeed) internal pure {
        bytes32 hash = keccak256(abi.encode(dealSeed));
        (state.a, state.b) = (uint64(uint256(hash) >> 192), uint64(uint256(hash) >> 128));
        deal(state);
    }

    function deal(State memory state) internal pure {
        uint8[23] memory weights = [5, 8, 8, 10, 10, 8, 8, 4, 4, 10, 3, 6, 8, 8, 8, 8, 5, 5, 5, 5, 6, 6, 6];
        for (uint256 slot; slot < 3; ++slot) {
            uint256 output = (uint256(state.a) + state.b) % 2 ** 64;
            uint64 x = state.a ^ (state.a << 23);
            (state.a, state.b) = (state.b, x ^ state.b ^ (x >> 18) ^ (state.b >> 5));
            uint256 ticket = (output >> 32) * 154 / 2 ** 32;
            uint256 shape;
            while (ticket >= weights[shape]) ticket -= weights[shape++];
            (state.tray[slot], state.isHeld[slot]) = (shape, true);
        }
    }

    /// Whether the shape fits. With `isPlacing`, it also fills its cells.
    function lay(State memory state, bytes memory marks, uint256 row, uint256 col, bool isPlacing)
        internal
        pure
        returns (bool)
    {
        uint256 right;
        for (uint256 i; i < marks.length; ++i) {
            if (marks[i] == "/") {
                (row, right) = (row + 1, 0);
                continue;
            }
            if (row > 8 || col + right > 8) return false;
            if (marks[i] == "#") {
                if (state.filled[row * 9 + col + right]) return false;
                if (isPlacing) state.filled[row * 9 + col + right] = true;
            }
            ++right;
        }
        return true;
    }

    /// Makes a 10-bit move, or returns false and changes nothing.
    function play(State memory state, uint256 move) internal pure returns (bool) {
        (uint256 slot, uint256 row, uint256 col) = (move / 256, move / 16 % 16, move % 16);
        if (slot > 2 || !state.isHeld[slot]) return false;
        bytes memory marks = drawing(state.tray[slot]);
        if (!lay(state, marks, row, col, false)) return false;
        lay(state, marks, row, col, true);

        uint256 lines = clear(state);
        state.streak = lines > 0 ? state.streak + 1 : 0;
        state.score += cellCount(state.tray[slot]) + 90 * lines + 50 * lines * state.streak;
        state.isHeld[slot] = false;
        if (!state.isHeld[0] && !state.isHeld[1] && !state.isHeld[2]) deal(state);
        return true;
    }

    function clear(State memory state) internal pure returns (uint256 lines) {
        uint256[18] memory counts;
        for (uint256 cell; cell < 81; ++cell) {
            if (!state.filled[cell]) continue;
            if (++counts[cell / 9] == 9) ++lines;
            if (++counts[9 + cell % 9] == 9) ++lines;
        }
        for (uint256 cell; lines > 0 && cell < 81; ++cell) {
            if (counts[cell / 9] == 9 || counts[9 + cell % 9] == 9) state.filled[cell] = false;
        }
    }

    /// The first legal move, looking from slot `firstSlot` on.
    function firstFit(State memory state, uint256 firstSlot)
        internal
        pure
        returns (uint256 move, bool exists)
    {
        for (uint256 i; i < 3; ++i) {
            uint256 slot = (firstSlot % 3 + i) % 3;
            bytes memory marks = drawing(state.tray[slot]);
            for (uint256 cell; state.isHeld[slot] && cell < 81; ++cell) {
                (uint256 row, uint256 col) = (cell / 9, cell % 9);
                if (lay(state, marks, row, col, false)) return (slot * 256 + row * 16 + col, true);
            }
        }
    }

    /// The board as `Replay` holds it.
    function openCells(State memory state) internal pure returns (uint256 open) {
        for (uint256 cell; cell < 81; ++cell) {
            (uint256 row, uint256 col) = (cell / 9, cell % 9);
            if (!state.filled[cell]) open += 2 ** (row * 16 + col);
        }
    }
}
