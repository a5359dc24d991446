// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Beacons} from "../../script/Beacons.sol";
import {TestDirectory} from "../../script/TestDirectory.sol";
import {TestToken} from "../../script/TestToken.sol";
import {BlokzGame} from "../../src/BlokzGame.sol";
import {BlokzViews} from "../../src/BlokzViews.sol";
import {BlokzForwarder} from "../../src/core/BlokzForwarder.sol";
import {BlokzTrophy} from "../../src/core/BlokzTrophy.sol";
import {Fuel} from "../../src/core/Fuel.sol";
import {Parents} from "../../src/core/Parents.sol";
import {PlayKeys} from "../../src/core/PlayKeys.sol";
import {BlokzDuel} from "../../src/duels/BlokzDuel.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {IPlayKeys} from "../../src/interfaces/IPlayKeys.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Beacon} from "../../src/tournaments/Beacon.sol";
import {BlokzArena} from "../../src/tournaments/BlokzArena.sol";
import {PlainRules} from "./PlainRules.sol";
import {Signatures} from "./Signatures.sol";

/// The contracts behind their proxies, funded players, and the steps that most tests share.
abstract contract Base is Signatures {
    uint256 internal constant FEE = 10e6;
    uint256 internal constant FUNDS = 1e30;
    uint32 internal constant REVIEW = 1 days;

    address internal owner = _account("owner");
    address internal guardian = _account("guardian");
    address internal creator = _account("creator");
    address internal referee = _account("referee");
    address internal first = _account("first");
    address internal second = _account("second");
    address internal third = _account("third");
    address internal stranger = _account("stranger");
    address internal key = _account("key");
    /// Holds no tokens.
    address internal parent = _account("parent");

    BlokzGame internal game;
    /// The same proxy as `game`, which answers these calls too.
    BlokzViews internal views;
    BlokzDuel internal duels;
    Beacon internal beacon;
    BlokzArena internal arena;
    PlayKeys internal keys;
    Fuel internal fuel;
    TestDirectory internal directory;
    BlokzTrophy internal trophies;
    address internal usdc;
    address internal usdm;

    function setUp() public virtual {
        vm.warp(1_800_000_000);
        vm.roll(10_000);
        usdc = _newUsdc();
        usdm = _newToken("USDm", 18);
        forwarder = BlokzForwarder(deployCode("BlokzForwarder.sol"));
        parents = Parents(deployCode("Parents.sol"));
        _deploy();
        address[6] memory funded = [creator, first, second, third, stranger, key];
        for (uint256 i; i < funded.length; ++i) {
            _fund(funded[i]);
        }
    }

    /// The Arena and `PlayKeys` are told where the proxies will be, and those where `Fuel` will.
    function _deploy() private {
        beacon = Beacon(deployCode("Beacon.sol", abi.encodePacked(Beacons.LOCAL_KEY, Beacons.GENESIS_TIME)));
        address gameProxy = vm.computeCreateAddress(address(this), vm.getNonce(address(this)) + 5);
        fuel = Fuel(payable(vm.computeCreateAddress(address(this), vm.getNonce(address(this)) + 9)));
        arena = BlokzArena(deployCode("BlokzArena.sol", abi.encode(gameProxy, beacon)));
        (address gameCode, address duelCode) = (_gameCode(), _duelCode());
        address duelProxy = vm.computeCreateAddress(address(this), vm.getNonce(address(this)) + 2);
        keys = PlayKeys(deployCode("PlayKeys.sol", abi.encode(gameProxy, duelProxy, forwarder)));
        bytes memory initializer = abi.encodeCall(BlokzGame.initialize, (owner, keys, _tokens(), guardian));
        game = BlokzGame(_proxy(gameCode, initializer));
        views = BlokzViews(address(game));
        duels = BlokzDuel(_proxy(duelCode, initializer));
        trophies = BlokzTrophy(deployCode("BlokzTrophy.sol", abi.encode(game, duels, forwarder, parents)));
        _deployFuel();
    }

    function _deployFuel() private {
        directory = TestDirectory(deployCode("TestDirectory.sol"));
        Fuel.Setup memory setup = Fuel.Setup({
            game: address(game),
            duels: address(duels),
            forwarder: address(forwarder),
            arena: arena,
            directory: directory,
            tokens: _tokens(),
            currencies: _tokens()
        });
        assertEq(deployCode("Fuel.sol", abi.encode(setup)), address(fuel));
    }

    function _gameCode() internal returns (address) {
        address viewCode = deployCode("BlokzViews.sol", abi.encode(arena));
        return deployCode("BlokzGame.sol", abi.encode(forwarder, parents, fuel, arena, viewCode));
    }

    function _duelCode() internal returns (address) {
        return deployCode("BlokzDuel.sol", abi.encode(forwarder, parents, fuel));
    }

    function _proxy(address implementation, bytes memory initializer) internal returns (address) {
        return address(new ERC1967Proxy(implementation, initializer));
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

    function _gamePermit(address payer, uint256 amount) internal view returns (ILedger.Permit memory) {
        return _permit(payer, usdc, address(game), amount);
    }

    function _duelPermit(address payer, uint256 amount) internal view returns (ILedger.Permit memory) {
        return _permit(payer, usdc, address(duels), amount);
    }

    function _balance(address account) internal view returns (uint256) {
        return TestToken(usdc).balanceOf(account);
    }

    /// Starts now, closes its doors in an hour and ends in two.
    function _terms() internal view returns (ITournamentTypes.Terms memory) {
        return ITournamentTypes.Terms({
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
            name: "Friday night",
            prizeShares: new uint32[](0),
            referee: address(0),
            reviewSeconds: 0,
            turnSeconds: 0
        });
    }

    /// Starts in a day, and is otherwise like `_terms`.
    function _laterTerms() internal view returns (ITournamentTypes.Terms memory terms) {
        terms = _terms();
        (terms.startTime, terms.joinDeadline, terms.endTime) =
        (_now() + 24 hours, _now() + 25 hours, _now() + 26 hours);
    }

    /// 5,000 seats, and two places that are paid 3:1.
    function _largeTerms(uint256 fee) internal view returns (ITournamentTypes.Terms memory terms) {
        terms = _terms();
        (terms.entryFee, terms.maxPlayers, terms.prizeShares) = (fee, 5000, new uint32[](2));
        (terms.prizeShares[0], terms.prizeShares[1]) = (3, 1);
    }

    function _refereedTerms() internal view returns (ITournamentTypes.Terms memory terms) {
        terms = _largeTerms(0);
        (terms.referee, terms.reviewSeconds) = (referee, REVIEW);
    }

    function _create(ITournamentTypes.Terms memory terms) internal returns (uint256) {
        return _create(terms, 0);
    }

    function _create(ITournamentTypes.Terms memory terms, uint256 sponsorship) internal returns (uint256) {
        vm.prank(creator);
        return game.createTournament(terms, false, sponsorship, _noPrepayment(), _noPermit());
    }

    function _expectOutOfRange(
        ITournamentTypes.Terms memory terms,
        string memory term,
        uint256 value,
        uint256 min,
        uint256 max
    ) internal {
        vm.expectRevert(
            abi.encodeWithSelector(ITournamentTypes.TermOutOfRange.selector, term, value, min, max)
        );
        _create(terms);
    }

    /// One of as many free entrants as a test needs.
    function _entrant(uint256 index) internal pure returns (address) {
        return address(bytes20(keccak256(abi.encode("entrant", index))));
    }

    function _join(uint256 id, address player) internal {
        vm.prank(player);
        game.joinTournament(id, "", _noPermit(), _noKey());
    }

    function _warpPastGrace(uint256 id) internal {
        vm.warp(views.getTournament(id).terms.endTime + 15 minutes + 1);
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
    function _newKey() internal view returns (IPlayKeys.NewKey memory newKey) {
        (newKey.key, newKey.expiry) = (key, _now() + 1 days);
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
        bytes32 salt = _salt(views.gameCount() + 1);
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
        uint8 attempt = views.getSeat(id, player).attemptsUsed + 1;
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
        gameId = game.startGame(_commit(seed, player), address(0), 0);
        game.submitScore(gameId, seed, _oneMove(), score, 1, 0);
        vm.stopPrank();
    }

    /// Three entrants with these scores, 0 for none, in a tournament that is still running.
    function _played(uint32 a, uint32 b, uint32 c) internal returns (uint256 id) {
        id = _create(_terms());
        _playThree(id, [a, b, c]);
    }

    /// Seats the three named players with these scores, 0 for none.
    function _playThree(uint256 id, uint32[3] memory scores) internal {
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            _join(id, players[i]);
            if (scores[i] > 0) _score(id, players[i], scores[i]);
        }
    }

    /// A settled tournament, which has credited `first` 15, `second` 7.5 and `third` 4.5, and the protocol 1.5.
    function _settled() internal returns (uint256 id) {
        id = _played(5, 4, 3);
        _warpPastGrace(id);
        game.collect(_only(id), first);
        game.collect(_only(id), second);
        game.collect(_only(id), third);
    }

    /// Returns what `collect` credits the account, which `dueOf` must have foreseen.
    function _collect(uint256 id, address account) internal returns (uint256 credited) {
        uint256 foreseen = views.dueOf(id, account);
        uint256 before = views.claimable(usdc, account);
        game.collect(_only(id), account);
        credited = views.claimable(usdc, account) - before;
        assertEq(credited, foreseen, "dueOf");
    }

    /// One call that takes an account's prize or refund all the way to the wallet that it belongs to.
    function _collectAndClaim(uint256 id, address account) internal view returns (bytes memory) {
        return _batch(
            abi.encodeCall(game.collect, (_only(id), account)),
            abi.encodeCall(game.claim, (usdc, account, address(0), _noConsent()))
        );
    }

    function _assertStatus(uint256 id, ITournamentTypes.TournamentStatus status) internal view {
        assertEq(uint8(views.getTournament(id).status), uint8(status), "status");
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
