// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {IRankedViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

/// A trophy shows its winner's place as it stands.
contract TrophyStandingTest is Base {
    IBlokzTrophy.Kind private constant WEEK = IBlokzTrophy.Kind.Week;

    uint256 private epoch;
    address[5] private players;

    /// In a finished week, each player scored one less than the one before, and then 2 in game `6 + index`.
    function setUp() public override {
        super.setUp();
        epoch = views.getCurrentEpoch();
        players = [first, second, third, stranger, creator];
        for (uint32 i; i < 5; ++i) {
            _scoreRanked(players[i], 6 - i);
        }
        for (uint256 i; i < 5; ++i) {
            _scoreRanked(players[i], 2);
        }
        skip(7 days);
    }

    function test_aStruckWinnersTrophyIsWithdrawnAndTheOthersMoveUp() public {
        (uint256 struck, uint256 runnerUp) = (_mint(first), _mint(second));
        assertFalse(trophies.canMint(WEEK, epoch, stranger));
        _strike(1);

        assertEq(trophies.getTrophy(struck).place, 0);
        assertEq(trophies.getTrophy(runnerUp).place, 1);
        assertEq(trophies.getTrophy(_mint(stranger)).place, 3);
    }

    function testFuzz_aWeekNeverHasTwoOfAnyPlace(uint256 luck) public {
        for (uint256 step; step < 20; ++step) {
            luck = uint256(keccak256(abi.encode(luck)));
            IRankedViews.Entry[] memory board = views.getLeaderboard(epoch);
            address player = players[(luck >> 8) % 5];
            if (luck % 4 < 2) {
                if (trophies.canMint(WEEK, epoch, player)) _mint(player);
            } else if (luck % 4 == 2) {
                if (board.length > 0) _strike(board[(luck >> 8) % board.length].gameId);
            } else {
                try game.restoreEntry(6 + (luck >> 8) % 5) {} catch {}
            }
            _assertPlacesAreTheBoards();
        }
    }

    function test_tokensWonBy_leavesOutGiftsAndWithdrawnTrophies() public {
        (uint256 own, uint256 gift) = (_mint(first), _mint(second));
        _send(second, address(trophies), abi.encodeCall(trophies.transferFrom, (second, first, gift)));
        (uint256[] memory held,) = trophies.tokensOf(first, 0, 50);
        assertEq(abi.encodePacked(held), abi.encode(gift, own));
        assertEq(_wonBy(first), abi.encode(own));
        assertEq(_wonBy(second), "");
        _strike(1);
        assertEq(_wonBy(first), "");
    }

    function testFuzz_tokensWonBy_isPaged(uint256 limit) public {
        limit = bound(limit, 1, 3);
        _mint(first);
        for (uint256 i; i < 2; ++i) {
            _send(
                first,
                address(trophies),
                abi.encodeCall(trophies.mint, (IBlokzTrophy.Kind.Tournament, _settled(), address(0)))
            );
        }
        (uint256[] memory page, uint256 next) = trophies.tokensWonBy(first, 0, limit);
        assertEq(abi.encode(page.length, page[0], next), abi.encode(limit, 3, 3 - limit));
    }

    function testFuzz_resultOf_answersOnlyForItsOwnKinds(uint8 kind) public {
        uint256 id = _settled();
        (uint256 place, uint256 count, uint256 score, address organiser, string memory name) =
            views.resultOf(kind, id, second);
        bytes memory expected =
            kind == 0 ? abi.encode(2, 3, 4, creator, "Friday night") : abi.encode(0, 0, 0, 0, "");
        assertEq(abi.encode(place, count, score, organiser, name), expected);
        (place, count, score,,) = views.resultOf(kind, epoch, creator);
        assertEq(abi.encode(place, count, score), kind == 1 ? abi.encode(5, 5, 2) : abi.encode(0, 0, 0));
    }

    function _assertPlacesAreTheBoards() private view {
        IRankedViews.Entry[] memory board = views.getLeaderboard(epoch);
        bool[4] memory isTaken;
        for (uint256 tokenId = trophies.totalSupply(); tokenId > 0; --tokenId) {
            IBlokzTrophy.Trophy memory trophy = trophies.getTrophy(tokenId);
            uint256 place;
            for (uint256 rank; rank < 3 && rank < board.length; ++rank) {
                if (board[rank].player == trophy.winner) place = rank + 1;
            }
            assertEq(trophy.place, place);
            assertFalse(place > 0 && isTaken[place], "two of one place");
            isTaken[place] = true;
        }
    }

    function _mint(address player) private returns (uint256) {
        vm.prank(player);
        return trophies.mint(WEEK, epoch, address(0));
    }

    function _strike(uint256 gameId) private {
        vm.prank(guardian);
        game.strikeEntry(gameId, "A program");
    }

    function _wonBy(address account) private view returns (bytes memory) {
        (uint256[] memory tokenIds,) = trophies.tokensWonBy(account, 0, 50);
        return abi.encodePacked(tokenIds);
    }
}
