// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Beacons} from "../../script/Beacons.sol";
import {TestToken} from "../../script/TestToken.sol";
import {Beacon} from "../../src/tournaments/Beacon.sol";
import {BlokzArena} from "../../src/tournaments/BlokzArena.sol";
import {BlokzDuel} from "../../src/duels/BlokzDuel.sol";
import {BlokzGame} from "../../src/BlokzGame.sol";
import {BlokzTrophy} from "../../src/core/BlokzTrophy.sol";
import {Parents} from "../../src/core/Parents.sol";
import {PlayKeys} from "../../src/core/PlayKeys.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {PlainRules} from "./PlainRules.sol";
import {Signatures} from "./Signatures.sol";

/// The contracts behind their proxies, funded players, and the steps that most tests share.
abstract contract Base is Signatures {
    uint256 internal constant FEE = 10e6;
    uint256 internal constant FUNDS = 1e30;

    address internal owner = _account("owner");
    address internal guardian = _account("guardian");
    address internal creator = _account("creator");
    address internal first = _account("first");
    address internal second = _account("second");
    address internal third = _account("third");
    address internal stranger = _account("stranger");
    address internal key = _account("key");
    /// Holds no tokens.
    address internal parent = _account("parent");

    BlokzGame internal game;
    BlokzDuel internal duels;
    Beacon internal beacon;
    BlokzArena internal arena;
    PlayKeys internal keys;
    BlokzTrophy internal trophies;
    address internal usdc;
    address internal usdm;

    function setUp() public virtual {
        vm.warp(1_800_000_000);
        vm.roll(10_000);
        usdc = _newUsdc();
        usdm = _newToken("USDm", 18);
        forwarder = ERC2771Forwarder(deployCode("ERC2771Forwarder.sol", abi.encode("Blokaz")));
        parents = Parents(deployCode("Parents.sol"));
        _deploy();
        address[6] memory funded = [creator, first, second, third, stranger, key];
        for (uint256 i; i < funded.length; ++i) {
            _fund(funded[i]);
        }
    }

    /// The Arena and `PlayKeys` are told where the proxies will be.
    function _deploy() internal virtual {
        beacon = Beacon(deployCode("Beacon.sol", abi.encodePacked(Beacons.LOCAL_KEY, Beacons.GENESIS_TIME)));
        address gameProxy = vm.computeCreateAddress(address(this), vm.getNonce(address(this)) + 4);
        arena = BlokzArena(deployCode("BlokzArena.sol", abi.encode(gameProxy, beacon)));
        (address gameCode, address duelCode) =
            (_implementation("BlokzGame.sol"), _implementation("BlokzDuel.sol"));
        uint256 nonce = vm.getNonce(address(this));
        keys = _newPlayKeys(
            vm.computeCreateAddress(address(this), nonce + 1),
            vm.computeCreateAddress(address(this), nonce + 2)
        );
        bytes memory initializer =
            abi.encodeCall(BlokzGame.initializeWithGuardian, (owner, keys, _tokens(), guardian));
        game = BlokzGame(_proxy(gameCode, initializer));
        duels = BlokzDuel(_proxy(duelCode, initializer));
        trophies = BlokzTrophy(deployCode("BlokzTrophy.sol", abi.encode(game, duels, forwarder)));
    }

    function _implementation(string memory file) internal returns (address) {
        // `BlokzDuel` has no use for the last.
        return deployCode(file, abi.encode(forwarder, parents, arena));
    }

    function _proxy(address implementation, bytes memory initializer) internal returns (address) {
        return address(new ERC1967Proxy(implementation, initializer));
    }

    function _newPlayKeys(address gameProxy, address duelProxy) internal returns (PlayKeys) {
        return PlayKeys(deployCode("PlayKeys.sol", abi.encode(gameProxy, duelProxy, forwarder)));
    }

    function _newToken(string memory ticker, uint8 decimals) internal returns (address) {
        return deployCode("TestToken.sol", abi.encode(ticker, decimals));
    }

    function _newUsdc() internal virtual returns (address) {
        return _newToken("USDC", 6);
    }

    function _tokens() internal view returns (address[] memory tokens) {
        tokens = new address[](2);
        (tokens[0], tokens[1]) = (usdc, usdm);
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

    /// Starts in a day, and is otherwise like `_terms`.
    function _laterTerms() internal view returns (ITournaments.Terms memory terms) {
        terms = _terms();
        (terms.startTime, terms.joinDeadline, terms.endTime) =
        (_now() + 24 hours, _now() + 25 hours, _now() + 26 hours);
    }

    function _create(ITournaments.Terms memory terms) internal returns (uint256) {
        vm.prank(creator);
        return game.createTournament(terms);
    }

    function _join(uint256 id, address player) internal {
        vm.prank(player);
        game.joinTournament(id, "");
    }

    function _warpPastGrace(uint256 id) internal virtual {
        vm.warp(game.getTournament(id).terms.endTime + 15 minutes + 1);
    }

    function _authorize(address player, address target, uint256 id) internal {
        uint64 expiry = _now() + 1 days;
        vm.prank(player);
        keys.authorize(key, _scope(target, id), expiry);
    }

    function _scope(address target, uint256 id) internal pure returns (bytes32) {
        return keccak256(abi.encode(target, id));
    }

    /// `key`, for a day.
    function _newKey() internal view returns (IPlayKeys.NewKey memory) {
        return IPlayKeys.NewKey({key: key, expiry: _now() + 1 days});
    }

    function _only(uint256 id) internal pure returns (uint256[] memory ids) {
        ids = new uint256[](1);
        ids[0] = id;
    }

    /// An entry fee, a stake or a sponsorship that a funded account can afford many times.
    function _amount(uint256 any) internal pure returns (uint256) {
        return bound(any, 1, 1e27);
    }

    function _commit(bytes32 seed, address player) internal pure returns (bytes32) {
        return keccak256(abi.encodePacked(seed, player));
    }

    /// The salt of a Replay game that starts in this block.
    function _salt(uint256 gameId) internal view returns (bytes32) {
        return keccak256(abi.encode(blockhash(vm.getBlockNumber() - 1), block.chainid, address(game), gameId));
    }

    /// A seed on which the next game to start scores this (1 to 6) with `_oneMove`.
    function _seedScoring(uint256 score) internal view returns (bytes32 seed) {
        bytes32 salt = _salt(game.gameCount() + 1);
        PlainRules.State memory state;
        do {
            seed = keccak256(abi.encode(seed));
            PlainRules.begin(state, uint256(keccak256(abi.encode(seed, salt))));
        } while (PlainRules.cellCount(state.tray[0]) != score);
    }

    /// One of the commonest scores of `_oneMove`: 2 to 5.
    function _oneMoveScore(uint256 any) internal pure returns (uint32) {
        return SafeCast.toUint32(bound(any, 2, 5));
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

    /// A settled tournament, which owes `first` 15, `second` 7.5 and `third` 4.5, and the protocol 1.5.
    function _settled() internal returns (uint256 id) {
        id = _played(5, 4, 3);
        _warpPastGrace(id);
        game.finalizeTournament(id);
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
