// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC2771Context} from "@openzeppelin/contracts/metatx/ERC2771Context.sol";
import {ERC721, IERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721Enumerable} from "@openzeppelin/contracts/token/ERC721/extensions/ERC721Enumerable.sol";
import {Context} from "@openzeppelin/contracts/utils/Context.sol";
import {Multicall} from "@openzeppelin/contracts/utils/Multicall.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IBlokzTrophy} from "../interfaces/IBlokzTrophy.sol";
import {IParents} from "../interfaces/IParents.sol";
import {IResults} from "../interfaces/IResults.sol";
import {Paging} from "../libraries/Paging.sol";
import {TrophyArt} from "../libraries/TrophyArt.sol";

contract BlokzTrophy is IBlokzTrophy, ERC721Enumerable, ERC2771Context, Multicall {
    using SafeCast for uint256;

    uint256 private constant PODIUM = 3;

    IResults public immutable GAME;
    IResults public immutable DUELS;
    IParents public immutable PARENTS;

    /// @dev Only each one's kind, contest and winner. The rest is asked for whenever it is shown.
    mapping(uint256 tokenId => Trophy) private _trophies;
    mapping(Kind => mapping(uint256 contest => mapping(address winner => uint256 tokenId))) private _minted;

    /// @dev A wallet shows a signed call as hex, so one can mint a trophy but never give it away.
    modifier onlyDirect() {
        require(_msgSender() == msg.sender, NeedsDirectTransaction());
        _;
    }

    constructor(IResults game, IResults duels, address forwarder, IParents parents)
        ERC721("Blokaz Trophy", "BLOKZ")
        ERC2771Context(forwarder)
    {
        GAME = game;
        DUELS = duels;
        PARENTS = parents;
    }

    /// @inheritdoc IBlokzTrophy
    function mint(Kind kind, uint256 contest, address winner) external returns (uint256 tokenId) {
        if (winner == address(0)) winner = _msgSender();
        require(_isOrIsParentOf(_msgSender(), winner), NotWon(kind, contest, _msgSender()));
        tokenId = _minted[kind][contest][winner];
        require(tokenId == 0, AlreadyMinted(tokenId));
        require(_hasWon(kind, contest, winner), NotWon(kind, contest, winner));

        tokenId = totalSupply() + 1;
        _minted[kind][contest][winner] = tokenId;
        Trophy storage trophy = _trophies[tokenId];
        (trophy.kind, trophy.winner, trophy.contest) = (kind, winner, contest);
        // Not `_safeMint`: the caller asked for it, and their wallet may have code but no receiver hook.
        _mint(_msgSender(), tokenId);
        emit TrophyMinted(tokenId, winner, kind, contest);
    }

    /// @inheritdoc IBlokzTrophy
    function canMint(Kind kind, uint256 contest, address player) external view returns (bool) {
        return _minted[kind][contest][player] == 0 && _hasWon(kind, contest, player);
    }

    /// @inheritdoc IBlokzTrophy
    function tokensOf(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory tokenIds, uint256 next)
    {
        return Paging.filter(_tokenAt, uint160(account), balanceOf(account), cursor, limit);
    }

    /// @inheritdoc IBlokzTrophy
    function tokensWonBy(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory tokenIds, uint256 next)
    {
        return Paging.filter(_tokenIfWon, uint160(account), balanceOf(account), cursor, limit);
    }

    /// @inheritdoc IBlokzTrophy
    function getTrophy(uint256 tokenId) external view returns (Trophy memory) {
        (Trophy memory trophy,) = _standingOf(tokenId);
        return trophy;
    }

    /// @dev `safeTransferFrom` comes through here too.
    function transferFrom(address from, address to, uint256 tokenId)
        public
        override(ERC721, IERC721)
        onlyDirect
    {
        super.transferFrom(from, to, tokenId);
    }

    function approve(address to, uint256 tokenId) public override(ERC721, IERC721) onlyDirect {
        super.approve(to, tokenId);
    }

    function setApprovalForAll(address operator, bool approved) public override(ERC721, IERC721) onlyDirect {
        super.setApprovalForAll(operator, approved);
    }

    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        (Trophy memory trophy, address organiser) = _standingOf(tokenId);
        return TrophyArt.tokenUri(trophy, organiser);
    }

    function _msgSender() internal view override(Context, ERC2771Context) returns (address) {
        return ERC2771Context._msgSender();
    }

    function _msgData() internal view override(Context, ERC2771Context) returns (bytes calldata) {
        return ERC2771Context._msgData();
    }

    function _contextSuffixLength() internal view override(Context, ERC2771Context) returns (uint256) {
        return ERC2771Context._contextSuffixLength();
    }

    function _standingOf(uint256 tokenId) private view returns (Trophy memory, address organiser) {
        _requireOwned(tokenId);
        Trophy storage minted = _trophies[tokenId];
        return _result(minted.kind, minted.contest, minted.winner);
    }

    function _isOrIsParentOf(address account, address winner) private view returns (bool) {
        return account == winner || account == PARENTS.parentOf(winner);
    }

    function _hasWon(Kind kind, uint256 contest, address player) private view returns (bool) {
        (Trophy memory trophy,) = _result(kind, contest, player);
        return trophy.place > 0;
    }

    /// @dev Its place is 0 if the player is not on the podium.
    function _result(Kind kind, uint256 contest, address player)
        private
        view
        returns (Trophy memory trophy, address organiser)
    {
        (trophy.kind, trophy.contest, trophy.winner) = (kind, contest, player);
        uint256 place;
        uint256 playerCount;
        uint256 score;
        (place, playerCount, score, organiser, trophy.name) = _ask(trophy);
        trophy.place = place <= PODIUM ? place.toUint8() : 0;
        (trophy.playerCount, trophy.score) = (playerCount.toUint32(), score.toUint32());
    }

    function _ask(Trophy memory trophy)
        private
        view
        returns (uint256, uint256, uint256, address, string memory)
    {
        IResults source = trophy.kind == Kind.Duel ? DUELS : GAME;
        return source.resultOf(uint8(trophy.kind), trophy.contest, trophy.winner);
    }

    function _tokenAt(uint256 account, uint256 index) private view returns (uint256) {
        return tokenOfOwnerByIndex(address(account.toUint160()), index);
    }

    function _tokenIfWon(uint256 account, uint256 index) private view returns (uint256) {
        uint256 tokenId = _tokenAt(account, index);
        Trophy storage minted = _trophies[tokenId];
        bool isOwn = _isOrIsParentOf(address(account.toUint160()), minted.winner);
        return isOwn && _hasWon(minted.kind, minted.contest, minted.winner) ? tokenId : 0;
    }
}
