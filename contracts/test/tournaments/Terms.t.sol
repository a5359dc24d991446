// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TestToken} from "../../script/TestToken.sol";
import {IGames} from "../../src/interfaces/IGames.sol";
import {ILedger} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

contract TermsTest is Base {
    function test_create_namesTheTermThatIsOutOfRange() public {
        uint64 time = _now();
        ITournamentTypes.Terms memory terms;
        (terms = _terms()).startTime = time - 1;
        _expectOutOfRange(terms, "startTime", time - 1, time, time + 90 days);
        terms.startTime = time + 90 days + 1;
        _expectOutOfRange(terms, "startTime", terms.startTime, time, time + 90 days);
        (terms = _terms()).endTime = time + 20 minutes - 1;
        _expectOutOfRange(terms, "endTime", terms.endTime, time + 20 minutes, time + 30 days);
        terms.endTime = time + 30 days + 1;
        _expectOutOfRange(terms, "endTime", terms.endTime, time + 20 minutes, time + 30 days);
        (terms = _terms()).joinDeadline = time + 110 minutes + 1;
        _expectOutOfRange(terms, "joinDeadline", terms.joinDeadline, time, time + 110 minutes);
        terms.joinDeadline = time - 1;
        _expectOutOfRange(terms, "joinDeadline", terms.joinDeadline, time, time + 110 minutes);
        (terms = _terms()).entryFee = 2 ** 128;
        _expectOutOfRange(terms, "entryFee", 2 ** 128, 0, 2 ** 128 - 1);
        (terms = _terms()).maxPlayers = 5001;
        _expectOutOfRange(terms, "maxPlayers", 5001, 2, 5000);
        terms.maxPlayers = 1;
        _expectOutOfRange(terms, "maxPlayers", 1, 2, 5000);
        (terms = _terms()).rulesVersion = 2;
        _expectOutOfRange(terms, "rulesVersion", 2, 1, 1);
        (terms = _terms()).moveLimit = 3003;
        _expectOutOfRange(terms, "moveLimit", 3003, 3, 3000);
        (terms.format, terms.moveLimit) = (IGames.Format.Live, 303);
        _expectOutOfRange(terms, "moveLimit", 303, 3, 300);
        (terms = _terms()).attempts = 0;
        _expectOutOfRange(terms, "attempts", 0, 1, 10);

        (terms = _terms()).moveLimit = 91;
        vm.expectRevert(abi.encodeWithSelector(ITournamentTypes.MoveLimitNotWholeTrios.selector, 91));
        game.createTournament(terms, false, 0, _noPrepayment(), _noPermit());
    }

    function testFuzz_create_freezesAnyTermsInRange(uint128 fee, uint256 start, uint256 length, uint256 luck)
        public
    {
        ITournamentTypes.Terms memory terms = _terms();
        terms.entryFee = fee;
        terms.startTime = _now() + uint64(bound(start, 0, 90 days));
        terms.endTime = terms.startTime + uint64(bound(length, 20 minutes, 30 days));
        terms.joinDeadline = uint64(bound(luck, _now(), terms.endTime - 10 minutes));
        (terms.maxPlayers, terms.attempts) = (uint16(bound(luck, 2, 5000)), uint8(bound(luck, 1, 10)));
        terms.moveLimit = 3 * uint16(bound(luck, 1, 1000));
        assertEq(abi.encode(views.getTournament(_create(terms)).terms), abi.encode(terms));
    }

    function test_create_freezesTermsAtTheirLimits() public {
        ITournamentTypes.Terms memory terms = _refereedTerms();
        terms.reviewSeconds = 3 days;
        (terms.endTime, terms.joinDeadline) = (_now() + 20 minutes, _now() + 10 minutes);
        (terms.maxPlayers, terms.moveLimit, terms.attempts, terms.name) =
        (5000, 3000, 10, string(new bytes(48)));
        uint256 id = _create(terms);
        terms.startTime = _now();
        assertEq(abi.encode(views.getTournament(id).terms), abi.encode(terms));
    }

    function test_create_namesTheSharesOrTheReviewThatAreOutOfRange() public {
        ITournamentTypes.Terms memory terms = _largeTerms(0);
        terms.prizeShares[1] = 4;
        _expectOutOfRange(terms, "prizeShare", 4, 1, 3);
        terms.prizeShares[1] = 0;
        _expectOutOfRange(terms, "prizeShare", 0, 1, 3);
        terms.prizeShares = new uint32[](101);
        _expectOutOfRange(terms, "prizeShares", 101, 0, 100);

        (terms = _refereedTerms()).reviewSeconds = 3 days + 1;
        _expectOutOfRange(terms, "reviewSeconds", 3 days + 1, 1 hours, 3 days);
        terms.reviewSeconds = 1 hours - 1;
        _expectOutOfRange(terms, "reviewSeconds", 1 hours - 1, 1 hours, 3 days);
        terms.referee = address(0);
        _expectOutOfRange(terms, "reviewSeconds", 1 hours - 1, 0, 0);
    }

    function test_create_takesANameOf48CharactersInAnyScript() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.name = unicode"दिवाली ब्लॉक प्रतियोगिता";
        assertEq(views.getTournament(_create(terms)).terms.name, terms.name);

        string[4] memory characters = ["a", unicode"é", unicode"日", unicode"🏆"];
        for (uint256 i; i < characters.length; ++i) {
            terms.name = _repeat(characters[i], 48);
            assertEq(views.getTournament(_create(terms)).terms.name, terms.name);
            terms.name = _repeat(characters[i], 49);
            if (i < 3) _expectOutOfRange(terms, "name", 49, 0, 48);
            else _expectOutOfRange(terms, "nameBytes", 196, 0, 192);
        }
    }

    function test_create_boundsANameWhoseBytesStartNoCharacter() public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.name = _repeat(string(abi.encodePacked(hex"80")), 193);
        _expectOutOfRange(terms, "nameBytes", 193, 0, 192);
    }

    function testFuzz_create_sponsorsInTheSameCall(uint256 amount) public {
        amount = _amount(amount);
        vm.prank(creator);
        TestToken(usdc).approve(address(game), 0);
        ILedger.Permit memory permit = _permit(creator, usdc, address(game), amount);
        _forward(
            creator,
            address(game),
            abi.encodeCall(game.createTournament, (_refereedTerms(), false, amount, _noPrepayment(), permit))
        );
        assertEq(views.getTournament(1).prizePool, amount);
        assertEq(views.getSeat(1, creator).paid, amount);
        assertEq(_balance(address(game)), amount);
    }

    function _repeat(string memory character, uint256 count) private pure returns (string memory text) {
        for (uint256 i; i < count; ++i) {
            text = string.concat(text, character);
        }
    }
}
