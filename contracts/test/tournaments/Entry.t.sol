// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {Base} from "../support/Base.sol";

contract EntryTest is Base {
    function test_create_namesTheTermThatIsOutOfRange() public {
        uint64 time = _now();
        ITournaments.Terms memory terms;
        (terms = _terms()).startTime = time - 1;
        _refused(terms, "startTime", time - 1, time, time + 90 days);
        terms.startTime = time + 90 days + 1;
        _refused(terms, "startTime", terms.startTime, time, time + 90 days);
        (terms = _terms()).endTime = time + 20 minutes - 1;
        _refused(terms, "endTime", terms.endTime, time + 20 minutes, time + 30 days);
        terms.endTime = time + 30 days + 1;
        _refused(terms, "endTime", terms.endTime, time + 20 minutes, time + 30 days);
        (terms = _terms()).joinDeadline = time + 110 minutes + 1;
        _refused(terms, "joinDeadline", terms.joinDeadline, time, time + 110 minutes);
        terms.joinDeadline = time - 1;
        _refused(terms, "joinDeadline", terms.joinDeadline, time, time + 110 minutes);
        (terms = _terms()).entryFee = 2 ** 128;
        _refused(terms, "entryFee", 2 ** 128, 0, 2 ** 128 - 1);
        (terms = _terms()).maxPlayers = 65;
        _refused(terms, "maxPlayers", 65, 2, 64);
        (terms = _terms()).rulesVersion = 2;
        _refused(terms, "rulesVersion", 2, 1, 1);
        (terms = _terms()).moveLimit = 3003;
        _refused(terms, "moveLimit", 3003, 3, 3000);
        (terms.format, terms.moveLimit) = (IGames.Format.Live, 303);
        _refused(terms, "moveLimit", 303, 3, 300);
        (terms = _terms()).attempts = 0;
        _refused(terms, "attempts", 0, 1, 10);
        (terms = _terms()).name = string(new bytes(49));
        _refused(terms, "name", 49, 0, 48);
        (terms = _terms()).moveLimit = 91;
        vm.expectRevert(abi.encodeWithSelector(ITournaments.MoveLimitNotWholeTrios.selector, 91));
        game.createTournament(terms);
    }

    function testFuzz_create_freezesAnyTermsInRange(uint128 fee, uint256 start, uint256 length, uint256 luck)
        public
    {
        ITournaments.Terms memory terms = _terms();
        terms.entryFee = fee;
        terms.startTime = _now() + uint64(bound(start, 0, 90 days));
        terms.endTime = terms.startTime + uint64(bound(length, 20 minutes, 30 days));
        terms.joinDeadline = uint64(bound(luck, _now(), terms.endTime - 10 minutes));
        (terms.maxPlayers, terms.attempts) = (uint8(bound(luck, 2, 64)), uint8(bound(luck, 1, 10)));
        terms.moveLimit = 3 * uint16(bound(luck, 1, 1000));
        assertEq(abi.encode(game.getTournament(_create(terms)).terms), abi.encode(terms));
    }

    function test_create_freezesTermsAtTheirLimits() public {
        ITournaments.Terms memory terms = _terms();
        (terms.endTime, terms.joinDeadline) = (_now() + 20 minutes, _now() + 10 minutes);
        (terms.maxPlayers, terms.moveLimit, terms.attempts, terms.name) =
        (64, 3000, 10, string(new bytes(48)));
        uint256 id = _create(terms);
        terms.startTime = _now();
        assertEq(abi.encode(game.getTournament(id).terms), abi.encode(terms));
    }

    function testFuzz_join_takesTheFeeOnceWhileThereIsRoomAndTime(uint96 fee, uint32 late) public {
        ITournaments.Terms memory terms = _terms();
        (terms.entryFee, terms.maxPlayers) = (fee, 2);
        uint256 id = _create(terms);
        _join(id, first);
        assertEq(_balance(address(game)), fee);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.AlreadyJoined.selector, id, first));
        _join(id, first);

        vm.warp(terms.joinDeadline + 1 + late);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.JoiningClosed.selector, terms.joinDeadline));
        _join(id, second);
        vm.warp(terms.joinDeadline);
        _join(id, second);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TournamentFull.selector, 2));
        _join(id, third);
    }

    function test_join_needsAnOpenTournament() public {
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TournamentNotOpen.selector, 1, 0));
        _join(1, first);
        ITournaments.Terms memory terms = _terms();
        terms.startTime = _now() + 60;
        uint256 id = _create(terms);
        vm.prank(creator);
        game.cancelTournament(id);
        vm.expectRevert(
            abi.encodeWithSelector(
                ITournaments.TournamentNotOpen.selector, id, ITournaments.TournamentStatus.CANCELLED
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
            vm.expectRevert(abi.encodeWithSelector(ITournaments.BadInvite.selector, id));
            game.joinTournament(id, bad[i]);
        }
        game.joinTournament(id, _invite(7, id, first));
        assertTrue(game.getSeat(id, first).joined);
    }

    function test_replaceInviteSigner_voidsTheOldLinkAndNothingElse() public {
        uint256 id = _inviteOnly();
        uint256 open = _create(_terms());
        vm.expectRevert(abi.encodeWithSelector(ITournaments.NotCreator.selector, id, creator));
        game.replaceInviteSigner(id, stranger);
        vm.startPrank(creator);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.NotInviteOnly.selector, open));
        game.replaceInviteSigner(open, stranger);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.BadInvite.selector, id));
        game.replaceInviteSigner(id, address(0));

        game.replaceInviteSigner(id, vm.addr(8));
        bytes memory old = _invite(7, id, creator);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.BadInvite.selector, id));
        game.joinTournament(id, old);
        game.joinTournament(id, _invite(8, id, creator));
    }

    function testFuzz_sponsor_addsToThePrizesUntilTheEnd(uint256 amount) public {
        amount = _amount(amount);
        uint256 id = _played(0, 0, 0);
        vm.startPrank(stranger);
        vm.expectRevert(ITournaments.ZeroAmount.selector);
        game.sponsorTournament(id, 0);
        game.sponsorTournament(id, amount);
        assertEq(game.getTournament(id).prizePool, 27e6 + amount);
        skip(2 hours);
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TournamentEnded.selector, _now()));
        game.sponsorTournament(id, 1);
    }

    function test_theLobbyFindsAnOldTournamentUnderAThousand() public {
        vm.pauseGasMetering();
        ITournaments.Terms memory terms = _terms();
        terms.endTime = _now() + 20 days;
        _create(terms);
        for (uint256 i; i < 999; ++i) {
            _create(_terms());
        }
        skip(1 days);
        (ITournaments.Tournament[] memory page, uint256 next) =
            game.getTournaments(ITournaments.Phase.Running, 0, 20);
        assertEq(abi.encode(page.length, next), abi.encode(0, 500));
        (page, next) = game.getTournaments(ITournaments.Phase.Running, next, 20);
        assertEq(abi.encode(page.length, page[0].id, next), abi.encode(1, 1, 0));
        (page, next) = game.getTournaments(ITournaments.Phase.Finished, 0, 999);
        assertEq(abi.encode(page.length, page[0].id, next), abi.encode(50, 1000, 950));
        (page, next) = game.getPlayerTournaments(creator, 3, 2);
        assertEq(abi.encode(page[0].id, page[1].id, next), abi.encode(3, 2, 1));
    }

    function _refused(
        ITournaments.Terms memory terms,
        string memory term,
        uint256 value,
        uint256 min,
        uint256 max
    ) private {
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TermOutOfRange.selector, term, value, min, max));
        game.createTournament(terms);
    }

    function _inviteOnly() private returns (uint256) {
        ITournaments.Terms memory terms = _terms();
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
