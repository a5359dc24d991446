// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {PausableUpgradeable} from "@openzeppelin/contracts-upgradeable/utils/PausableUpgradeable.sol";
import {KeyAccess} from "../../src/core/KeyAccess.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

/// `key` may play Ranked for `first`.
contract RankedKeysTest is Base {
    function setUp() public override {
        super.setUp();
        _authorize(first, address(game), 0);
    }

    function testFuzz_aKeyStartsAndSubmitsForItsPlayer(uint32 score) public {
        score = _oneMoveScore(score);
        bytes32 seed = _seedScoring(score);
        _forward(key, address(game), abi.encodeCall(game.startGame, (_commit(seed, first), first, 0)));
        assertEq(abi.encode(views.activeGame(first), views.activeGame(key)), abi.encode(1, 0));
        _forward(key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), score, 1, 0)));
        assertEq(
            abi.encode(views.getLeaderboard(views.getCurrentEpoch())[0]), abi.encode(first, score, 1, _now())
        );
    }

    function test_aKeyRestartsAndAbandonsForItsPlayer() public {
        vm.startPrank(key);
        uint256 next = game.startGame(0, first, game.startGame(0, first, 0));
        assertEq(abi.encode(views.activeGame(first), views.activeGame(key)), abi.encode(next, 0));
        game.abandonGame(next);
        assertEq(views.activeGame(first), 0);
        assertTrue(views.getGame(next).status == IGames.GameStatus.ABANDONED);
    }

    function testFuzz_submitScore_recordsOneGameAndOpensThePlayersNext(uint32 score, bytes32 nextHash)
        public
    {
        vm.assume(nextHash != 0);
        score = _oneMoveScore(score);
        bytes32 seed = _seedScoring(score);
        vm.startPrank(key);
        uint256 id = game.startGame(_commit(seed, first), first, 0);
        uint256 next = game.submitScore(id, seed, _oneMove(), score, 1, nextHash);

        assertEq(views.weeklyBest(views.getCurrentEpoch(), first), score);
        assertEq(views.activeGame(first), next);
        IGames.Game memory opened = views.getGame(next);
        assertEq(
            abi.encode(opened.player, opened.seedHash, opened.previousGameId), abi.encode(first, nextHash, id)
        );
        vm.expectRevert(
            abi.encodeWithSelector(IGames.GameNotActive.selector, id, IGames.GameStatus.SUBMITTED)
        );
        game.submitScore(id, seed, _oneMove(), score, 1, nextHash);
    }

    function test_aPauseStopsEveryStartAndNoSubmit() public {
        bytes32 seed = _seedScoring(4);
        _send(key, address(game), abi.encodeCall(game.startGame, (_commit(seed, first), first, 0)));
        _send(guardian, address(game), abi.encodeCall(game.pause, ()));
        bytes memory paused = abi.encodeWithSelector(PausableUpgradeable.EnforcedPause.selector);
        _expectFails(
            key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), 4, 1, seed)), paused
        );
        _expectFails(key, address(game), abi.encodeCall(game.startGame, (0, first, 1)), paused);
        _send(key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), 4, 1, 0)));
        _expectFails(key, address(game), abi.encodeCall(game.startGame, (0, first, 0)), paused);
    }

    function test_aKeyPlaysForNobodyElse() public {
        _expectNoRanked(second);
    }

    function test_aKeyCannotGiveUpOnePlayersGameToStartAnothers() public {
        vm.startPrank(key);
        uint256 id = game.startGame(0, first, 0);
        vm.expectRevert(abi.encodeWithSelector(IGames.NotYourGame.selector, id, first));
        game.startGame(0, key, id);
    }

    function testFuzz_aTournamentsOrADuelsKeyCannotPlayRanked(uint256 id, bool isDuel) public {
        vm.assume(isDuel || id != 0);
        _authorize(first, isDuel ? address(duels) : address(game), id);
        _expectNoRanked(first);
    }

    function testFuzz_anExpiredKeyCannotPlayRanked(uint32 late) public {
        skip(1 days + uint256(late));
        _expectNoRanked(first);
    }

    function test_aRevokedKeyCannotPlayRanked() public {
        _send(first, address(keys), abi.encodeCall(keys.revoke, (key)));
        _expectNoRanked(first);
    }

    function test_aRankedKeyCannotPlayATournament() public {
        uint256 id = _played(0, 0, 0);
        (uint256 gameId, bytes32 seed) = _startAttempt(id, first, 4);
        bytes memory refusal = abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, first, key);
        _expectFails(key, address(game), abi.encodeCall(game.startTournamentGame, (id, first, 2, 0)), refusal);
        _expectFails(
            key,
            address(game),
            abi.encodeCall(game.submitTournamentScore, (id, gameId, seed, _oneMove(), 4, 1)),
            refusal
        );
        refusal = abi.encodeWithSelector(IGames.WrongKindOfGame.selector, gameId, id, IGames.Format.Replay);
        _expectFails(key, address(game), abi.encodeCall(game.abandonGame, (gameId)), refusal);
    }

    function test_aKeyCanDoNothingWithItsPlayersMoney() public {
        _settled();
        _authorize(first, address(game), 0);
        uint256 id = _create(_laterTerms());
        _join(id, first);
        bytes memory refusal = abi.encodeWithSelector(ILedger.NotThePayee.selector, first, first);
        _expectFails(
            key, address(game), abi.encodeCall(game.claim, (usdc, first, key, _noConsent())), refusal
        );
        _expectFails(
            key, address(game), abi.encodeCall(game.claim, (usdc, first, first, _noConsent())), refusal
        );

        refusal = abi.encodeWithSelector(ITournamentTypes.CannotLeave.selector, id, key);
        _expectFails(key, address(game), abi.encodeCall(game.leaveTournament, (id)), refusal);

        _send(key, address(game), abi.encodeCall(game.sponsorTournament, (id, FEE, _noPermit())));
        assertEq(abi.encode(_balance(first), _balance(key)), abi.encode(FUNDS - 2 * FEE, FUNDS - FEE));
    }

    function _expectNoRanked(address player) private {
        bytes memory refusal = abi.encodeWithSelector(KeyAccess.CannotPlayFor.selector, player, key);
        _expectFails(key, address(game), abi.encodeCall(game.startGame, (0, player, 0)), refusal);

        bytes32 seed = _seedScoring(4);
        _send(player, address(game), abi.encodeCall(game.startGame, (_commit(seed, player), address(0), 0)));
        refusal = abi.encodeWithSelector(IGames.NotYourGame.selector, 1, player);
        _expectFails(
            key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), 4, 1, 0)), refusal
        );
        _expectFails(
            key, address(game), abi.encodeCall(game.submitScore, (1, seed, _oneMove(), 4, 1, seed)), refusal
        );
        _expectFails(key, address(game), abi.encodeCall(game.startGame, (0, address(0), 1)), refusal);
        _expectFails(key, address(game), abi.encodeCall(game.abandonGame, (1)), refusal);
    }
}
