// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IGames} from "../../src/interfaces/IGames.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {Base} from "../support/Base.sol";

/// A day-long Live tournament of two, in which `first` has a play key.
abstract contract LiveBase is Base {
    uint256 internal id;

    function setUp() public virtual override {
        super.setUp();
        ITournamentTypes.Terms memory terms = _terms();
        (terms.format, terms.moveLimit, terms.attempts, terms.endTime) =
        (IGames.Format.Live, 12, 10, _now() + 2 days);
        id = _create(terms);
        _join(id, first);
        _join(id, second);
        _authorize(first, address(game), id);
    }
}
