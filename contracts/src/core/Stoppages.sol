// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Timeline} from "../libraries/Timeline.sol";

/// @dev When pauses and delistings began and ended, so that nobody can gain by having kept others out.
abstract contract Stoppages {
    using Timeline for Timeline.Flag;

    /// @custom:storage-location erc7201:blokaz.Stoppages
    struct StoppagesStorage {
        Timeline.Flag paused;
        mapping(address token => Timeline.Flag) delisted;
    }

    bytes32 private constant STOPPAGES_SLOT =
        0x3dad0aff1dba69b092327fc1521b0c8aa08e21a99a11e08be5b7d0e05ef35e00;

    function _notePaused(bool isPaused) internal {
        _stoppages().paused.set(isPaused);
    }

    function _noteDelisted(address token, bool isDelisted) internal {
        _stoppages().delisted[token].set(isDelisted);
    }

    /// @dev Whether a pause or a delisting kept deposits out at the end of that second.
    function _wereDepositsStoppedAt(address token, uint256 time) internal view returns (bool) {
        return _stoppages().paused.wasSetAt(time) || _stoppages().delisted[token].wasSetAt(time);
    }

    function _stoppages() private pure returns (StoppagesStorage storage $) {
        assembly {
            $.slot := STOPPAGES_SLOT
        }
    }
}
