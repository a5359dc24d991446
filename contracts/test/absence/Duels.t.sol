// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {DuelBase} from "../duels/DuelBase.sol";
import {Base} from "../support/Base.sol";
import {Parties} from "./Parties.sol";

/// One staked duel after another, between `first` and `second`.
contract DuelAbsenceInvariants is DuelBase, Parties {
    enum Stage {
        Over,
        Open,
        Joined,
        Firing,
        Won
    }

    struct Model {
        Stage stage;
        /// The last second to join or to move.
        uint256 deadline;
        /// By both players together. Each fires at cell 0, then 1, and so on.
        uint8 shots;
        address winner;
        uint256 wonAt;
        bool isLoserRepaid;
    }

    /// The twelfth shot of `first`, at cell 11, hits the last block.
    uint256 private constant SINKING_SHOT = 23;

    uint256 private id;
    Model private duel;

    function setUp() public override(Base, DuelBase) {
        DuelBase.setUp();
        _begin(
            duels,
            [
                this.play.selector,
                this.play.selector,
                this.play.selector,
                this.resign.selector,
                this.cancel.selector,
                this.reveal.selector,
                this.reveal.selector,
                this.wait.selector,
                this.wait.selector
            ]
        );
    }

    function play(uint256 luck) external {
        for (uint256 count = 1 + _draw(luck, 4) ** 2; count > 0; --count) {
            if (duel.stage == Stage.Over) _open();
            else if (duel.stage == Stage.Open) _accept();
            else _fire();
        }
    }

    function resign(uint256 luck) external {
        address party = _anyParty(luck);
        bool isAllowed = _isPlayer(party) && (duel.stage == Stage.Joined || duel.stage == Stage.Firing);
        if (!_onDuels(party, abi.encodeCall(duels.resign, (id, _noConsent())), isAllowed)) return;
        if (duel.stage == Stage.Joined) _refund();
        else _win(_rival(party), _now());
    }

    function cancel(uint256 luck) external {
        _cancel(_anyParty(luck));
    }

    /// A player who is present sends their own secret, or hands it to anyone.
    function reveal(uint256 luck) external {
        address player = _draw(luck, 3) == 0 ? duel.winner : _rival(duel.winner);
        if (!_isPlayer(player) || isAway[player]) return;
        _revealFleet(_draw(luck, 2) == 0 ? player : _anyParty(luck), player);
    }

    /// To the second that matters next, to the one after it, or for a month.
    function wait(uint256 luck) external {
        uint256 next = Math.max(_now(), duel.stage == Stage.Won ? duel.wonAt + 7 days : duel.deadline);
        _waitUntil([_now() + 1, next, next + 1, next + 30 days][_draw(luck, 4)]);
    }

    /// The loser is back first, and takes all that they can.
    function _finishContest() internal override {
        _waitUntil(_now() + 365 days);
        _revealFleet(keeper, _rival(duel.winner));
        if (duel.stage == Stage.Won) _revealFleet(duel.winner, duel.winner);
        _cancel(first);
    }

    function _uncollected(address) internal pure override returns (uint256) {
        return 0;
    }

    function _open() private {
        _hideAnew(first);
        _hideAnew(second);
        bytes memory call =
            abi.encodeCall(duels.createDuel, (usdc, FEE, _root(first), second, CLOCK, _noPermit(), _noKey()));
        if (!_onDuels(first, call, !isPaused)) return;
        delete duel;
        (id, duel.stage, duel.deadline) = (id + 1, Stage.Open, _now() + 7 days);
        worth[first] -= FEE;
    }

    function _accept() private {
        bytes memory call = abi.encodeCall(duels.joinDuel, (id, _root(second), _noPermit(), _noKey()));
        if (!_onDuels(second, call, !isPaused && _now() <= duel.deadline)) return;
        (duel.stage, duel.deadline) = (Stage.Joined, _now() + CLOCK);
        worth[second] -= FEE;
    }

    function _fire() private {
        bytes memory call = duel.shots == 0
            ? abi.encodeCall(duels.openFire, (id, 0))
            : _answer(id, _toMove(), (duel.shots - 1) / 2, duel.shots / 2);
        if (!_onDuels(_toMove(), call, duel.stage != Stage.Won && _now() <= duel.deadline)) return;
        if (duel.shots == SINKING_SHOT) return _win(first, _now());
        (duel.stage, duel.deadline, duel.shots) = (Stage.Firing, _now() + CLOCK, duel.shots + 1);
    }

    function _cancel(address party) private {
        bool isAllowed = _isPlayer(party) && (duel.stage == Stage.Open || duel.stage == Stage.Joined);
        if (_onDuels(party, abi.encodeCall(duels.cancelDuel, (id)), isAllowed)) _refund();
    }

    function _revealFleet(address sender, address player) private {
        bool isWinner = player == duel.winner;
        bool mayTakeBack = !duel.isLoserRepaid && _now() > duel.wonAt + 7 days;
        bytes memory call = abi.encodeCall(duels.claimWin, (id, _fleet(), _secret(player)));
        if (!_onDuels(sender, call, duel.stage == Stage.Won && (isWinner || mayTakeBack))) return;
        worth[player] += isWinner && !duel.isLoserRepaid ? 2 * FEE : FEE;
        if (isWinner) duel.stage = Stage.Over;
        else duel.isLoserRepaid = true;
    }

    function _waitUntil(uint256 time) private {
        vm.warp(time);
        if (duel.stage == Stage.Firing && time > duel.deadline) _win(_rival(_toMove()), duel.deadline);
    }

    function _win(address winner, uint256 time) private {
        (duel.stage, duel.winner, duel.wonAt) = (Stage.Won, winner, time);
    }

    function _refund() private {
        worth[first] += FEE;
        if (duel.stage == Stage.Joined) worth[second] += FEE;
        duel.stage = Stage.Over;
    }

    function _onDuels(address party, bytes memory call, bool isAllowed) private returns (bool) {
        return _attempt(party, address(duels), call, isAllowed);
    }

    function _toMove() private view returns (address) {
        return duel.shots % 2 == 0 ? first : second;
    }

    function _rival(address player) private view returns (address) {
        return player == first ? second : first;
    }

    function _isPlayer(address party) private view returns (bool) {
        return party == first || party == second;
    }
}
