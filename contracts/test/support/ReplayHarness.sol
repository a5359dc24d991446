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

    function playArena(uint256[] memory dealSeeds, uint32[] memory turns)
        external
        pure
        returns (uint256 score, uint256 moveCount)
    {
        Replay.Position memory position = Replay.Position(Replay.EMPTY_BOARD, 0, 0);
        for (uint256 round; round < turns.length; ++round) {
            moveCount += Replay.playTurn(position, dealSeeds[round], turns[round]);
        }
        score = position.score;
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
