// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {ITournamentViews} from "../../src/interfaces/IViews.sol";
import {Base} from "../support/Base.sol";

contract EntryTest is Base {
    function testFuzz_join_takesTheFeeOnceWhileThereIsRoomAndTime(uint96 fee, uint32 late) public {
        ITournamentTypes.Terms memory terms = _terms();
        (terms.entryFee, terms.maxPlayers) = (fee, 2);
        uint256 id = _create(terms);
        _join(id, first);
        assertEq(_balance(address(game)), fee);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.AlreadyJoined.selector, id, first));
        _join(id, first);

        vm.warp(terms.joinDeadline + 1 + late);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.JoiningClosed.selector, terms.joinDeadline));
        _join(id, second);
        vm.warp(terms.joinDeadline);
        _join(id, second);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentFull.selector, 2));
        _join(id, third);
    }

    function test_join_stopsAtTheLastSeat() public {
        ITournamentTypes.Terms memory terms = _largeTerms(0);
        terms.maxPlayers = 300;
        uint256 id = _create(terms);
        for (uint256 i; i < 300; ++i) {
            _join(id, _entrant(i));
        }
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentFull.selector, 300));
        _join(id, first);
    }

    function test_join_needsAnOpenTournament() public {
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentNotOpen.selector, 1, 0));
        _join(1, first);
        ITournamentTypes.Terms memory terms = _terms();
        terms.startTime = _now() + 60;
        uint256 id = _create(terms);
        vm.prank(creator);
        game.cancelTournament(id);
        vm.expectRevert(
            abi.encodeWithSelector(
                ITournamentTypes.TournamentNotOpen.selector, id, ITournamentTypes.TournamentStatus.CANCELLED
            )
        );
        _join(id, first);
    }

    function test_join_needsAnInviteForThisPlayerAndTournament() public {
        uint256 id = _inviteOnly();
        bytes[5] memory bad = [
            bytes(""), new bytes(65), _invite(7, id, second), _invite(7, id + 1, first), _invite(8, id, first)
        ];
        vm.startPrank(first);
        for (uint256 i; i < bad.length; ++i) {
            vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.BadInvite.selector, id));
            game.joinTournament(id, bad[i], _noPermit(), _noKey());
        }
        game.joinTournament(id, _invite(7, id, first), _noPermit(), _noKey());
        assertTrue(views.getSeat(id, first).joined);
    }

    function test_replaceInviteSigner_voidsTheOldLinkAndNothingElse() public {
        uint256 id = _inviteOnly();
        uint256 open = _create(_terms());
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotCreator.selector, id, creator));
        game.replaceInviteSigner(id, stranger, _noConsent());
        vm.startPrank(creator);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.NotInviteOnly.selector, open));
        game.replaceInviteSigner(open, stranger, _noConsent());
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.BadInvite.selector, id));
        game.replaceInviteSigner(id, address(0), _noConsent());

        game.replaceInviteSigner(id, vm.addr(8), _noConsent());
        bytes memory old = _invite(7, id, creator);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.BadInvite.selector, id));
        game.joinTournament(id, old, _noPermit(), _noKey());
        game.joinTournament(id, _invite(8, id, creator), _noPermit(), _noKey());
    }

    function testFuzz_sponsor_addsToThePrizesUntilTheEnd(uint256 amount) public {
        amount = _amount(amount);
        uint256 id = _played(0, 0, 0);
        vm.startPrank(stranger);
        vm.expectRevert(ITournamentTypes.ZeroAmount.selector);
        game.sponsorTournament(id, 0, _noPermit());
        game.sponsorTournament(id, amount, _noPermit());
        assertEq(views.getTournament(id).prizePool, 27e6 + amount);
        skip(2 hours);
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.TournamentEnded.selector, _now()));
        game.sponsorTournament(id, 1, _noPermit());
    }

    function test_theLobbyFindsAnOldTournamentUnderAThousand() public {
        vm.pauseGasMetering();
        ITournamentTypes.Terms memory terms = _terms();
        terms.endTime = _now() + 20 days;
        _create(terms);
        for (uint256 i; i < 999; ++i) {
            _create(_terms());
        }
        skip(1 days);
        (ITournamentViews.Tournament[] memory page, uint256 next) =
            views.getTournaments(ITournamentViews.Phase.Running, 0, 20);
        assertEq(abi.encode(page.length, next), abi.encode(0, 500));
        (page, next) = views.getTournaments(ITournamentViews.Phase.Running, next, 20);
        assertEq(abi.encode(page.length, page[0].id, next), abi.encode(1, 1, 0));
        (page, next) = views.getTournaments(ITournamentViews.Phase.Finished, 0, 999);
        assertEq(abi.encode(page.length, page[0].id, next), abi.encode(50, 1000, 950));
        (page, next) = views.getPlayerTournaments(creator, 3, 2);
        assertEq(abi.encode(page[0].id, page[1].id, next), abi.encode(3, 2, 1));
    }

    function test_everyListHasEveryTournament() public {
        uint256 plain = _create(_terms());
        uint256 refereed = _create(_refereedTerms());
        (ITournamentViews.Tournament[] memory running,) =
            views.getTournaments(ITournamentViews.Phase.Running, 0, 9);
        (ITournamentViews.Tournament[] memory own,) = views.getPlayerTournaments(creator, 0, 9);
        (ITournamentViews.Due[] memory dues,) = views.getDues(creator, 0);
        assertEq(abi.encode(running), abi.encode(own));
        assertEq(abi.encode(own[0].id, own[1].id), abi.encode(refereed, plain));
        assertEq(abi.encode(dues[0].id, dues[1].id), abi.encode(refereed, plain));
    }

    function _inviteOnly() private returns (uint256) {
        ITournamentTypes.Terms memory terms = _terms();
        terms.inviteSigner = vm.addr(7);
        return _create(terms);
    }

    function _invite(uint256 secret, uint256 id, address player) private view returns (bytes memory) {
        bytes memory message =
            abi.encode(keccak256("Invite(uint256 tournamentId,address player)"), id, player);
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(secret, _digest("Blokaz", address(game), message));
        return abi.encodePacked(r, s, v);
    }
}
