// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    ERC2771ContextUpgradeable
} from "@openzeppelin/contracts-upgradeable/metatx/ERC2771ContextUpgradeable.sol";
import {Test} from "forge-std/Test.sol";
import {Parents} from "../../src/core/Parents.sol";
import {IRankedViews} from "../../src/interfaces/IViews.sol";
import {Leaderboard} from "../../src/ranked/Leaderboard.sol";
import {RankedViews} from "../../src/ranked/RankedViews.sol";

contract LeaderboardHarness is Leaderboard, RankedViews {
    Parents public parents = new Parents();

    constructor() ERC2771ContextUpgradeable(address(0)) initializer {
        __Ownable_init(msg.sender);
    }

    function enter(address player, uint32 score) external returns (uint256 gameId) {
        gameId = _openGame(player, 0, Format.Live, 1, 3, 0);
        _enter(player, score, gameId, block.timestamp);
    }
}

contract LeaderboardTest is Test {
    IRankedViews.Entry[] private list;
    mapping(address => uint32) private bests;

    /// Seventy players and a narrow range of scores make for evictions, ties and improvements.
    /// forge-config: default.fuzz.runs = 48
    /// forge-config: soak.fuzz.runs = 1000
    function testFuzz_matchesAPlainSortedList(uint256 luck) public {
        vm.pauseGasMetering();
        LeaderboardHarness board = new LeaderboardHarness();
        for (uint256 step; step < 220; ++step) {
            luck = uint256(keccak256(abi.encode(luck)));
            if (luck % 13 == 0 && list.length > 0) {
                uint256 rank = (luck >> 8) % list.length;
                board.strikeEntry(list[rank].gameId, "reason");
                if (bests[list[rank].player] == list[rank].score) bests[list[rank].player] = 0;
                _remove(rank);
            } else {
                address player = vm.addr(1 + (luck >> 8) % 70);
                uint32 score = uint32(1 + (luck >> 64) % 40);
                if (score > bests[player]) bests[player] = score;
                _insert(player, score, board.enter(player, score));
                assertEq(board.weeklyBest(0, player), bests[player]);
            }
            if (step % 20 == 19) assertEq(abi.encode(board.getLeaderboard(0)), abi.encode(list));
        }
    }

    function test_aStrikeLeavesABetterScoreThatHadDroppedOff() public {
        LeaderboardHarness board = new LeaderboardHarness();
        board.enter(address(1), 900);
        for (uint160 player = 2; player <= 51; ++player) {
            board.enter(address(player), 1000);
        }
        board.strikeEntry(2, "reason");
        board.strikeEntry(board.enter(address(1), 100), "reason");
        assertEq(board.weeklyBest(0, address(1)), 900);
        assertEq(board.weeklyBest(0, address(2)), 0);
    }

    function _insert(address player, uint32 score, uint256 gameId) private {
        for (uint256 i; i < list.length; ++i) {
            if (list[i].player != player) continue;
            if (list[i].score >= score) return;
            _remove(i);
        }
        IRankedViews.Entry memory entry = IRankedViews.Entry({
            player: player, score: score, gameId: gameId, submittedAt: uint64(block.timestamp)
        });
        list.push(entry);
        for (uint256 i = list.length - 1; i > 0 && list[i - 1].score < score; --i) {
            list[i] = list[i - 1];
            list[i - 1] = entry;
        }
        if (list.length > 50) list.pop();
    }

    function _remove(uint256 rank) private {
        for (; rank + 1 < list.length; ++rank) {
            list[rank] = list[rank + 1];
        }
        list.pop();
    }
}
