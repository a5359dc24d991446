// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ICups} from "../../src/interfaces/ICups.sol";
import {ITournaments} from "../../src/interfaces/ITournaments.sol";
import {Base} from "../support/Base.sol";

abstract contract CupBase is Base {
    uint32 internal constant REVIEW = 1 days;

    address internal referee = _account("referee");

    /// 5,000 seats, and two places that are paid 3:1.
    function _extras() internal pure returns (ICups.Extras memory extras) {
        extras.maxPlayers = 5000;
        extras.prizeShares = new uint32[](2);
        (extras.prizeShares[0], extras.prizeShares[1]) = (3, 1);
    }

    function _refereed() internal view returns (ICups.Extras memory extras) {
        extras = _extras();
        (extras.referee, extras.reviewSeconds) = (referee, REVIEW);
    }

    function _freeTerms() internal view returns (ITournaments.Terms memory terms) {
        terms = _terms();
        terms.entryFee = 0;
    }

    function _createCup(ITournaments.Terms memory terms, ICups.Extras memory extras, uint256 sponsorship)
        internal
        returns (uint256)
    {
        vm.prank(creator);
        return game.createTournamentWith(terms, extras, false, sponsorship, _noPermit());
    }

    function _warpPastGrace(uint256 id) internal override {
        vm.warp(game.getDetails(id).terms.endTime + 15 minutes + 1);
    }

    /// Seats the three named players with these scores, 0 for none.
    function _playThree(uint256 id, uint32[3] memory scores) internal {
        address[3] memory players = [first, second, third];
        for (uint256 i; i < 3; ++i) {
            _join(id, players[i]);
            if (scores[i] > 0) _score(id, players[i], scores[i]);
        }
    }

    /// Returns what the player's wallet gained.
    function _collect(uint256 id, address player) internal returns (uint256) {
        uint256 before = _balance(player);
        vm.prank(player);
        game.settleAndClaimTo(_only(id), usdc, player, player);
        return _balance(player) - before;
    }

    function _expectRange(string memory term, uint256 value, uint256 min, uint256 max) internal {
        vm.expectRevert(abi.encodeWithSelector(ITournaments.TermOutOfRange.selector, term, value, min, max));
    }

    /// One of as many free entrants as a test needs.
    function _entrant(uint256 index) internal pure returns (address) {
        return address(bytes20(keccak256(abi.encode("entrant", index))));
    }
}
