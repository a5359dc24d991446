// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {IBlokzTrophy} from "../../src/interfaces/IBlokzTrophy.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Text} from "../../src/libraries/Text.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// What a wallet shows of a trophy.
contract TrophyTitlesTest is DuelBase {
    function test_aTournamentCannotPassForAWeek() public {
        string memory json = _tournamentCalled("Leaderboard, week 2973");
        assertEq(_title(json), "1st place: Tournament 1, which its organiser called Leaderboard, week 2973");
        assertTrue(vm.contains(_picture(json), ">Tournament 1</text>"));
    }

    /// forge-config: default.fuzz.runs = 48
    function testFuzz_anyNameComesLastAndAddsNoMarkup(bytes32 name, uint256 length) public {
        string memory called = string(Bytes.slice(abi.encode(name), 0, bound(length, 1, 32)));
        string memory json = _tournamentCalled(called);
        assertEq(
            _title(json),
            string.concat("1st place: Tournament 1, which its organiser called ", Text.printable(called))
        );
        assertEq(vm.parseJsonString(json, ".attributes[0].value"), "Tournament");
        assertEq(
            vm.split(_picture(json), "<").length,
            vm.split(_picture(_tournamentCalled("Friday night")), "<").length
        );
    }

    function test_aNameCannotReorderTheTitle() public {
        string memory json = _tournamentCalled(string(abi.encodePacked(hex"e280ae", "keew")));
        assertEq(_title(json), "1st place: Tournament 1, which its organiser called ???keew");
        assertTrue(vm.contains(_picture(json), ">???keew</text>"));
    }

    function test_aTournamentsTrophySaysWhoOrganisedIt() public {
        string memory json = _tournamentCalled("");
        string memory credit = string.concat("Organised by ", vm.toString(creator));
        assertEq(_title(json), "1st place: Tournament 1");
        assertEq(
            vm.parseJsonString(json, ".description"),
            string.concat("1st place in Blokaz. 4 points against 1 rival. ", credit)
        );
        assertTrue(vm.contains(_picture(json), credit));
    }

    function test_aWeeksTrophyHasNoOrganiserAndSaysWhenItIsWithdrawn() public {
        uint256 gameId = _scoreRanked(first, 4);
        skip(7 days);
        string memory json = _minted(IBlokzTrophy.Kind.Week, 2976);
        assertEq(_title(json), "1st place: Leaderboard, week 2976");
        assertFalse(vm.contains(_picture(json), "Organised by"));

        _send(guardian, address(game), abi.encodeCall(game.strikeEntry, (gameId, "A program")));
        assertEq(_title(_decode(trophies.tokenURI(1))), "Withdrawn: Leaderboard, week 2976");
    }

    function test_aDuelsTrophyNamesTheDuel() public {
        uint256 id = _fought();
        _reveal(id, first);
        assertEq(_title(_minted(IBlokzTrophy.Kind.Duel, id)), "Victory: Duel 1");
        (uint256 place,,,,) = duels.resultOf(uint8(IBlokzTrophy.Kind.Tournament), id, first);
        assertEq(place, 0);
    }

    /// @return The metadata of the winner's trophy.
    function _tournamentCalled(string memory name) private returns (string memory) {
        ITournamentTypes.Terms memory terms = _terms();
        terms.name = name;
        uint256 id = _create(terms);
        _join(id, first);
        _join(id, second);
        _score(id, first, 4);
        _warpPastGrace(id);
        game.finalizeTournament(id);
        return _minted(IBlokzTrophy.Kind.Tournament, id);
    }

    function _minted(IBlokzTrophy.Kind kind, uint256 contest) private returns (string memory) {
        vm.prank(first);
        return _decode(trophies.tokenURI(trophies.mint(kind, contest, address(0))));
    }

    function _title(string memory json) private pure returns (string memory) {
        return vm.parseJsonString(json, ".name");
    }

    function _picture(string memory json) private pure returns (string memory) {
        return _decode(vm.parseJsonString(json, ".image"));
    }

    function _decode(string memory uri) private pure returns (string memory) {
        return string(Base64.decode(vm.split(uri, ";base64,")[1]));
    }
}
