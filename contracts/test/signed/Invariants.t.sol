// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// Nobody acts for `first` without their signature, key or parenthood. The player, their key, a would-be
/// parent and a stranger try each action by each route, and it must change what is the player's exactly when
/// the caller has the right.
contract AuthorityInvariants is DuelBase {
    enum Right {
        Player,
        RankedKey,
        TournamentKey,
        DuelKey,
        Payee,
        PlayerOrPayee
    }

    uint256 private running;
    uint256 private later;
    uint256 private duel;

    // The model: what `key` was last given, and whether `parent` is one.
    Right private keyRight;
    uint256 private keyExpiry;
    bool private isGuest;
    bytes32 private belongings;

    /// `first` has a prize and a trophy to collect, two seats, an open ranked game and a duel to open.
    function setUp() public override {
        super.setUp();
        _settled();
        ITournamentTypes.Terms memory terms = _terms();
        terms.endTime = _now() + 30 days;
        _join(running = _create(terms), first);
        (terms.startTime, terms.joinDeadline, terms.endTime) =
        (_now() + 9 days, _now() + 9 days, _now() + 10 days);
        _join(later = _create(terms), first);
        _send(first, address(game), abi.encodeCall(game.startGame, (0, address(0), 0)));
        _send(
            first,
            address(duels),
            abi.encodeCall(duels.createDuel, (usdc, FEE, _root(first), second, 3 days, _noPermit(), _noKey()))
        );
        _send(
            second,
            address(duels),
            abi.encodeCall(duels.joinDuel, (duel = 1, _root(second), _noPermit(), _noKey()))
        );
        belongings = _belongings();

        bytes4[] memory selectors = new bytes4[](8);
        for (uint256 i; i < 4; ++i) {
            selectors[i] = this.attempt.selector;
        }
        (selectors[4], selectors[5]) = (this.giveKey.selector, this.revokeKey.selector);
        (selectors[6], selectors[7]) = (this.changeParent.selector, this.wait.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    /// What a caller had the right to do is undone, so that every action stays open to the next.
    function attempt(uint256 luck) external {
        luck = uint256(keccak256(abi.encode(luck, _now())));
        address caller = [first, key, key, parent, stranger][luck % 5];
        (address target, bytes memory call, Right right) = _action((luck >> 32) % 12, caller);
        uint256 snapshot = vm.snapshotState();
        _try((luck >> 64) % 8, caller, target, call);
        if (!_has(caller, right)) return assertEq(_belongings(), belongings, "acted with no right");
        assertNotEq(_belongings(), belongings, "refused a right");
        vm.revertToStateAndDelete(snapshot);
    }

    function giveKey(uint8 luck) external {
        (keyRight, keyExpiry) =
        ([Right.RankedKey, Right.TournamentKey, Right.DuelKey][luck % 3], _now() + 1 hours);
        bytes32 scope = [
            _scope(address(game), 0), _scope(address(game), running), _scope(address(duels), duel)
        ][luck % 3];
        _forward(first, address(keys), abi.encodeCall(keys.authorize, (key, scope, _now() + 1 hours)));
    }

    function revokeKey(uint8 luck) external {
        if (keyExpiry == 0 || luck % 2 == 0) return;
        _forward(first, address(keys), abi.encodeCall(keys.revoke, (key)));
        keyExpiry = 0;
    }

    function changeParent() external {
        if (isGuest) _letGo(first);
        else _adopt(first, parent);
        isGuest = !isGuest;
    }

    function wait() external {
        skip(30 minutes);
    }

    function invariant_whatIsThePlayersChangesOnlyByRight() public view {
        assertEq(_belongings(), belongings);
        assertEq(parents.parentOf(first), isGuest ? parent : address(0));
    }

    function _action(uint256 index, address caller) private view returns (address, bytes memory, Right) {
        address target = address(game);
        if (index == 0) {
            return (target, abi.encodeCall(game.abandonGame, (views.activeGame(first))), Right.RankedKey);
        }
        if (index == 1) {
            return
                (target, abi.encodeCall(game.startGame, (0, first, views.activeGame(first))), Right.RankedKey);
        }
        if (index == 2) {
            return
                (
                    target,
                    abi.encodeCall(game.startTournamentGame, (running, first, 1, 0)),
                    Right.TournamentKey
                );
        }
        if (index == 3) return (target, abi.encodeCall(game.leaveTournament, (later)), Right.Player);
        if (index == 4) {
            return
                (
                    target,
                    abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())),
                    Right.Player
                );
        }
        if (index == 5) {
            return (target, abi.encodeCall(game.claim, (usdc, first, caller, _noConsent())), Right.Payee);
        }
        if (index == 6) {
            IConsents.Consent memory consent =
                _consent(caller, target, _payAnother(usdc, first, third), _now());
            return (target, abi.encodeCall(game.claim, (usdc, first, third, consent)), Right.Payee);
        }
        target = address(duels);
        if (index == 7) return (target, abi.encodeCall(duels.openFire, (duel, 0)), Right.DuelKey);
        if (index == 8) {
            IConsents.Consent memory consent = _consent(caller, target, _resignation(duel), _now());
            return (target, abi.encodeCall(duels.resign, (duel, consent)), Right.Player);
        }
        if (index == 9) return (target, abi.encodeCall(duels.cancelDuel, (duel)), Right.PlayerOrPayee);
        if (index == 10) {
            return (address(keys), abi.encodeCall(keys.authorize, (third, 0, _now() + 1)), Right.Player);
        }
        return (
            address(trophies),
            abi.encodeCall(trophies.mint, (IBlokzTrophy.Kind.Tournament, 1, address(0))),
            Right.Player
        );
    }

    function _has(address caller, Right right) private view returns (bool) {
        bool isPayee = caller == (isGuest ? parent : first);
        if (right == Right.Payee) return isPayee;
        if (right == Right.PlayerOrPayee) return isPayee || caller == first;
        return caller == first || (caller == key && right == keyRight && _now() < keyExpiry);
    }

    /// The route's three bits say whether to append `first`'s address, to batch, and to forward.
    function _try(uint256 route, address caller, address target, bytes memory call)
        private
        returns (bool worked)
    {
        if (route & 1 != 0) call = abi.encodePacked(call, first);
        if (route & 2 != 0) call = abi.encodePacked(_batch(call), first);
        if (route & 4 != 0) {
            (target, call) =
            (address(forwarder), abi.encodeCall(forwarder.execute, (_request(caller, target, call))));
        } else {
            vm.prank(caller);
        }
        (worked,) = target.call(call);
    }

    function _belongings() private view returns (bytes32) {
        bytes memory play = abi.encode(
            views.getPlayer(first),
            views.getSeat(running, first),
            views.getSeat(later, first),
            duels.getDuel(duel)
        );
        return keccak256(
            abi.encode(
                play,
                _balance(first),
                views.claimable(usdc, first),
                trophies.balanceOf(first),
                keys.canPlayFor(first, third, 0)
            )
        );
    }
}
