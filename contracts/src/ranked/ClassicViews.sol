// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {IClassic} from "../interfaces/IClassic.sol";
import {IRankedViews} from "../interfaces/IViews.sol";
import {ClassicStore} from "./ClassicStore.sol";

abstract contract ClassicViews is IRankedViews, ClassicStore {
    /// @dev A name, a version, a chain and a contract, as ERC-5267 numbers them.
    bytes1 private constant DOMAIN_FIELDS = 0x0f;
    bytes32 private constant GAME_TYPEHASH = keccak256(
        "ClassicGame(address player,uint32 number,uint32 week,uint16 moveCount,uint256[] packedMoves)"
    );

    /// @inheritdoc IRankedViews
    function saltOf(address player, bytes32 seedHash) external view returns (bytes32) {
        return _classic().salts[player][seedHash];
    }

    /// @inheritdoc IRankedViews
    function dealOf(IClassic.SignedGame calldata signed)
        external
        view
        returns (bytes32 seedHash, uint256 dealSeed)
    {
        (address player, uint32 number) = (signed.player, signed.number);
        (address key,,) = ECDSA.tryRecoverCalldata(_digestOf(signed), signed.signature);

        uint256 seed = uint160(key);
        seedHash = keccak256(abi.encodePacked(seed, player));
        bytes32 salt = _classic().salts[player][seedHash];
        require(key != address(0) && salt != 0, IClassic.NotCommitted(player, key));
        dealSeed = uint256(keccak256(number == 0 ? abi.encode(seed, salt) : abi.encode(seed, salt, number)));
    }

    /// @inheritdoc IRankedViews
    function gameOfDeal(uint256 dealSeed) external view returns (uint256) {
        return _classic().gameIds[dealSeed];
    }

    function _digestOf(IClassic.SignedGame calldata signed) private view returns (bytes32) {
        bytes32 domain = MessageHashUtils.toDomainSeparator(
            DOMAIN_FIELDS, keccak256("Blokaz"), keccak256("1"), block.chainid, address(this), 0
        );
        bytes32 moves = keccak256(abi.encodePacked(signed.packedMoves));
        bytes memory fields =
            abi.encode(GAME_TYPEHASH, signed.player, signed.number, signed.week, signed.moveCount, moves);
        return MessageHashUtils.toTypedDataHash(domain, keccak256(fields));
    }
}
