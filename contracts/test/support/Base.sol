// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Test} from "forge-std/Test.sol";
import {TestToken} from "../../script/TestToken.sol";
import {BlokzDuel} from "../../src/BlokzDuel.sol";
import {BlokzGame} from "../../src/BlokzGame.sol";
import {PlayKeys} from "../../src/PlayKeys.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {PlainRules} from "./PlainRules.sol";

/// The contracts behind their proxies, funded players, and the steps that most tests share.
abstract contract Base is Test {
    uint256 internal constant FEE = 10e6;
    uint256 internal constant FUNDS = 1e30;

    address internal owner = makeAddr("owner");
    address internal creator = makeAddr("creator");
    address internal first = makeAddr("first");
    address internal second = makeAddr("second");
    address internal third = makeAddr("third");
    address internal stranger = makeAddr("stranger");
    address internal key = makeAddr("key");

    BlokzGame internal game;
    BlokzDuel internal duels;
    PlayKeys internal keys;
    address internal usdc;
    address internal usdm;

    function setUp() public virtual {
        vm.warp(1_800_000_000);
        vm.roll(10_000);
        address[] memory tokens = new address[](2);
        tokens[0] = usdc = _newUsdc();
        tokens[1] = usdm = address(new TestToken("USDm", 18));
        keys = PlayKeys(deployCode("PlayKeys.sol"));
        bytes memory initializer = abi.encodeCall(BlokzGame.initialize, (owner, keys, tokens));
        game = BlokzGame(address(new ERC1967Proxy(deployCode("BlokzGame.sol"), initializer)));
        duels = BlokzDuel(address(new ERC1967Proxy(deployCode("BlokzDuel.sol"), initializer)));
        address[6] memory funded = [creator, first, second, third, stranger, key];
        for (uint256 i; i < funded.length; ++i) {
            _fund(funded[i]);
        }
    }

    function _newUsdc() internal virtual returns (address) {
        return address(new TestToken("USDC", 6));
    }

    function _fund(address account) internal {
        address[2] memory tokens = [usdc, usdm];
        for (uint256 i; i < 2; ++i) {
            TestToken(tokens[i]).mint(account, FUNDS);
            vm.startPrank(account);
            TestToken(tokens[i]).approve(address(game), type(uint256).max);
            TestToken(tokens[i]).approve(address(duels), type(uint256).max);
            vm.stopPrank();
        }
    }

    function _balance(address account) internal view returns (uint256) {
        return TestToken(usdc).balanceOf(account);
    }

    function _now() internal view returns (uint64) {
        return uint64(vm.getBlockTimestamp());
    }

    /// Starts now, closes its doors in an hour and ends in two.
    function _terms() internal view returns (ITournaments.Terms memory) {
        return ITournaments.Terms({
            token: usdc,
            entryFee: FEE,
            startTime: 0,
            joinDeadline: _now() + 1 hours,
            endTime: _now() + 2 hours,
            maxPlayers: 8,
            format: IGames.Format.Replay,
            rulesVersion: 1,
            moveLimit: 90,
            attempts: 3,
            inviteSigner: address(0),
            name: "Cup"
        });
    }

    function _create(ITournaments.Terms memory terms) internal returns (uint256) {
        vm.prank(creator);
        return game.createTournament(terms);
    }

    function _join(uint256 id, address player) internal {
        vm.prank(player);
        game.joinTournament(id, "");
    }

    function _warpPastGrace(uint256 id) internal {
        vm.warp(game.getTournament(id).terms.endTime + 15 minutes + 1);
    }

    function _authorize(address player, address target, uint256 id) internal {
        uint64 expiry = _now() + 1 days;
        vm.prank(player);
        keys.authorize(key, keccak256(abi.encode(target, id)), expiry);
    }

    function _commit(bytes32 seed, address player) internal pure returns (bytes32) {
        return keccak256(abi.encodePacked(seed, player));
    }

    /// A seed on which the next game to start scores this (1 to 6) with `_oneMove`.
    function _seedScoring(uint256 score) internal view returns (bytes32 seed) {
        bytes32 salt = keccak256(
            abi.encode(blockhash(vm.getBlockNumber() - 1), block.chainid, address(game), game.gameCount() + 1)
        );
        PlainRules.State memory state;
        do {
            seed = keccak256(abi.encode(seed));
            PlainRules.begin(state, uint256(keccak256(abi.encode(seed, salt))));
        } while (PlainRules.cellCount(state.tray[0]) != score);
    }

    /// The first piece, in the top-left corner.
    function _oneMove() internal pure returns (uint256[] memory) {
        return new uint256[](1);
    }

    function _startAttempt(uint256 id, address player, uint32 score)
        internal
        returns (uint256 gameId, bytes32 seed)
    {
        seed = _seedScoring(score);
        uint8 attempt = game.getSeat(id, player).attemptsUsed + 1;
        vm.prank(player);
        gameId = game.startTournamentGame(id, player, attempt, _commit(seed, player));
    }

    function _score(uint256 id, address player, uint32 score) internal {
        (uint256 gameId, bytes32 seed) = _startAttempt(id, player, score);
        vm.prank(player);
        game.submitTournamentScore(id, gameId, seed, _oneMove(), score, 1);
    }

    function _scoreRanked(address player, uint32 score) internal returns (uint256 gameId) {
        bytes32 seed = _seedScoring(score);
        vm.startPrank(player);
        gameId = game.startGame(_commit(seed, player));
        game.submitScore(gameId, seed, _oneMove(), score, 1);
        vm.stopPrank();
    }

    /// Three entrants with these scores, 0 for none, in a tournament that is still running.
    function _played(uint32 a, uint32 b, uint32 c) internal returns (uint256 id) {
        id = _create(_terms());
        address[3] memory players = [first, second, third];
        uint32[3] memory scores = [a, b, c];
        for (uint256 i; i < 3; ++i) {
            _join(id, players[i]);
            if (scores[i] > 0) _score(id, players[i], scores[i]);
        }
    }

    /// Ends the block, and gives it a hash.
    function _mine() internal returns (bytes32 hash) {
        uint256 number = vm.getBlockNumber();
        hash = keccak256(abi.encode("block", number));
        vm.roll(number + 1);
        vm.setBlockhash(number, hash);
    }

    /// Up to three legal moves for a Live turn, which are also made on `state`.
    function _plan(PlainRules.State memory state, bytes32 hash, uint256 gameId)
        internal
        pure
        returns (uint32 packed, uint8 count)
    {
        PlainRules.begin(state, uint256(keccak256(abi.encode(hash, gameId))));
        for (; count < 3; ++count) {
            (uint256 move, bool exists) = PlainRules.firstFit(state, 0);
            if (!exists) break;
            PlainRules.play(state, move);
            packed |= SafeCast.toUint32(move << (10 * count));
        }
    }
}
