// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TimelockController} from "@openzeppelin/contracts/governance/TimelockController.sol";
import {Initializable} from "@openzeppelin/contracts/proxy/utils/Initializable.sol";
import {Create2} from "@openzeppelin/contracts/utils/Create2.sol";
import {BlokzDuel} from "../src/duels/BlokzDuel.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzTrophy} from "../src/core/BlokzTrophy.sol";
import {PlayKeys} from "../src/core/PlayKeys.sol";
import {IBlokzTrophy} from "../src/interfaces/IBlokzTrophy.sol";
import {IGames} from "../src/interfaces/IGames.sol";
import {ILeaderboard} from "../src/interfaces/ILeaderboard.sol";
import {ITournaments} from "../src/interfaces/ITournaments.sol";
import {KeyAccess} from "../src/core/KeyAccess.sol";
import {DuelBase} from "./duels/DuelBase.sol";
import {PlainRules} from "./support/PlainRules.sol";

/// The first release's own bytecode, holding a game of each kind, a week's board and a staked duel.
contract UpgradeTest is DuelBase {
    uint256 private epoch;
    uint256 private replayCup;
    uint256 private liveCup;
    uint256 private duel;
    uint256 private rankedGame;
    uint256 private replayGame;
    uint256 private liveGame;
    bytes32 private rankedSeed;
    bytes32 private replaySeed;
    PlainRules.State private liveState;

    function setUp() public override {
        super.setUp();
        epoch = game.getCurrentEpoch();
        _scoreRanked(second, 3);
        rankedSeed = _seedScoring(4);
        vm.prank(first);
        rankedGame = game.startGame(_commit(rankedSeed, first));

        replayCup = _played(3, 2, 0);
        (replayGame, replaySeed) = _startAttempt(replayCup, third, 5);

        ITournaments.Terms memory terms = _terms();
        terms.format = IGames.Format.Live;
        liveCup = _create(terms);
        _join(liveCup, first);
        _join(liveCup, second);
        _authorize(first, address(game), liveCup);
        vm.prank(key);
        liveGame = game.startTournamentGame(liveCup, first, 1, 0);
        _send(key, address(game), _nextTurn());

        duel = _opened(0);
    }

    function test_theReleaseHasNoneOfTheNewCalls() public {
        _expectFails(owner, address(game), abi.encodeCall(game.guardian, ()), "");
        _expectFails(owner, address(duels), abi.encodeCall(duels.trustedForwarder, ()), "");
    }

    function test_afterReinitializingAllThatWasOpenIsFinishedAndPaid() public {
        _reinitialize();
        // The released `PlayKeys` is left behind with its grants, so a player signs for their key again.
        bytes memory turn = _nextTurn();
        _expectFails(
            key, address(game), turn, abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, key)
        );
        _forward(
            first,
            address(keys),
            abi.encodeCall(keys.authorize, (key, _scope(address(game), liveCup), _now() + 1 days))
        );
        _forward(key, address(game), turn);
        _finishAndPay();
    }

    function test_afterAnUpgradeWithNoDataKeysGoOnAndAllIsFinishedAndPaid() public {
        _upgrade("");
        assertEq(abi.encode(game.playKeys(), duels.playKeys(), game.guardian()), abi.encode(keys, keys, 0));
        _forward(key, address(game), _nextTurn());
        _finishAndPay();
    }

    function test_reinitializingWorksOnceAndSwitchesOnWhatIsNew() public {
        _reinitialize();
        _forward(
            third,
            address(game),
            abi.encodeCall(game.joinTournamentWith, (liveCup, "", _noPermit(), _newKey()))
        );
        assertTrue(keys.canPlayFor(third, key, _scope(address(game), liveCup)));
        _send(guardian, address(game), abi.encodeCall(game.banPlayer, (second, "A program")));
        assertEq(game.getLeaderboard(epoch).length, 0);
        _send(guardian, address(duels), abi.encodeCall(duels.pause, ()));

        bytes memory refusal = abi.encodeWithSelector(Initializable.InvalidInitialization.selector);
        address[2] memory proxies = [address(game), address(duels)];
        for (uint256 i; i < 2; ++i) {
            _expectFails(owner, proxies[i], abi.encodeCall(game.reinitialize, (keys, stranger)), refusal);
            _expectFails(
                stranger,
                proxies[i],
                abi.encodeCall(game.initializeWithGuardian, (stranger, keys, _tokens(), stranger)),
                refusal
            );
        }
    }

    function test_theReleasedTrophyReadsTheUpgradedProxies() public {
        _upgrade("");
        _finishAndPay();
        skip(7 days);
        _expectFirstPlace(IBlokzTrophy.Kind.Tournament, replayCup, third, 5, 3);
        _expectFirstPlace(IBlokzTrophy.Kind.Week, epoch, first, 4, 2);
        _expectFirstPlace(IBlokzTrophy.Kind.Duel, duel, first, 0, 2);
    }

    function test_aTimelockUpgradesOnlyAfterItsDelay() public {
        address[] memory proposers = new address[](1);
        proposers[0] = owner;
        TimelockController timelock = TimelockController(
            payable(deployCode(
                    "TimelockController.sol", abi.encode(2 days, proposers, new address[](1), address(0))
                ))
        );
        _send(owner, address(game), abi.encodeCall(game.transferOwnership, (address(timelock))));
        _send(address(timelock), address(game), abi.encodeCall(game.acceptOwnership, ()));

        bytes memory call = abi.encodeCall(
            game.upgradeToAndCall,
            (_implementation("BlokzGame.sol"), abi.encodeCall(game.reinitialize, (keys, guardian)))
        );
        vm.prank(owner);
        timelock.schedule(address(game), 0, call, 0, 0, 2 days);
        skip(2 days - 1);
        vm.expectPartialRevert(TimelockController.TimelockUnexpectedOperationState.selector);
        timelock.execute(address(game), 0, call, 0, 0);
        skip(1);
        timelock.execute(address(game), 0, call, 0, 0);
        assertEq(game.guardian(), guardian);
    }

    function _deploy() internal override {
        keys = PlayKeys(_released("PlayKeys", ""));
        bytes memory initializer = abi.encodeCall(BlokzGame.initialize, (owner, keys, _tokens()));
        game = BlokzGame(_proxy(_released("BlokzGame", ""), initializer));
        duels = BlokzDuel(_proxy(_released("BlokzDuel", ""), initializer));
        trophies = BlokzTrophy(_released("BlokzTrophy", abi.encode(game, duels)));
    }

    function _released(string memory name, bytes memory arguments) private returns (address) {
        string memory json = vm.readFile("test/released-bytecode.json");
        bytes memory code = bytes.concat(vm.parseJsonBytes(json, string.concat(".", name)), arguments);
        return Create2.deploy(0, 0, code);
    }

    function _reinitialize() private {
        keys = _newPlayKeys(address(game), address(duels));
        _upgrade(abi.encodeCall(game.reinitialize, (keys, guardian)));
    }

    function _upgrade(bytes memory data) private {
        bytes memory before = _everything();
        _send(
            owner,
            address(game),
            abi.encodeCall(game.upgradeToAndCall, (_implementation("BlokzGame.sol"), data))
        );
        _send(
            owner,
            address(duels),
            abi.encodeCall(duels.upgradeToAndCall, (_implementation("BlokzDuel.sol"), data))
        );
        assertEq(_everything(), before);
        assertEq(abi.encode(game.trustedForwarder(), duels.parents()), abi.encode(forwarder, parents));
    }

    function _nextTurn() private returns (bytes memory) {
        PlainRules.State memory state = liveState;
        bytes32 hash = _mine();
        (uint32 packed, uint8 count) = _plan(state, hash, liveGame);
        liveState = state;
        return abi.encodeCall(game.playTurn, (liveGame, hash, packed, count));
    }

    function _finishAndPay() private {
        _send(
            first, address(game), abi.encodeCall(game.submitScore, (rankedGame, rankedSeed, _oneMove(), 4, 1))
        );
        ILeaderboard.Entry[] memory board = game.getLeaderboard(epoch);
        assertEq(abi.encode(board.length, board[0].player, board[1].player), abi.encode(2, first, second));
        _send(
            third,
            address(game),
            abi.encodeCall(game.submitTournamentScore, (replayCup, replayGame, replaySeed, _oneMove(), 5, 1))
        );
        assertEq(game.tournamentScores(liveCup, first), liveState.score);

        _fight(duel);
        _reveal(duel, first);
        _send(first, address(duels), abi.encodeCall(duels.claim, (usdc)));
        _warpPastGrace(liveCup);
        game.finalizeTournament(liveCup);
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            _send(players[i], address(game), abi.encodeCall(game.settleAndClaim, (_only(replayCup), usdc)));
        }

        assertEq(_balance(first), FUNDS - 3 * FEE + 7.5e6 + 18e6 + 2 * FEE);
        assertEq(_balance(second), FUNDS - 3 * FEE + 4.5e6);
        assertEq(_balance(third), FUNDS - FEE + 15e6);
        assertEq(abi.encode(_balance(address(game)), _balance(address(duels))), abi.encode(5e6, 0));
    }

    function _expectFirstPlace(
        IBlokzTrophy.Kind kind,
        uint256 contest,
        address winner,
        uint32 score,
        uint32 players
    ) private {
        vm.prank(winner);
        IBlokzTrophy.Trophy memory trophy = trophies.getTrophy(trophies.mint(kind, contest));
        assertEq(abi.encode(trophy.place, trophy.score, trophy.playerCount), abi.encode(1, score, players));
    }

    function _everything() private view returns (bytes memory views) {
        views = abi.encode(game.owner(), game.getTokens(), game.getLeaderboard(epoch), duels.getDuel(duel));
        for (uint256 id = 1; id <= game.tournamentCount(); ++id) {
            views = abi.encode(views, game.getTournament(id), game.getStandings(id));
            views = abi.encode(views, game.getSeat(id, first), game.getSeat(id, third));
        }
        for (uint256 gameId = 1; gameId <= game.gameCount(); ++gameId) {
            views = abi.encode(views, game.getGame(gameId), game.getPlayer(game.getGame(gameId).player));
        }
    }
}
