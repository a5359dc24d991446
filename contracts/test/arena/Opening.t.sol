// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IArena, IArenaHost} from "../../src/interfaces/IArena.sol";
import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Replay} from "../../src/libraries/Replay.sol";
import {PlainRules} from "../support/PlainRules.sol";
import {ArenaBase} from "./ArenaBase.sol";

contract OpeningTest is ArenaBase {
    uint256 private id;
    uint256 private end;

    function setUp() public override {
        super.setUp();
        id = _createArena();
        end = _dealAt(id, ROUNDS);
    }

    /// forge-config: default.fuzz.runs = 64
    function testFuzz_roundsMatchThePlainRules(uint256 luck) public pure {
        Replay.Position memory position = Replay.Position(Replay.EMPTY_BOARD, 0, 0);
        PlainRules.State memory state;
        for (uint256 round; round < 20; ++round) {
            luck = uint256(keccak256(abi.encode(luck)));
            uint32 moves = _choose(state, luck, luck >> 128);
            assertEq(Replay.playTurn(position, luck, moves), _playPlainly(state, luck, moves));
            assertEq(abi.encode(position), abi.encode(PlainRules.openCells(state), state.score, state.streak));
        }
    }

    /// forge-config: default.fuzz.runs = 24
    function testFuzz_anyArenaIsScoredAsThePlainRulesSay_andItsLedgerIsExact(uint256 luck) public {
        _verifyRounds(id, ROUNDS);
        uint256[] memory dealSeeds = arena.getDeal(id);
        address[2] memory players = [first, second];
        PlainRules.State[2] memory states;
        for (uint256 i; i < 2 * ROUNDS; ++i) {
            luck = uint256(keccak256(abi.encode(luck)));
            bool isMissing = i > 1 && luck % 5 == 0;
            uint32 moves = isMissing
                ? 0
                : i < 2
                    ? _corner(SafeCast.toUint32(luck % 3))
                    : _choose(states[i % 2], dealSeeds[i / 2], luck);
            _playPlainly(states[i % 2], dealSeeds[i / 2], moves);
            if (!isMissing) _seal(id, SafeCast.toUint8(i / 2), players[i % 2], moves);
        }
        vm.warp(end);
        for (uint256 i; i < 2; ++i) {
            assertFalse(views.getTournament(id).canFinalize);
            _open(id, players[i]);
            _open(id, players[i]);
            assertEq(views.tournamentScores(id, players[i]), states[i].score);
        }
        game.finalizeTournament(id);
        uint256 best = states[0].score == states[1].score ? 9e6 : 12e6;
        bool isFirstAhead = states[0].score >= states[1].score;
        assertEq(_collect(id, isFirstAhead ? first : second), best);
        assertEq(_collect(id, isFirstAhead ? second : first), 18e6 - best);
        assertEq(abi.encode(views.protocolRevenue(usdc), views.weeklyRewardPool(usdc)), abi.encode(1e6, 1e6));
        assertTrue(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, first));
    }

    function test_open_waitsForTheEndAndEveryBeaconRound() public {
        _seal(id, 0, first, _corner(0));
        _verifyRounds(id, ROUNDS - 1);
        vm.warp(end - 1);
        vm.expectRevert(abi.encodeWithSelector(IArena.NotTimeToOpen.selector, end));
        _open(id, first);
        vm.warp(end);
        vm.expectRevert(
            abi.encodeWithSelector(IArena.BeaconRoundMissing.selector, _beaconRound(id, ROUNDS - 1))
        );
        _open(id, first);
        vm.expectRevert(abi.encodeWithSelector(IArena.NotSeated.selector, id, third));
        _open(id, third);
    }

    function test_open_takesOnlyWhatWasSealed_andNoCopyOfAnothersHash() public {
        _seal(id, 0, first, _corner(0));
        _seal(id, 0, second, _corner(1));
        _finish();
        bytes memory refusal = abi.encodeWithSelector(IArena.NotWhatWasSealed.selector, id, second);
        vm.expectRevert(refusal);
        arena.open(id, second, openings[id][first], new bytes32[](0));
        vm.expectRevert(refusal);
        arena.open(id, second, new IArena.Opening[](0), new bytes32[](0));
    }

    function test_open_stopsAtTheFirstUnopenedTurn_andTheHighestScoreStands() public {
        _seal(id, 0, first, _corner(0));
        // Four rows and columns down and across, where any piece fits beside the first.
        _seal(id, 2, first, _corner(0) + 0x44);
        _finish();
        _open(id, second);
        IArena.Opening[] memory some = new IArena.Opening[](1);
        bytes32[] memory rest = new bytes32[](1);
        (some[0], rest[0]) = (openings[id][first][0], _hashOf(first, openings[id][first][1].moves));
        bytes32[] memory all = new bytes32[](2);
        (all[0], all[1]) = (_hashOf(first, _corner(0)), rest[0]);

        arena.open(id, first, some, rest);
        uint32 partly = views.tournamentScores(id, first);
        arena.open(id, first, new IArena.Opening[](0), all);
        assertEq(views.tournamentScores(id, first), partly);
        assertFalse(views.getTournament(id).canFinalize);

        _open(id, first);
        assertGt(views.tournamentScores(id, first), partly);
        assertEq(abi.encode(views.gameCount(), views.getGame(1).moveCount), abi.encode(1, 2));
        assertTrue(partly > 0 && views.getTournament(id).canFinalize);
    }

    function test_open_ofFewerTurnsCannotLowerAScore() public {
        uint32[3] memory moves = [_corner(0), _corner(0) + 0x44, _corner(1)];
        for (uint8 round; round < 3; ++round) {
            _seal(id, round, first, moves[round]);
        }
        _finish();
        uint32[] memory scores = new uint32[](2);
        for (uint256 count = 2; count > 0; --count) {
            IArena.Opening[] memory some = new IArena.Opening[](count);
            bytes32[] memory rest = new bytes32[](3 - count);
            for (uint256 i; i < 3; ++i) {
                if (i < count) some[i] = openings[id][first][i];
                else rest[i - count] = _hashOf(first, moves[i]);
            }
            arena.open(id, first, some, rest);
            scores[count - 1] = views.tournamentScores(id, first);
        }
        assertEq(scores[0], scores[1]);
        assertEq(views.getGame(1).moveCount, 2);
    }

    /// forge-config: default.fuzz.runs = 24
    function testFuzz_aSealedSeatHoldsUpMoneyForSevenDaysFromTheLastVerifiedRound(bool isFree, uint256 late)
        public
    {
        if (isFree) _createFree(18e6);
        _sealOneTurnEach();
        vm.warp(end + bound(late, 0, 30 days));
        _verifyRounds(id, ROUNDS);
        uint256 last = _now() + 7 days;
        _open(id, second);
        vm.warp(last);
        _expectWait(last);
        assertEq(_collect(id, second), 0);

        skip(1);
        assertEq(abi.encode(_collect(id, first), _collect(id, second)), abi.encode(0, 18e6));
    }

    function test_theSevenDaysNeverStartBeforeTheEnd() public {
        _sealOneTurnEach();
        _verifyRounds(id, ROUNDS);
        assertEq(views.getTournament(id).lastChange, end + 7 days);
    }

    /// forge-config: default.fuzz.runs = 24
    function testFuzz_anArenaWithNoMoneyWaitsForGood(uint32 wait) public {
        _createFree(0);
        _sealOneTurnEach();
        _finish();
        _open(id, second);
        skip(7 days + 1 + uint256(wait));
        _expectWait(type(uint256).max);
        assertFalse(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, second));

        _open(id, first);
        game.finalizeTournament(id);
        assertTrue(trophies.canMint(IBlokzTrophy.Kind.Tournament, id, first));
    }

    function test_aSeatThatSealedNothingHoldsUpNothing_andOpeningItFreesNoOther() public {
        _seal(id, 0, first, _corner(0));
        _seal(id, 1, first, 0);
        _finish();
        _open(id, second);
        _expectWait(end + 7 days);
        _open(id, first);
        assertEq(_collect(id, first), 18e6);
    }

    function test_anArenaInWhichNobodySealedIsRefundedAtItsEnd() public {
        vm.warp(end - 1);
        _expectWait(end + 7 days);
        skip(1);
        assertEq(abi.encode(_collect(id, first), _collect(id, second)), abi.encode(FEE, FEE));
    }

    function test_aLateOpeningCountsUntilTheFirstPage() public {
        _sealOneTurnEach();
        _finish();
        _open(id, second);
        skip(365 days);
        assertEq(views.dueOf(id, second), 18e6);
        _open(id, first);
        // The same move in the same round, so they tie.
        assertEq(abi.encode(_collect(id, first), _collect(id, second)), abi.encode(9e6, 9e6));
    }

    function test_moneyComesBackIfTheBeaconStops_andThatIsFinal() public {
        _seal(id, 0, first, _corner(0));
        _verifyRounds(id, ROUNDS - 1);
        vm.warp(end + 7 days);
        assertFalse(views.getTournament(id).canFinalize);
        skip(1);
        game.finalizeTournament(id);

        _verifyRounds(id, ROUNDS);
        vm.expectRevert(
            abi.encodeWithSelector(
                ITournamentTypes.TournamentNotOpen.selector, id, ITournamentTypes.TournamentStatus.REFUNDED
            )
        );
        _open(id, first);
        assertEq(abi.encode(_collect(id, first), _collect(id, second)), abi.encode(FEE, FEE));
    }

    function test_aBeaconThatComesBetweenTwoPagesOfARefundChangesNothing() public {
        _createFree(100e6);
        for (uint256 i; i < 99; ++i) {
            _join(id, _entrant(i));
        }
        _seal(id, 0, first, _corner(0));
        vm.warp(end + 7 days + 1);
        game.finalizeTournament(id);
        _verifyRounds(id, ROUNDS);
        vm.expectRevert(abi.encodeWithSelector(IArenaHost.ArenaIsBeingSettled.selector, id));
        _open(id, first);
        game.finalizeTournament(id);
        assertEq(_collect(id, creator), 100e6);
    }

    function test_aLoneEntrantWaitsForNoBeacon() public {
        id = _create(_arenaTerms());
        _join(id, first);
        _seal(id, 0, first, _corner(0));
        vm.warp(end);
        assertEq(_collect(id, first), FEE);
    }

    function test_oneWhoLeftSealsNothing_andHoldsNobodyUp() public {
        ITournamentTypes.Terms memory terms = _arenaTerms();
        terms.startTime = _now() + 2 hours;
        id = _create(terms);
        _playThree(id, [uint32(0), 0, 0]);
        vm.prank(third);
        game.leaveTournament(id);
        _seal(id, 0, third, _corner(0));
        assertEq(arena.getSchedule(id).unopened, 0);
        end = _dealAt(id, ROUNDS);
        _finish();
        vm.expectRevert(abi.encodeWithSelector(IArena.NotSeated.selector, id, third));
        _open(id, third);
    }

    /// Replaces the Arena with one that has the same times and players, and no fee.
    function _createFree(uint256 sponsorship) private {
        ITournamentTypes.Terms memory terms = _arenaTerms();
        terms.entryFee = 0;
        id = _create(terms, sponsorship);
        _join(id, first);
        _join(id, second);
    }

    function _sealOneTurnEach() private {
        _seal(id, 0, first, _corner(0));
        _seal(id, 0, second, _corner(0));
    }

    function _expectWait(uint256 last) private {
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TooEarlyToFinalize.selector, id, last));
        game.finalizeTournament(id);
    }

    function _finish() private {
        vm.warp(end);
        _verifyRounds(id, ROUNDS);
    }

    /// Mostly legal moves, and now and then too few, a wrong one, or bits beyond the last.
    function _choose(PlainRules.State memory from, uint256 dealSeed, uint256 luck)
        private
        pure
        returns (uint32)
    {
        PlainRules.State memory state = abi.decode(abi.encode(from), (PlainRules.State));
        PlainRules.begin(state, dealSeed);
        uint256 packed;
        for (uint256 i; i < 3; ++i) {
            (uint256 move, bool exists) = PlainRules.firstFit(state, luck >> 8);
            if (!exists || (luck >> (16 + 8 * i)) % 16 == 0) move = (luck >> (64 + 10 * i)) % 1024;
            PlainRules.play(state, move);
            packed += move * 1024 ** i;
        }
        return SafeCast.toUint32(packed + (luck % 7 == 0 ? luck / 7 % 3 : 3) * 2 ** 30);
    }
}
