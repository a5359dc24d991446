// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {Base} from "../support/Base.sol";

/// `first` creates and `second` joins. An honest fleet covers cells 0 to 6 and 9 to 11.
abstract contract DuelBase is Base {
    uint256 internal constant HONEST = 0xe7f;
    uint32 internal constant CLOCK = 1 hours;

    /// Each player's tree: 7 levels of at most 81 nodes, and the root.
    mapping(address player => bytes32[81][8]) private trees;
    mapping(address player => uint256) private blocks;
    mapping(address player => uint256) private secretsUsed;

    /// Four and three across the top row, and three across the start of the next.
    function _fleet() internal pure returns (IBlokzDuel.Placement[3] memory fleet) {
        fleet[0].shape = 5;
        (fleet[1].shape, fleet[1].col) = (3, 4);
        (fleet[2].shape, fleet[2].row) = (3, 1);
    }

    function _secret(address player) internal view returns (bytes32) {
        return keccak256(abi.encode("secret", player, secretsUsed[player]));
    }

    /// Commits a player to any set of cells, legal or not.
    function _hide(address player, uint256 cells) internal returns (bytes32 root) {
        blocks[player] = cells;
        bytes32[81][8] storage tree = trees[player];
        for (uint256 cell; cell < 81; ++cell) {
            tree[0][cell] = keccak256(
                abi.encode((cells >> cell) & 1 == 1, cell, keccak256(abi.encode(_secret(player), cell)))
            );
        }
        uint256 width = 81;
        for (uint256 level; level < 7; ++level) {
            if (width % 2 == 1 && level > 0) tree[level][width] = tree[level][width - 1];
            for (uint256 i; i < width; i += 2) {
                tree[level + 1][i / 2] =
                    keccak256(abi.encode(tree[level][i], tree[level][i == 80 ? i : i + 1]));
            }
            width = (width + 1) / 2;
        }
        return tree[7][0];
    }

    /// The same cells under a new secret, since a root serves one duel.
    function _hideAnew(address player) internal {
        ++secretsUsed[player];
        _hide(player, blocks[player]);
    }

    function _root(address player) internal view returns (bytes32) {
        return trees[player][7][0];
    }

    function _proof(address player, uint256 cell)
        internal
        view
        returns (bool isBlock, bytes32 salt, bytes32[7] memory proof)
    {
        for (uint256 level; level < 7; ++level) {
            proof[level] = trees[player][level][level == 0 && cell == 80 ? 80 : (cell >> level) ^ 1];
        }
        return ((blocks[player] >> cell) & 1 == 1, keccak256(abi.encode(_secret(player), cell)), proof);
    }

    function setUp() public virtual override {
        super.setUp();
        _hide(first, HONEST);
        _hide(second, HONEST);
    }

    function _challenge(address opponent) internal returns (uint256) {
        if (duels.duelCount() > 0) _hideAnew(first);
        vm.prank(first);
        return duels.createDuel(usdc, FEE, _root(first), opponent, CLOCK, _noPermit(), _noKey());
    }

    function _joined() internal returns (uint256 id) {
        id = _challenge(address(0));
        if (id > 1) _hideAnew(second);
        vm.prank(second);
        duels.joinDuel(id, _root(second), _noPermit(), _noKey());
    }

    function _opened(uint8 cell) internal returns (uint256 id) {
        id = _joined();
        vm.prank(first);
        duels.openFire(id, cell);
    }

    function _move(uint256 id, address player, uint256 answered, uint8 cell) internal {
        (bool isBlock, bytes32 salt, bytes32[7] memory proof) = _proof(player, answered);
        vm.prank(player);
        duels.answerAndFire(id, isBlock, salt, proof, cell);
    }

    /// `_move`, as a call for anyone to send.
    function _answer(uint256 id, address player, uint256 answered, uint8 cell)
        internal
        view
        returns (bytes memory)
    {
        (bool isBlock, bytes32 salt, bytes32[7] memory proof) = _proof(player, answered);
        return abi.encodeCall(duels.answerAndFire, (id, isBlock, salt, proof, cell));
    }

    function _fought() internal returns (uint256 id) {
        id = _opened(0);
        _fight(id);
    }

    /// After a first shot at cell 0, `first` fires upwards and `second` from cell 80 down, until one has won.
    function _fight(uint256 id) internal {
        for (uint8 shot; duels.getDuel(id).status == IBlokzDuel.DuelStatus.PLAYING; ++shot) {
            _move(id, second, shot, 80 - shot);
            if (duels.getDuel(id).status == IBlokzDuel.DuelStatus.PLAYING) {
                _move(id, first, 80 - shot, shot + 1);
            }
        }
    }

    function _reveal(uint256 id, address player) internal {
        vm.prank(player);
        duels.claimWin(id, _fleet(), _secret(player));
    }

    function _assertOwed(uint256 toFirst, uint256 toSecond) internal view {
        assertEq(duels.claimable(usdc, first), toFirst);
        assertEq(duels.claimable(usdc, second), toSecond);
    }
}
