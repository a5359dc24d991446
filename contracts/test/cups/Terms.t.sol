// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {ICups} from "../../src/interfaces/ICups.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {CupBase} from "./CupBase.sol";

contract CupTermsTest is CupBase {
    function test_create_namesWhatIsOutOfRange() public {
        ICups.Extras memory extras = _extras();
        extras.maxPlayers = 5001;
        _expectRefused(extras, "maxPlayers", 5001, 2, 5000);
        extras.maxPlayers = 1;
        _expectRefused(extras, "maxPlayers", 1, 2, 5000);

        extras = _extras();
        extras.prizeShares[1] = 4;
        _expectRefused(extras, "prizeShare", 4, 1, 3);
        extras.prizeShares[1] = 0;
        _expectRefused(extras, "prizeShare", 0, 1, 3);
        extras.prizeShares = new uint32[](101);
        _expectRefused(extras, "prizeShares", 101, 0, 100);

        extras = _refereed();
        extras.reviewSeconds = 3 days + 1;
        _expectRefused(extras, "reviewSeconds", 3 days + 1, 1 hours, 3 days);
        extras.reviewSeconds = 1 hours - 1;
        _expectRefused(extras, "reviewSeconds", 1 hours - 1, 1 hours, 3 days);
        extras.referee = address(0);
        _expectRefused(extras, "reviewSeconds", 1 hours - 1, 0, 0);
    }

    function test_create_freezesTheExtrasAndLogsThem() public {
        ITournaments.Terms memory terms = _freeTerms();
        (terms.startTime, terms.maxPlayers) = (_now(), 0);
        vm.expectEmit();
        emit ICups.CupCreated(1, creator, terms, _refereed());
        uint256 id = _createCup(_freeTerms(), _refereed(), 0);
        assertEq(abi.encode(game.getDetails(id).terms), abi.encode(terms));
        assertEq(abi.encode(game.getDetails(id).extras), abi.encode(_refereed()));
    }

    function testFuzz_create_sponsorsInTheSameCall(uint256 amount) public {
        amount = _amount(amount);
        vm.prank(creator);
        TestToken(usdc).approve(address(game), 0);
        ILedger.Permit memory permit = _permit(creator, usdc, address(game), amount);
        _forward(
            creator,
            address(game),
            abi.encodeCall(game.createTournamentWith, (_freeTerms(), _refereed(), false, amount, permit))
        );
        assertEq(game.getDetails(1).prizePool, amount);
        assertEq(game.getSeat(1, creator).paid, amount);
        assertEq(_balance(address(game)), amount);
    }

    function test_create_makesNoCupOfWhatTheFirstTypesCanDescribe() public {
        ICups.Extras memory extras;
        extras.maxPlayers = 64;
        assertEq(game.getTournament(_createCup(_terms(), extras, 0)).terms.maxPlayers, 64);
        extras.maxPlayers = 65;
        uint256 id = _createCup(_terms(), extras, 0);
        vm.expectRevert(abi.encodeWithSelector(ICups.IsACup.selector, id));
        game.getTournament(id);
        vm.expectRevert(abi.encodeWithSelector(ICups.IsACup.selector, id));
        game.getStandings(id);
    }

    function test_theFirstListsSkipACup_andTheNewOnesHaveBoth() public {
        uint256 small = _create(_terms());
        uint256 cup = _createCup(_terms(), _extras(), 0);
        (ITournaments.Tournament[] memory running,) = game.getTournaments(ITournaments.Phase.Running, 0, 9);
        (ITournaments.Tournament[] memory own,) = game.getPlayerTournaments(creator, 0, 9);
        (ITournaments.Due[] memory dues,) = game.getDues(creator, 0);
        assertEq(abi.encode(running.length, own.length, dues.length), abi.encode(1, 1, 1));
        assertEq(abi.encode(running[0].id, own[0].id, dues[0].id), abi.encode(small, small, small));

        (ICups.Details[] memory all,) = game.listTournaments(ITournaments.Phase.Running, 0, 9);
        (ICups.Details[] memory allOwn,) = game.listPlayerTournaments(creator, 0, 9);
        (dues,) = game.listDues(creator, 0);
        assertEq(abi.encode(all), abi.encode(allOwn));
        assertEq(abi.encode(all[0].id, all[1].id, dues[0].id, dues[1].id), abi.encode(cup, small, cup, small));
        assertEq(all[1].extras.maxPlayers, 8);
    }

    function test_join_stopsAtTheLastSeat() public {
        ICups.Extras memory extras = _extras();
        extras.maxPlayers = 300;
        uint256 id = _createCup(_freeTerms(), extras, 0);
        for (uint256 i; i < 300; ++i) {
            _join(id, _entrant(i));
        }
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TournamentFull.selector, 300));
        _join(id, first);
    }

    /// Each leaver's place is taken by the last entrant, who may then leave in turn.
    function testFuzz_leave_keepsTheListWhole(uint256 luck) public {
        ITournaments.Terms memory terms = _laterTerms();
        terms.entryFee = 0;
        uint256 id = _createCup(terms, _extras(), 0);
        address[] memory seated = new address[](6);
        for (uint256 i; i < 6; ++i) {
            _join(id, seated[i] = _entrant(i));
        }
        for (uint256 count = 6; count > 0; (luck, count) = (luck / 7, count - 1)) {
            vm.prank(seated[luck % count]);
            game.leaveTournament(id);
            seated[luck % count] = seated[count - 1];
            ICups.Entrant[] memory entrants = game.getEntrants(id, 0);
            assertEq(entrants.length, count - 1);
            for (uint256 i; i < entrants.length; ++i) {
                assertEq(entrants[i].player, seated[i]);
            }
        }
    }

    function test_leave_readsNoOtherEntrant() public {
        ITournaments.Terms memory terms = _laterTerms();
        terms.entryFee = 0;
        uint256 id = _createCup(terms, _extras(), 0);
        for (uint256 i; i < 200; ++i) {
            _join(id, _entrant(i));
        }
        vm.record();
        vm.prank(_entrant(198));
        game.leaveTournament(id);
        (bytes32[] memory reads,) = vm.accesses(address(game));
        assertLt(reads.length, 60);
    }

    function _expectRefused(
        ICups.Extras memory extras,
        string memory term,
        uint256 value,
        uint256 min,
        uint256 max
    ) private {
        _expectRange(term, value, min, max);
        _createCup(_freeTerms(), extras, 0);
    }
}
