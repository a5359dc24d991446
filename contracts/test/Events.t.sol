// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {Admin} from "../src/core/Admin.sol";
import {KeyAccess} from "../src/core/KeyAccess.sol";
import {Ledger} from "../src/core/Ledger.sol";
import {IBlokzDuel} from "../src/interfaces/IBlokzDuel.sol";
import {IBlokzTrophy} from "../src/interfaces/IBlokzTrophy.sol";
import {IGames} from "../src/interfaces/IGames.sol";
import {ILeaderboard} from "../src/interfaces/ILeaderboard.sol";
import {ILedger} from "../src/interfaces/ILedger.sol";
import {ILiveTurns} from "../src/interfaces/ILiveTurns.sol";
import {IParents} from "../src/interfaces/IParents.sol";
import {IPlayKeys} from "../src/interfaces/IPlayKeys.sol";
import {ITournamentTypes} from "../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "./duels/DuelBase.sol";
import {PlainRules} from "./support/PlainRules.sol";

/// Every event, with all its arguments, from the contract that logs it and in its order.
contract EventsTest is DuelBase {
    function test_settingUp() public {
        address implementation = _duelCode();
        bytes memory initializer = abi.encodeCall(BlokzGame.initialize, (owner, keys, _tokens(), guardian));
        vm.expectEmit();
        emit KeyAccess.PlayKeysSet(address(keys));
        vm.expectEmit();
        emit ILedger.TokenAllowed(usdc, true);
        vm.expectEmit();
        emit ILedger.TokenAllowed(usdm, true);
        vm.expectEmit();
        emit Admin.GuardianSet(guardian);
        _proxy(implementation, initializer);
    }

    function test_theOwnersChanges() public {
        _settled();
        vm.startPrank(owner);
        _byGame();
        emit Admin.GuardianSet(third);
        game.setGuardian(third);
        _byGame();
        emit ILedger.TokenAllowed(usdm, false);
        game.setTokenAllowed(usdm, false);
        _byGame();
        emit ILedger.ProtocolRevenueWithdrawn(usdc, third, 1.5e6);
        game.withdrawProtocolRevenue(usdc, third);
    }

    function testFuzz_aRankedGameThatIsSubmitted(uint32 score) public {
        score = _oneMoveScore(score);
        bytes32 seed = _seedScoring(score);
        vm.startPrank(first);
        _expectStart(1, _commit(seed, first));
        game.startGame(_commit(seed, first), address(0), 0);
        _byGame();
        emit IGames.ScoreSubmitted(
            1, first, score, 1, uint256(keccak256(abi.encode(seed, _salt(1)))), _oneMove()
        );
        _expectStart(2, seed);
        game.submitScore(1, seed, _oneMove(), score, 1, seed);
    }

    function testFuzz_aRankedGameThatAKeyGivesUp(bytes32 seedHash) public {
        _authorize(first, address(game), 0);
        vm.startPrank(key);
        game.startGame(0, first, 0);
        _expectClose(1, IGames.GameStatus.ABANDONED);
        _expectStart(2, seedHash);
        game.startGame(seedHash, first, 1);
        _expectClose(2, IGames.GameStatus.ABANDONED);
        game.abandonGame(2);
    }

    function testFuzz_theLeaderboardsCorrections(string memory words) public {
        string memory reason = string.concat("Because ", words);
        (uint256 lower, uint256 struck) = (_scoreRanked(first, 3), _scoreRanked(first, 4));
        uint256 epoch = views.getCurrentEpoch();
        skip(7 days);
        vm.startPrank(owner);
        _byGame();
        emit ILeaderboard.EntryStruck(epoch, first, struck, reason);
        game.strikeEntry(struck, reason);
        _byGame();
        emit ILeaderboard.EntryRestored(epoch, first, lower);
        game.restoreEntry(lower);
        _byGame();
        emit ILeaderboard.PlayerBanned(first, reason);
        game.banPlayer(first, reason);
        _byGame();
        emit ILeaderboard.PlayerUnbanned(first);
        game.unbanPlayer(first);
    }

    function test_aTournamentsOrganiser() public {
        ITournamentTypes.Terms memory terms = _laterTerms();
        terms.inviteSigner = second;
        _byGame();
        emit ITournamentTypes.TournamentCreated(1, creator, terms);
        _forward(
            creator,
            address(game),
            abi.encodeCall(game.createTournament, (terms, false, 0, _noPrepayment(), _noPermit()))
        );
        vm.startPrank(creator);
        _byGame();
        emit ITournamentTypes.InviteSignerReplaced(1, third);
        game.replaceInviteSigner(1, third, _noConsent());
        _byGame();
        emit ITournamentTypes.TournamentClosed(1, ITournamentTypes.TournamentStatus.CANCELLED, 0, 0);
        game.cancelTournament(1);
    }

    function testFuzz_anEntrantWhoLeavesAndIsRefunded(uint256 gift) public {
        gift = _amount(gift);
        uint256 id = _create(_terms());
        vm.startPrank(first);
        _byGame();
        emit ITournamentTypes.TournamentJoined(id, first);
        vm.expectEmit(address(keys));
        emit IPlayKeys.Authorized(first, key, _scope(address(game), id), _now() + 1 days);
        game.joinTournament(id, "", _noPermit(), _newKey());
        _byGame();
        emit ITournamentTypes.TournamentSponsored(id, first, gift);
        game.sponsorTournament(id, gift, _noPermit());
        _byGame();
        emit ITournamentTypes.TournamentLeft(id, first);
        _expectCredit(game, first, FEE);
        game.leaveTournament(id);

        _warpPastGrace(id);
        _byGame();
        emit ITournamentTypes.TournamentClosed(id, ITournamentTypes.TournamentStatus.REFUNDED, 0, 0);
        _expectCredit(game, first, gift);
        _byGame();
        emit ITournamentTypes.RefundClaimed(id, first, gift);
        game.collect(_only(id), first);
    }

    function test_aSettlementAndWhatItsWeeklyCutSponsors() public {
        uint256 id = _played(4, 0, 4);
        _send(stranger, address(game), abi.encodeCall(game.sponsorTournament, (id, 1, _noPermit())));
        _warpPastGrace(id);

        _byGame();
        emit ITournamentTypes.TournamentClosed(
            id, ITournamentTypes.TournamentStatus.SETTLED, 1.5e6, 1.5e6 + 1
        );
        game.finalizeTournament(id);
        _expectCredit(game, third, 13.5e6);
        _byGame();
        emit ITournamentTypes.PrizeAwarded(id, third, 13.5e6);
        game.collect(_only(id), third);

        id = _create(_terms());
        _byGame();
        emit ITournamentTypes.TournamentSponsored(id, address(game), 7);
        vm.prank(owner);
        game.sponsorFromWeeklyPool(id, 7);
    }

    function test_aClaimSaysWhereItWent() public {
        _settled();
        _byGame();
        emit ILedger.Claimed(usdc, first, first, 15e6);
        _send(first, address(game), abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())));
        _byGame();
        emit ILedger.Claimed(usdc, second, parent, 7.5e6);
        _send(second, address(game), abi.encodeCall(game.claim, (usdc, second, parent, _noConsent())));
    }

    function test_liveGamesThatAreClosedAndThatEnd() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.format = IGames.Format.Live;
        uint256 id = _create(terms);
        _join(id, first);
        vm.startPrank(first);
        _byGame();
        emit IGames.GameStarted(1, first, id, 0, IGames.Format.Live, 1, 90, 0);
        game.startTournamentGame(id, first, 1, keccak256("ignored"));

        PlainRules.State memory state;
        bytes32 hash = _mine();
        (uint32 packed,) = _plan(state, hash, 1);
        _expectTurn(1, hash, packed, 3, SafeCast.toUint32(state.score));
        game.playTurn(1, hash, packed, 3);
        _expectClose(1, IGames.GameStatus.SUBMITTED);
        game.startTournamentGame(id, first, 2, 0);

        hash = _mine();
        _expectTurn(2, hash, 0, 0, 0);
        _byGame();
        emit IGames.GameEnded(2, IGames.GameStatus.SUBMITTED);
        game.playTurn(2, hash, 0, 0);
    }

    function testFuzz_aDuelThatIsCalledOff(uint256 stake, uint32 clock) public {
        (stake, clock) = (_amount(stake), uint32(bound(clock, 1 minutes, 3 days)));
        _byDuels();
        emit IBlokzDuel.DuelCreated(1, first, second, usdc, stake, clock, _root(first));
        _forward(
            first,
            address(duels),
            abi.encodeCall(
                duels.createDuel,
                (usdc, stake, _root(first), second, clock, _duelPermit(first, stake), _noKey())
            )
        );
        _byDuels();
        emit IBlokzDuel.DuelJoined(1, second, _root(second));
        _forward(
            second,
            address(duels),
            abi.encodeCall(duels.joinDuel, (1, _root(second), _duelPermit(second, stake), _noKey()))
        );

        _expectCredit(duels, first, stake);
        _expectCredit(duels, second, stake);
        _byDuels();
        emit IBlokzDuel.DuelRefunded(1);
        _send(first, address(duels), abi.encodeCall(duels.cancelDuel, (1)));
    }

    function testFuzz_aDuelThatIsWonAndItsTrophy(uint8 cell, uint8 reply) public {
        (cell, reply) = (cell % 81, reply % 81);
        uint256 id = _joined();
        _byDuels();
        emit IBlokzDuel.ShotFired(id, 0, cell);
        _send(first, address(duels), abi.encodeCall(duels.openFire, (id, cell)));
        _byDuels();
        emit IBlokzDuel.ShotAnswered(id, cell, (HONEST >> cell) & 1 == 1);
        _byDuels();
        emit IBlokzDuel.ShotFired(id, 1, reply);
        _move(id, second, cell, reply);

        skip(CLOCK + 1);
        _byDuels();
        emit IBlokzDuel.DuelWon(id, second, IBlokzDuel.Ending.TimedOut);
        _expectCredit(duels, second, 2 * FEE);
        _byDuels();
        emit IBlokzDuel.DuelPaid(id, second, IBlokzDuel.Ending.TimedOut, _fleet());
        _forward(second, address(duels), abi.encodeCall(duels.claimWin, (id, _fleet(), _secret(second))));
        vm.expectEmit(address(trophies));
        emit IBlokzTrophy.TrophyMinted(1, second, IBlokzTrophy.Kind.Duel, id);
        _forward(
            second, address(trophies), abi.encodeCall(trophies.mint, (IBlokzTrophy.Kind.Duel, id, address(0)))
        );
    }

    function test_aLoserWhoTakesTheirStakeBack() public {
        uint256 id = _opened(0);
        skip(CLOCK + 7 days + 1);
        _byDuels();
        emit IBlokzDuel.DuelWon(id, first, IBlokzDuel.Ending.TimedOut);
        _expectCredit(duels, second, FEE);
        _byDuels();
        emit IBlokzDuel.LoserRepaid(id, second, _fleet());
        _reveal(id, second);
    }

    function testFuzz_keys(bytes32 scope, uint256 life) public {
        vm.assume(scope != keccak256("Blokaz profile"));
        uint64 expiry = _now() + uint64(bound(life, 1, 31 days));
        vm.expectEmit(address(keys));
        emit IPlayKeys.Authorized(first, key, scope, expiry);
        _forward(first, address(keys), abi.encodeCall(keys.authorize, (key, scope, expiry)));
        vm.expectEmit(address(keys));
        emit IPlayKeys.Revoked(first, key);
        _forward(first, address(keys), abi.encodeCall(keys.revoke, (key)));
    }

    function test_parents() public {
        vm.expectEmit(address(parents));
        emit IParents.ParentSet(first, parent);
        _adopt(first, parent);
        vm.expectEmit(address(parents));
        emit IParents.ParentSet(first, address(0));
        _letGo(first);
    }

    function _byGame() private {
        vm.expectEmit(address(game));
    }

    function _byDuels() private {
        vm.expectEmit(address(duels));
    }

    function _expectStart(uint256 gameId, bytes32 seedHash) private {
        bytes32 salt = _salt(gameId);
        _byGame();
        emit IGames.GameStarted(gameId, first, 0, salt, IGames.Format.Replay, 1, 3000, seedHash);
    }

    function _expectClose(uint256 gameId, IGames.GameStatus status) private {
        _byGame();
        emit IGames.GameEnded(gameId, status);
    }

    function _expectTurn(uint256 gameId, bytes32 hash, uint32 packed, uint8 count, uint32 score) private {
        uint256 previousBlock = vm.getBlockNumber() - 1;
        _byGame();
        emit ILiveTurns.TurnPlayed(
            gameId, uint256(keccak256(abi.encode(hash, gameId))), packed, count, score, previousBlock
        );
    }

    function _expectCredit(Ledger ledger, address account, uint256 amount) private {
        vm.expectEmit(address(ledger));
        emit ILedger.Credited(usdc, account, amount);
    }
}
