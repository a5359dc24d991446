// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ILeaderboard} from "../../src/interfaces/ILeaderboard.sol";
import {IRankedViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract RestoreTest is Base {
    uint256 private epoch;

    // The model: a sorted list, every game played, and who and what is barred.
    IRankedViews.Entry[] private list;
    IRankedViews.Entry[] private played;
    mapping(uint256 gameId => bool) private isStruck;
    mapping(address player => bool) private isBanned;

    function setUp() public override {
        super.setUp();
        epoch = views.getCurrentEpoch();
    }

    function test_aGamePushedOffComesBackAfterAStrikeEvenWeeksLater() public {
        uint256 honest = _scoreRanked(first, 3);
        for (uint256 program = 1; program <= 50; ++program) {
            _scoreRanked(vm.addr(program), 4);
        }
        _expectNotRestorable(honest);
        skip(30 days);
        _strike(honest + 1);

        game.restoreEntry(honest);
        assertEq(views.getLeaderboard(epoch)[49].gameId, honest);
        assertEq(views.weeklyPlayerCount(epoch), 51);
        assertEq(views.getLeaderboard(views.getCurrentEpoch()).length, 0);
        _expectNotRestorable(honest);
    }

    /// `first` starts before `second`, and submits a second earlier, in the same second or a second later.
    function testFuzz_equalScoresStandInOneOrderWhetherSubmittedOrRestored(uint8 timing, bool isFirstRestored)
        public
    {
        address[2] memory players = [first, second];
        bytes32[2] memory seeds;
        for (uint256 i; i < 2; ++i) {
            seeds[i] = _seedScoring(3);
            _send(
                players[i],
                address(game),
                abi.encodeCall(game.startGame, (_commit(seeds[i], players[i]), address(0), 0))
            );
        }
        // The later starter's transaction comes first, unless its second is later.
        uint256[2] memory order = timing % 3 == 0 ? [uint256(0), 1] : [uint256(1), 0];
        for (uint256 i; i < 2; ++i) {
            vm.prank(players[order[i]]);
            game.submitScore(order[i] + 1, seeds[order[i]], _oneMove(), 3, 1, 0);
            if (timing % 3 != 1) skip(1);
        }
        IRankedViews.Entry[] memory board = views.getLeaderboard(epoch);
        assertEq(board[0].player, timing % 3 == 2 ? second : first);

        _strike(_scoreRanked(isFirstRestored ? first : second, 4));
        game.restoreEntry(isFirstRestored ? 1 : 2);
        assertEq(abi.encode(views.getLeaderboard(epoch)), abi.encode(board));
    }

    function test_ofTwoEqualScoresForTheLastSeatTheEarlierGetsIt_whicheverIsRestoredFirst() public {
        uint256 earlier = _scoreRanked(first, 3);
        uint256 later = _scoreRanked(second, 3);
        for (uint256 i; i < 50; ++i) {
            _scoreRanked(_entrant(i), 4);
        }
        _strike(later + 1);
        game.restoreEntry(later);
        game.restoreEntry(earlier);
        _expectNotRestorable(later);
        assertEq(views.getLeaderboard(epoch)[49].gameId, earlier);
    }

    function test_onlyAProvedRankedGameThatStandsIsRestored() public {
        _played(5, 0, 0);
        _strike(_scoreRanked(first, 4));
        vm.startPrank(second);
        game.startGame(0, address(0), game.startGame(0, address(0), 0));
        // None, a tournament's, a struck one, an abandoned one, an open one, and none again.
        for (uint256 gameId; gameId <= 5; ++gameId) {
            _expectNotRestorable(gameId);
        }
    }

    /// Seventy players with four scores between them make for a full board and many ties.
    /// forge-config: default.fuzz.runs = 16
    /// forge-config: soak.fuzz.runs = 500
    function testFuzz_strikesBansAndRestoresMatchAPlainSortedList(uint256 luck) public {
        vm.pauseGasMetering();
        for (uint256 step; step < 240; ++step) {
            luck = uint256(keccak256(abi.encode(luck)));
            uint256 choice = step < 100 ? 0 : luck % 10;
            if (choice < 3) _play(vm.addr(1 + (luck >> 8) % 70), _oneMoveScore(2 + (luck >> 64) % 4));
            else if (choice == 3) _strikeRank((luck >> 8) % list.length);
            else if (choice == 4) _toggleBan(vm.addr(1 + (luck >> 8) % 8));
            else _restore(played[(luck >> 8) % played.length]);
            skip((luck >> 128) % 2);
            if (step % 10 == 9) assertEq(abi.encode(views.getLeaderboard(epoch)), abi.encode(list));
        }
    }

    function _play(address player, uint32 score) private {
        IRankedViews.Entry memory entry = IRankedViews.Entry({
            player: player, score: score, gameId: _scoreRanked(player, score), submittedAt: _now()
        });
        played.push(entry);
        _offer(entry);
    }

    function _strikeRank(uint256 rank) private {
        _strike(list[rank].gameId);
        isStruck[list[rank].gameId] = true;
        _remove(rank);
    }

    function _toggleBan(address player) private {
        isBanned[player] = !isBanned[player];
        vm.prank(owner);
        if (isBanned[player]) game.banPlayer(player, "A program");
        else game.unbanPlayer(player);
        if (_rankOf(player) < list.length) _remove(_rankOf(player));
    }

    function _restore(IRankedViews.Entry memory entry) private {
        if (_offer(entry)) game.restoreEntry(entry.gameId);
        else _expectNotRestorable(entry.gameId);
    }

    /// Puts a game on the list if it beats its player's row, or else the last row of a full list.
    function _offer(IRankedViews.Entry memory entry) private returns (bool) {
        if (isStruck[entry.gameId] || isBanned[entry.player]) return false;
        uint256 rival = Math.min(_rankOf(entry.player), 49);
        if (rival < list.length) {
            if (!_beats(entry, list[rival])) return false;
            _remove(rival);
        }
        list.push(entry);
        for (uint256 i = list.length - 1; i > 0 && _beats(entry, list[i - 1]); --i) {
            list[i] = list[i - 1];
            list[i - 1] = entry;
        }
        return true;
    }

    function _beats(IRankedViews.Entry memory entry, IRankedViews.Entry storage other)
        private
        view
        returns (bool)
    {
        // Each game here is submitted as it starts, so the lower id is the earlier.
        return entry.score == other.score ? entry.gameId < other.gameId : entry.score > other.score;
    }

    /// The list's length for a player who is not on it.
    function _rankOf(address player) private view returns (uint256 rank) {
        while (rank < list.length && list[rank].player != player) ++rank;
    }

    function _remove(uint256 rank) private {
        for (; rank + 1 < list.length; ++rank) {
            list[rank] = list[rank + 1];
        }
        list.pop();
    }

    function _strike(uint256 gameId) private {
        vm.prank(owner);
        game.strikeEntry(gameId, "A program");
    }

    function _expectNotRestorable(uint256 gameId) private {
        vm.expectRevert(abi.encodeWithSelector(ILeaderboard.NotRestorable.selector, gameId));
        game.restoreEntry(gameId);
    }
}
