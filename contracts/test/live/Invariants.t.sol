// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../../src/interfaces/IGames.sol";
import {PlainRules} from "../support/PlainRules.sol";
import {LiveBase} from "./LiveBase.sol";

/// A play key tries everything, while its player revokes and renews it and time passes.
contract LiveInvariants is LiveBase {
    PlainRules.State private twin;
    uint256 private gameId;
    uint256 private best;
    uint256 private keyExpiry;

    function setUp() public override {
        super.setUp();
        keyExpiry = _now() + 1 days;
        bytes4[] memory selectors = new bytes4[](6);
        (selectors[0], selectors[1], selectors[2]) =
        (this.start.selector, this.turn.selector, this.turn.selector);
        (selectors[3], selectors[4], selectors[5]) =
        (this.changeKey.selector, this.wait.selector, this.grab.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    function start() external {
        uint8 attempt = views.getSeat(id, first).attemptsUsed + 1;
        if (_now() >= views.getTournament(id).terms.endTime || attempt > 10) return;
        if (!_asKey(abi.encodeCall(game.startTournamentGame, (id, first, attempt, 0)))) return;
        gameId = views.gameCount();
        delete twin;
        _mine();
    }

    function turn() external {
        if (!views.canPlayTurn(gameId)) return;
        PlainRules.State memory state = twin;
        bytes32 hash = blockhash(views.getGame(gameId).lastBlock);
        (uint32 packed, uint8 count) = _plan(state, hash, gameId);
        bytes memory call = abi.encodeCall(game.playTurn, (gameId, hash, packed, count));
        if (!_asKey(call)) return;
        twin = state;
        if (state.score > best) best = state.score;

        _mine();
        vm.prank(key);
        (bool repeated,) = address(game).call(call);
        assertFalse(repeated);
    }

    function changeKey(uint8 luck) external {
        _authorize(first, address(game), luck % 4 == 0 ? id + 1 : id);
        keyExpiry = luck % 4 < 2 ? 0 : _now() + 1 days;
        if (luck % 4 != 1) return;
        vm.prank(first);
        keys.revoke(key);
    }

    function wait(uint8 luck) external {
        skip(luck % 16 == 0 ? 1 days : 10 minutes);
    }

    function grab(uint8 luck) external {
        bytes[4] memory calls = [
            abi.encodeCall(game.joinTournament, (id, "", _noPermit(), _noKey())),
            abi.encodeCall(game.sponsorTournament, (id, 1, _noPermit())),
            abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())),
            abi.encodeCall(game.abandonGame, (gameId))
        ];
        vm.prank(key);
        (bool worked,) = address(game).call(calls[luck % 4]);
        assertTrue(!worked || luck % 4 < 2);
    }

    function invariant_theBankedScoreIsTheBestSoFarAndThePlayersTokensStay() public view {
        assertEq(views.tournamentScores(id, first), best);
        assertEq(_balance(first), FUNDS - FEE);
        assertEq(
            views.getSeat(id, first).openGameId,
            views.getGame(gameId).status == IGames.GameStatus.ACTIVE ? gameId : 0
        );
    }

    /// A call that the player could make works for the key exactly while it is authorised.
    function _asKey(bytes memory call) private returns (bool worked) {
        vm.prank(key);
        (worked,) = address(game).call(call);
        assertEq(worked, _now() < keyExpiry);
    }
}
