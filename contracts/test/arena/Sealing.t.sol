// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IArena, IArenaHost} from "../../src/interfaces/IArena.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
import {ArenaBase} from "./ArenaBase.sol";

contract SealingTest is ArenaBase {
    uint256 private id;

    function setUp() public override {
        super.setUp();
        id = _createArena();
    }

    function test_create_worksOutTheEndAndTheJoinDeadline() public view {
        ITournamentViews.Tournament memory details = views.getTournament(id);
        assertEq(details.terms.joinDeadline, details.terms.startTime);
        assertLt(_dealAt(id, 0) - details.terms.startTime, 3);
        assertEq(details.terms.endTime, _dealAt(id, ROUNDS));
    }

    function test_create_namesWhatIsOutOfRange() public {
        ITournamentTypes.Terms memory terms;
        (terms = _arenaTerms()).turnSeconds = 0;
        _expectOutOfRange(terms, "turnSeconds", 0, 15, 30);
        terms.turnSeconds = 16;
        _expectOutOfRange(terms, "turnSeconds % 3", 1, 0, 0);
        (terms = _arenaTerms()).maxPlayers = 201;
        _expectOutOfRange(terms, "maxPlayers", 201, 2, 200);
        (terms = _arenaTerms()).moveLimit = 183;
        _expectOutOfRange(terms, "moveLimit", 183, 30, 180);
        (terms = _arenaTerms()).attempts = 2;
        _expectOutOfRange(terms, "attempts", 2, 1, 1);
        (terms = _arenaTerms()).format = IGames.Format.Live;
        _expectOutOfRange(terms, "turnSeconds", TURN, 0, 0);
        terms = _arenaTerms();
        (terms.entryFee, terms.referee, terms.reviewSeconds) = (0, referee, REVIEW);
        vm.expectRevert(ITournamentTypes.ArenaHasNoReferee.selector);
        _create(terms);
    }

    function test_onlyTheTwoContractsCallEachOther_andNoAttemptStarts() public {
        bytes memory refusal = abi.encodeWithSelector(IArena.NotTheGame.selector, first);
        _expectFails(
            first,
            address(game),
            abi.encodeCall(game.startTournamentGame, (id, first, 1, 0)),
            abi.encodeWithSelector(IArenaHost.ArenaHasNoAttempts.selector, id)
        );
        vm.startPrank(first);
        vm.expectRevert(refusal);
        arena.setSeated(id, third, true);
        vm.expectRevert(refusal);
        arena.schedule(id, _now(), 10, 30);
        vm.expectRevert(abi.encodeWithSelector(IArenaHost.NotTheArena.selector, first));
        game.recordArenaScore(id, first, 9, 1, new uint256[](0), new uint32[](0));
    }

    function testFuzz_aTurnCountsOnlyUntilThreeSecondsBeforeTheNextDeal(uint8 round, uint256 offset) public {
        round %= ROUNDS;
        (uint256 from, uint256 to) = (_dealAt(id, round) - 2, _dealAt(id, round + 1) - 3);
        uint256 time = bound(offset, from - 2, to + 4);
        IArena.SignedTurn memory turn = _turn(id, round, first, first, 0);
        vm.warp(time);
        bool isInTime = time >= from && time <= to;
        if (!isInTime) vm.expectRevert(abi.encodeWithSelector(IArena.NotTimeToSeal.selector, from, to));
        _sealOne(id, round, turn);
        assertEq(_sealsOf(id, first).rounds, isInTime ? 2 ** round : 0);
    }

    function test_thereIsNoRoundAfterTheLast() public {
        IArena.SignedTurn memory turn = _turn(id, ROUNDS, first, first, 0);
        vm.warp(_dealAt(id, ROUNDS));
        vm.expectRevert(abi.encodeWithSelector(IArena.NoSuchRound.selector, id, ROUNDS));
        _sealOne(id, ROUNDS, turn);
    }

    function test_aSecondTurnNeverReplacesTheFirst() public {
        _seal(id, 0, first, _corner(0));
        IArena.Seals memory before = _sealsOf(id, first);
        _sealOne(id, 0, _turn(id, 0, first, first, _corner(1)));
        assertEq(abi.encode(_sealsOf(id, first)), abi.encode(before));
    }

    function test_aTurnCannotBeMovedToAnotherRoundPlayerTournamentOrChain() public {
        uint256 other = _createArena();
        _authorize(first, address(game), id);
        _authorize(second, address(game), id);
        IArena.SignedTurn memory turn = _turn(id, 0, first, key, _corner(0));
        IArena.SignedTurn memory own = _turn(id, 0, first, first, _corner(0));

        vm.warp(_dealAt(id, 0));
        _sealOne(other, 0, own);
        _sealOne(other, 0, _turn(other, 0, first, key, 0));
        // The same key plays for both, and still the signature names one.
        _sealOne(id, 0, IArena.SignedTurn(second, turn.hash, turn.r, turn.vs));
        vm.chainId(42_220);
        _sealOne(id, 0, own);
        vm.chainId(31_337);
        vm.warp(_dealAt(id, 1));
        _sealOne(id, 1, own);
        assertEq(_sealsOf(id, first).rounds | _sealsOf(id, second).rounds | _sealsOf(other, first).rounds, 0);

        vm.warp(_dealAt(id, 0));
        _sealOne(id, 0, turn);
        assertEq(_sealsOf(id, first).rounds, 1);
    }

    function test_badTurnsDoNotFailTheirBatch() public {
        _authorize(first, address(game), id);
        vm.prank(first);
        keys.revoke(key);
        IArena.SignedTurn[] memory turns = new IArena.SignedTurn[](6);
        turns[0] = IArena.SignedTurn(first, "hash", 0, 0);
        turns[1] = _turn(id, 0, first, key, 1);
        turns[2] = _turn(id, 0, third, third, 2);
        turns[3] = _turn(id, 0, second, second, 3);
        turns[4] = _turn(id, 0, second, second, 4);
        (address[] memory players, bytes32[] memory hashes) = (new address[](1), new bytes32[](1));
        (players[0], hashes[0]) = (second, turns[3].hash);

        vm.warp(_dealAt(id, 0));
        vm.expectEmit();
        emit IArena.TurnsSealed(id, 0, players, hashes);
        arena.seal(id, 0, turns);
    }

    function test_aPauseStopsNoTurn() public {
        vm.prank(guardian);
        game.pause();
        _seal(id, 0, first, 0);
        assertEq(_sealsOf(id, first).rounds, 1);
    }
}
