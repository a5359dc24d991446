// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice A flag that remembers when it changed.
library Timeline {
    struct Flag {
        /// @dev The times at which it was set, cleared, set again and so on.
        uint256[] changes;
    }

    function set(Flag storage flag, bool value) internal {
        if (value != (flag.changes.length % 2 == 1)) flag.changes.push(block.timestamp);
    }

    /// @notice As it stood at the end of that second. The search goes back from the newest change, and is
    /// short because only the owner can clear one of these flags.
    function wasSetAt(Flag storage flag, uint256 time) internal view returns (bool) {
        uint256 count = flag.changes.length;
        while (count > 0 && flag.changes[count - 1] > time) --count;
        return count % 2 == 1;
    }
}
