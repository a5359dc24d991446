// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Nonces} from "@openzeppelin/contracts/utils/Nonces.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IParents} from "../interfaces/IParents.sol";
import {Paging} from "../libraries/Paging.sol";

contract Parents is IParents, EIP712, Nonces {
    using SafeCast for uint256;

    struct Link {
        address parent;
        /// @dev Where the guest stands in that parent's list. Its earlier places there no longer count.
        uint96 index;
    }

    string public constant NOTICE =
        "All Blokaz prizes and refunds of the guest will go to the parent. Only the parent can undo this.";

    bytes32 private constant NAME_TYPEHASH =
        keccak256("NameParent(string notice,address guest,address parent,uint256 nonce,uint256 deadline)");
    bytes32 private constant ACCEPT_TYPEHASH =
        keccak256("AcceptGuest(address guest,address parent,uint256 nonce,uint256 deadline)");

    mapping(address guest => Link) private _links;
    mapping(address parent => address[]) private _guestsOf;

    constructor() EIP712("Blokaz Parents", "1") {}

    /// @inheritdoc IParents
    function setParent(
        address guest,
        address parent,
        uint256 deadline,
        bytes calldata naming,
        bytes calldata acceptance
    ) external {
        require(block.timestamp <= deadline, SignaturesExpired(deadline));
        require(parent != guest, OwnParent());
        bytes memory terms = abi.encode(guest, parent, _useNonce(guest), deadline);
        _checkNaming(guest, bytes.concat(NAME_TYPEHASH, keccak256(bytes(NOTICE)), terms), naming);
        require(
            parent == address(0) || parent == msg.sender
                || _hasSigned(parent, bytes.concat(ACCEPT_TYPEHASH, terms), acceptance),
            NotAccepted(parent)
        );

        _links[guest] = Link({parent: parent, index: _guestsOf[parent].length.toUint96()});
        if (parent != address(0)) _guestsOf[parent].push(guest);
        emit ParentSet(guest, parent);
    }

    /// @inheritdoc IParents
    function getGuests(address parent, uint256 cursor, uint256 limit)
        external
        view
        returns (address[] memory guests, uint256 next)
    {
        uint256[] memory found;
        (found, next) = Paging.filter(_guestIfStill, uint160(parent), _guestsOf[parent].length, cursor, limit);
        guests = new address[](found.length);
        for (uint256 i; i < found.length; ++i) {
            guests[i] = address(found[i].toUint160());
        }
    }

    /// @inheritdoc IParents
    function parentOf(address guest) public view returns (address) {
        return _links[guest].parent;
    }

    function _checkNaming(address guest, bytes memory message, bytes calldata signature) private view {
        address current = parentOf(guest);
        if (current == msg.sender) return;
        address namer = current == address(0) ? guest : current;
        require(_hasSigned(namer, message, signature), NotNamed(namer));
    }

    function _hasSigned(address signer, bytes memory message, bytes calldata signature)
        private
        view
        returns (bool)
    {
        return SignatureChecker.isValidSignatureNowCalldata(
            signer, _hashTypedDataV4(keccak256(message)), signature
        );
    }

    function _guestIfStill(uint256 parentNumber, uint256 index) private view returns (uint256) {
        address parent = address(parentNumber.toUint160());
        address guest = _guestsOf[parent][index];
        return _links[guest].parent == parent && _links[guest].index == index ? uint160(guest) : 0;
    }
}
