// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Replay} from "../../src/libraries/Replay.sol";

contract ReplayHarness {
    function play(uint256 dealSeed, uint256[] memory words, uint256 moveCount)
        external
        pure
        returns (Replay.Position memory)
    {
        return playFrom(Replay.EMPTY_BOARD, dealSeed, words, moveCount);
    }

    function playFrom(uint256 open, uint256 dealSeed, uint256[] memory words, uint256 moveCount)
        public
        pure
        returns (Replay.Position memory position)
    {
        position.open = open;
        Replay.play(position, dealSeed, words, moveCount);
    }
}
