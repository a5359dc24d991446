// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Hashes} from "@openzeppelin/contracts/utils/cryptography/Hashes.sol";
import {IBlokzDuel} from "../interfaces/IBlokzDuel.sol";
import {Replay} from "./Replay.sol";

/// @notice The Merkle tree over a duel board's 81 cells. Parents hash their children by position, never
/// sorted, and the last node of an odd level is paired with itself.
library Fleet {
    uint256 internal constant CELLS = 81;
    uint256 internal constant BLOCKS = 10;

    /// @dev The shape at this index is unknown, of the wrong size, off the board or on top of another.
    error IllegalFleet(uint256 index);

    function proves(bytes32 root, uint256 cell, bool isBlock, bytes32 salt, bytes32[7] calldata proof)
        internal
        pure
        returns (bool)
    {
        bytes32 node = _leaf(isBlock, cell, salt);
        for (uint256 level; level < proof.length; ++level) {
            node = (cell >> level) & 1 == 0 ? _parent(node, proof[level]) : _parent(proof[level], node);
        }
        return node == root;
    }

    /// @notice Reverts unless the fleet is three shapes of 4, 3 and 3 cells that lie apart on the board.
    function rootOf(IBlokzDuel.Placement[3] calldata fleet, bytes32 secret) internal pure returns (bytes32) {
        uint256 open = Replay.EMPTY_BOARD;
        for (uint256 i; i < fleet.length; ++i) {
            uint256 size;
            (open, size) = Replay.cover(open, fleet[i].shape, fleet[i].row, fleet[i].col);
            require(size == (i == 0 ? 4 : 3), IllegalFleet(i));
        }

        bytes32[CELLS] memory nodes;
        for (uint256 cell; cell < CELLS; ++cell) {
            nodes[cell] = _leaf(!Replay.isOpen(open, cell), cell, keccak256(abi.encode(secret, cell)));
        }
        for (uint256 width = CELLS; width > 1; width = (width + 1) / 2) {
            for (uint256 i; i < width; i += 2) {
                nodes[i / 2] = _parent(nodes[i], nodes[i + 1 < width ? i + 1 : i]);
            }
        }
        return nodes[0];
    }

    function _leaf(bool isBlock, uint256 cell, bytes32 salt) private pure returns (bytes32) {
        return keccak256(abi.encode(isBlock, cell, salt));
    }

    function _parent(bytes32 left, bytes32 right) private pure returns (bytes32) {
        return Hashes.efficientKeccak256(left, right);
    }
}
