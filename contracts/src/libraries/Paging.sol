// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice Pages through a list from its newest item. A cursor is how many items are still unread, so items
/// added meanwhile move nothing. 0 asks for the first page, and is returned after the last.
library Paging {
    uint256 internal constant MAX_PAGE = 50;
    uint256 internal constant MAX_SCAN = 500;

    /// @return unread The page is the items at `unread - 1`, `unread - 2` and so on.
    /// @return size How many those are.
    function open(uint256 length, uint256 cursor, uint256 limit)
        internal
        pure
        returns (uint256 unread, uint256 size)
    {
        unread = cursor == 0 ? length : Math.min(cursor, length);
        size = Math.min(unread, Math.min(limit, MAX_PAGE));
    }

    /// @notice A page of the ids that pass a filter, out of at most `MAX_SCAN`.
    /// @param idAt Gives the id at an index of the list named by `key`, or 0 to leave it out.
    function filter(
        function(uint256, uint256) internal view returns (uint256) idAt,
        uint256 key,
        uint256 length,
        uint256 cursor,
        uint256 limit
    ) internal view returns (uint256[] memory ids, uint256 next) {
        (next, limit) = open(length, cursor, limit);
        ids = new uint256[](limit);
        uint256 found;
        for (uint256 stop = Math.saturatingSub(next, MAX_SCAN); next > stop && found < limit; --next) {
            uint256 id = idAt(key, next - 1);
            if (id != 0) ids[found++] = id;
        }
        ids = Arrays.slice(ids, 0, found);
    }
}
