// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TimelockController} from "@openzeppelin/contracts/governance/TimelockController.sol";
import {IBlokzTrophy} from "../src/interfaces/IBlokzTrophy.sol";
import {IGames} from "../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../src/interfaces/ITournamentTypes.sol";
import {IRankedViews} from "../src/interfaces/IViews.sol";
import {DuelBase} from "./duels/DuelBase.sol";
import {PlainRules} from "./support/PlainRules.sol";

/// The proxies hold a game of each kind, a week's board and a staked duel. `deploy.test.ts` checks the storage
/// layout against the last release's.
contract UpgradeTest is DuelBase {
    uint256 private epoch;
    uint256 private replayId;
    uint256 private liveId;
    uint256 private duel;
    uint256 private rankedGame;
    uint256 private replayGame;
    uint256 private liveGame;
    bytes32 private rankedSeed;
    bytes32 private replaySeed;
    PlainRules.State private liveState;

    function setUp() public override {
        super.setUp();
        epoch = views.getCurrentEpoch();
        _scoreRanked(second, 3);
        rankedSeed = _seedScoring(4);
        vm.prank(first);
        rankedGame = game.startGame(_commit(rankedSeed, first), address(0), 0);

        replayId = _played(3, 2, 0);
        (replayGame, replaySeed) = _startAttempt(replayId, third, 5);

        ITournamentTypes.Terms memory terms = _terms();
        terms.format = IGames.Format.Live;
        liveId = _create(terms);
        _join(liveId, first);
        _join(liveId, second);
        _authorize(first, address(game), liveId);
        vm.prank(key);
        liveGame = game.startTournamentGame(liveId, first, 1, 0);
        _send(key, address(game), _nextTurn());

        duel = _opened(0);
    }

    function test_afterAnUpgradeKeysGoOnAndAllIsFinishedPaidAndMinted() public {
        _upgrade();
        _forward(key, address(game), _nextTurn());
        _finishAndPay();
        skip(7 days);
        _expectFirstPlace(IBlokzTrophy.Kind.Tournament, replayId, third, 5, 3);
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

        address next = _gameCode();
        bytes memory call = abi.encodeCall(game.upgradeToAndCall, (next, ""));
        vm.prank(owner);
        timelock.schedule(address(game), 0, call, 0, 0, 2 days);
        skip(2 days - 1);
        vm.expectPartialRevert(TimelockController.TimelockUnexpectedOperationState.selector);
        timelock.execute(address(game), 0, call, 0, 0);
        skip(1);
        timelock.execute(address(game), 0, call, 0, 0);
        bytes32 slot = bytes32(uint256(keccak256("eip1967.proxy.implementation")) - 1);
        assertEq(uint256(vm.load(address(game), slot)), uint160(next));
    }

    function _upgrade() private {
        bytes memory before = _everything();
        _send(owner, address(game), abi.encodeCall(game.upgradeToAndCall, (_gameCode(), "")));
        _send(owner, address(duels), abi.encodeCall(duels.upgradeToAndCall, (_duelCode(), "")));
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
            first,
            address(game),
            abi.encodeCall(game.submitScore, (rankedGame, rankedSeed, _oneMove(), 4, 1, 0))
        );
        IRankedViews.Entry[] memory board = views.getLeaderboard(epoch);
        assertEq(abi.encode(board.length, board[0].player, board[1].player), abi.encode(2, first, second));
        _send(
            third,
            address(game),
            abi.encodeCall(game.submitTournamentScore, (replayId, replayGame, replaySeed, _oneMove(), 5, 1))
        );
        assertEq(views.tournamentScores(liveId, first), liveState.score);

        _fight(duel);
        _reveal(duel, first);
        _send(
            first, address(duels), abi.encodeCall(duels.claim, (usdc, address(0), address(0), _noConsent()))
        );
        _warpPastGrace(liveId);
        game.collect(_only(liveId), first);
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            _send(players[i], address(game), _collectAndClaim(replayId, players[i]));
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
        IBlokzTrophy.Trophy memory trophy = trophies.getTrophy(trophies.mint(kind, contest, address(0)));
        assertEq(abi.encode(trophy.place, trophy.score, trophy.playerCount), abi.encode(1, score, players));
    }

    function _everything() private view returns (bytes memory state) {
        state = abi.encode(game.owner(), views.getTokens(), views.getLeaderboard(epoch), duels.getDuel(duel));
        for (uint256 id = 1; id <= views.tournamentCount(); ++id) {
            state = abi.encode(state, views.getTournament(id), views.getEntrants(id, 0));
            state = abi.encode(state, views.getSeat(id, first), views.getSeat(id, third));
        }
        for (uint256 gameId = 1; gameId <= views.gameCount(); ++gameId) {
            state = abi.encode(state, views.getGame(gameId), views.getPlayer(views.getGame(gameId).player));
        }
    }
}
