// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "../duels/DuelBase.sol";
import {PlainRules} from "../support/PlainRules.sol";

/// Every player action, signed by a player who sends nothing.
contract ForwardedTest is DuelBase {
    /// Whether each call goes inside a multicall.
    bool private isBatched;

    /// Runs a test with plain calls, and again from the start with batched ones.
    modifier bothWays() {
        for (uint256 round; round < 2; ++round) {
            uint256 snapshot = vm.snapshotState();
            isBatched = round == 1;
            _;
            vm.revertToStateAndDelete(snapshot);
        }
    }

    function test_allFourContractsNameTheForwarder() public view {
        assertEq(game.trustedForwarder(), address(forwarder));
        assertEq(duels.trustedForwarder(), address(forwarder));
        assertEq(keys.trustedForwarder(), address(forwarder));
        assertEq(trophies.trustedForwarder(), address(forwarder));
    }

    function test_rankedGamesStartAndEnd() public bothWays {
        _onGame(first, abi.encodeCall(game.startGame, (0, address(0), 0)));
        assertEq(views.activeGame(first), 1);
        _onGame(first, abi.encodeCall(game.startGame, (0, address(0), 1)));
        assertEq(views.activeGame(first), 2);
        _onGame(first, abi.encodeCall(game.abandonGame, (2)));
        assertEq(views.activeGame(first), 0);
    }

    function testFuzz_rankedScoresAreRecorded(uint32 score) public bothWays {
        score = _oneMoveScore(score);
        bytes32 seed = _seedScoring(score);
        _onGame(first, abi.encodeCall(game.startGame, (_commit(seed, first), first, 0)));
        bytes32 next = _seedScoring(6);
        _onGame(
            first, abi.encodeCall(game.submitScore, (1, seed, _oneMove(), score, 1, _commit(next, first)))
        );
        assertEq(views.weeklyBest(views.getCurrentEpoch(), first), score);
        _onGame(first, abi.encodeCall(game.submitScore, (2, next, _oneMove(), 6, 1, 0)));
        assertEq(views.weeklyBest(views.getCurrentEpoch(), first), 6);
    }

    function test_aScoreIsRestored() public bothWays {
        uint256 lower = _scoreRanked(first, 3);
        _send(
            guardian, address(game), abi.encodeCall(game.strikeEntry, (_scoreRanked(first, 4), "A program"))
        );
        _onGame(first, abi.encodeCall(game.restoreEntry, (lower)));
        assertEq(views.getLeaderboard(views.getCurrentEpoch())[0].gameId, lower);
    }

    function test_anOrganiserCreatesInvitesAndCancels() public bothWays {
        ITournamentTypes.Terms memory terms = _laterTerms();
        terms.inviteSigner = stranger;
        _onGame(
            creator, abi.encodeCall(game.createTournament, (terms, false, 0, _noPrepayment(), _noPermit()))
        );
        assertEq(views.getTournament(1).creator, creator);
        IConsents.Consent memory consent =
            _consent(creator, address(game), _gateReplacement(1, third), _now());
        _onGame(creator, abi.encodeCall(game.replaceInviteSigner, (1, third, consent)));

        bytes memory message = abi.encode(keccak256("Invite(uint256 tournamentId,address player)"), 1, first);
        _onGame(
            first,
            abi.encodeCall(
                game.joinTournament,
                (
                    1,
                    _sign(third, _digest("Blokaz", address(game), message)),
                    _gamePermit(first, FEE),
                    _noKey()
                )
            )
        );
        assertTrue(views.getSeat(1, first).joined);
        _onGame(creator, abi.encodeCall(game.cancelTournament, (1)));
        assertTrue(views.getTournament(1).status == ITournamentTypes.TournamentStatus.CANCELLED);
    }

    function testFuzz_anEntrantPaysLeavesAndIsRefunded(uint256 amount) public bothWays {
        amount = _amount(amount);
        uint256 id = _create(_laterTerms());
        _onGame(first, abi.encodeCall(game.joinTournament, (id, "", _gamePermit(first, FEE), _noKey())));
        _onGame(first, abi.encodeCall(game.sponsorTournament, (id, amount, _gamePermit(first, amount))));
        _onGame(first, abi.encodeCall(game.sponsorTournament, (id, 1, _gamePermit(first, 1))));
        assertEq(_balance(first), FUNDS - FEE - amount - 1);

        _onGame(first, abi.encodeCall(game.leaveTournament, (id)));
        _onGame(first, abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())));
        assertEq(_balance(first), FUNDS - amount - 1);

        _warpPastGrace(id);
        _onGame(first, abi.encodeCall(game.collect, (_only(id), first)));
        _claimToAnother(first, address(game));
        assertEq(_balance(parent), amount + 1);
    }

    function test_aTournamentIsPlayedSettledAndPaid() public bothWays {
        uint256 id = _played(0, 4, 3);
        bytes32 seed = _seedScoring(5);
        _onGame(first, abi.encodeCall(game.startTournamentGame, (id, first, 1, _commit(seed, first))));
        _onGame(first, abi.encodeCall(game.submitTournamentScore, (id, 3, seed, _oneMove(), 5, 1)));
        _warpPastGrace(id);
        _onGame(third, abi.encodeCall(game.finalizeTournament, (id)));
        _onGame(first, _collectAndClaim(id, first));
        _onGame(second, abi.encodeCall(game.collect, (_only(id), second)));
        _claimToAnother(second, address(game));
        assertEq(_balance(first), FUNDS + 5e6);
        assertEq(_balance(parent), 7.5e6);
    }

    function test_aLiveTurnIsPlayedByAKeyWithNoEther() public bothWays {
        assertEq(views.tournamentScores(1, first), 0);
        uint256 score = _playLiveTurn();
        assertEq(views.tournamentScores(1, first), score);
    }

    function test_aDuelIsFoughtWonAndPaid() public bothWays {
        _onDuels(
            first,
            abi.encodeCall(
                duels.createDuel, (usdc, FEE, _root(first), second, CLOCK, _duelPermit(first, FEE), _noKey())
            )
        );
        _onDuels(
            second, abi.encodeCall(duels.joinDuel, (1, _root(second), _duelPermit(second, FEE), _noKey()))
        );
        _onDuels(first, abi.encodeCall(duels.openFire, (1, 0)));
        _onDuels(second, _answer(1, second, 0, 80));
        _onDuels(
            second,
            abi.encodeCall(duels.resign, (1, _consent(second, address(duels), _resignation(1), _now())))
        );
        _onDuels(first, abi.encodeCall(duels.claimWin, (1, _fleet(), _secret(first))));
        _onDuels(first, abi.encodeCall(duels.claim, (usdc, address(0), address(0), _noConsent())));
        assertEq(_balance(first), FUNDS + FEE);
        assertEq(_balance(second), FUNDS - FEE);
    }

    function testFuzz_aDuelIsCalledOff(uint256 stake) public bothWays {
        stake = _amount(stake);
        _onDuels(
            first,
            abi.encodeCall(
                duels.createDuel,
                (usdc, stake, _root(first), second, CLOCK, _duelPermit(first, stake), _noKey())
            )
        );
        _onDuels(
            second, abi.encodeCall(duels.joinDuel, (1, _root(second), _duelPermit(second, stake), _noKey()))
        );
        _onDuels(second, abi.encodeCall(duels.cancelDuel, (1)));
        _claimToAnother(second, address(duels));
        _assertOwed(stake, 0);
        assertEq(_balance(parent), stake);
    }

    function testFuzz_aKeyIsAuthorisedAndRevoked(bytes32 scope) public bothWays {
        vm.assume(scope != keccak256("Blokaz profile"));
        _signed(first, address(keys), abi.encodeCall(keys.authorize, (key, scope, _now() + 1)));
        assertTrue(keys.canPlayFor(first, key, scope));
        _signed(first, address(keys), abi.encodeCall(keys.revoke, (key)));
        assertFalse(keys.canPlayFor(first, key, scope));
    }

    function test_aTrophyIsMinted_butOnlyADirectTransactionPassesItOn() public bothWays {
        address target = address(trophies);
        _signed(
            first,
            target,
            abi.encodeCall(trophies.mint, (IBlokzTrophy.Kind.Tournament, _settled(), address(0)))
        );
        assertEq(trophies.ownerOf(1), first);
        _expectOnlyDirect(first, abi.encodeCall(trophies.approve, (second, 1)));
        _expectOnlyDirect(second, abi.encodeCall(trophies.transferFrom, (first, third, 1)));
        _expectOnlyDirect(third, abi.encodeCall(trophies.setApprovalForAll, (first, true)));
        _expectOnlyDirect(
            first, abi.encodeWithSignature("safeTransferFrom(address,address,uint256)", third, second, 1)
        );
        _expectOnlyDirect(
            second,
            abi.encodeWithSignature("safeTransferFrom(address,address,uint256,bytes)", second, parent, 1, "")
        );
        assertEq(trophies.ownerOf(1), parent);
    }

    function test_oneSignatureCarriesSeveralCallsOrNone() public {
        uint256 id = _create(_terms());
        bytes memory join = abi.encodeCall(game.joinTournament, (id, "", _gamePermit(first, FEE), _noKey()));
        bytes memory refusal = abi.encodeWithSelector(ITournamentTypes.AlreadyJoined.selector, id, first);
        _expectForwardFails(first, address(game), _batch(join, join), refusal);
        assertEq(_balance(first), FUNDS);

        _forward(
            first, address(game), _batch(join, abi.encodeCall(game.startTournamentGame, (id, first, 1, 0)))
        );
        assertEq(views.getSeat(id, first).openGameId, 1);
    }

    function _playLiveTurn() private returns (uint256 score) {
        ITournamentTypes.Terms memory terms = _terms();
        terms.format = IGames.Format.Live;
        uint256 id = _create(terms);
        _onGame(first, abi.encodeCall(game.joinTournament, (id, "", _gamePermit(first, FEE), _newKey())));
        _onGame(key, abi.encodeCall(game.startTournamentGame, (id, first, 1, 0)));
        PlainRules.State memory state;
        bytes32 hash = _mine();
        (uint32 packed, uint8 count) = _plan(state, hash, 1);
        _onGame(key, abi.encodeCall(game.playTurn, (1, hash, packed, count)));
        return state.score;
    }

    /// `parent` is nobody's parent here, only an address with no tokens.
    function _claimToAnother(address signer, address ledger) private {
        IConsents.Consent memory consent = _consent(signer, ledger, _payAnother(usdc, signer, parent), _now());
        _signed(signer, ledger, abi.encodeCall(game.claim, (usdc, signer, parent, consent)));
    }

    function _onGame(address signer, bytes memory call) private {
        _signed(signer, address(game), call);
    }

    function _onDuels(address signer, bytes memory call) private {
        _signed(signer, address(duels), call);
    }

    function _expectOnlyDirect(address sender, bytes memory call) private {
        if (isBatched) call = _batch(call);
        _expectForwardFails(
            sender,
            address(trophies),
            call,
            abi.encodeWithSelector(IBlokzTrophy.NeedsDirectTransaction.selector)
        );
        _send(sender, address(trophies), call);
    }

    function _signed(address signer, address target, bytes memory call) private {
        _forward(signer, target, isBatched ? _batch(call) : call);
    }
}
