// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721Enumerable} from "@openzeppelin/contracts/token/ERC721/extensions/ERC721Enumerable.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IBlokzDuel} from "./interfaces/IBlokzDuel.sol";
import {IBlokzTrophy} from "./interfaces/IBlokzTrophy.sol";
import {ILeaderboard} from "./interfaces/ILeaderboard.sol";
import {ITournaments} from "./interfaces/ITournaments.sol";
import {Paging} from "./libraries/Paging.sol";
import {TrophyArt} from "./libraries/TrophyArt.sol";

contract BlokzTrophy is IBlokzTrophy, ERC721Enumerable {
    uint8 private constant PODIUM = 3;

    address public immutable GAME;
    IBlokzDuel public immutable DUELS;

    mapping(uint256 tokenId => Trophy) private _trophies;
    mapping(Kind => mapping(uint256 contest => mapping(address winner => uint256 tokenId))) private _minted;

    constructor(address game, IBlokzDuel duels) ERC721("Blokaz Trophy", "BLOKZ") {
        GAME = game;
        DUELS = duels;
    }

    /// @inheritdoc IBlokzTrophy
    function mint(Kind kind, uint256 contest) external returns (uint256 tokenId) {
        tokenId = _minted[kind][contest][msg.sender];
        require(tokenId == 0, AlreadyMinted(tokenId));
        Trophy memory trophy = _result(kind, contest, msg.sender);
        require(trophy.place > 0, NotWon(kind, contest, msg.sender));

        tokenId = totalSupply() + 1;
        _minted[kind][contest][msg.sender] = tokenId;
        _trophies[tokenId] = trophy;
        // Not `_safeMint`: the winner asked for it, and their wallet may have code but no receiver hook.
        _mint(msg.sender, tokenId);

        emit TrophyMinted(tokenId, msg.sender, kind, contest);
    }

    /// @inheritdoc IBlokzTrophy
    function canMint(Kind kind, uint256 contest, address player) external view returns (bool) {
        return _minted[kind][contest][player] == 0 && _result(kind, contest, player).place > 0;
    }

    /// @inheritdoc IBlokzTrophy
    function tokensOf(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory tokenIds, uint256 next)
    {
        (next, limit) = Paging.open(balanceOf(account), cursor, limit);
        tokenIds = new uint256[](limit);
        for (uint256 i; i < limit; ++i) {
            tokenIds[i] = tokenOfOwnerByIndex(account, --next);
        }
    }

    /// @inheritdoc IBlokzTrophy
    function getTrophy(uint256 tokenId) public view returns (Trophy memory) {
        _requireOwned(tokenId);
        return _trophies[tokenId];
    }

    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        return TrophyArt.tokenUri(getTrophy(tokenId));
    }

    /// @dev Its place is 0 if the player won nothing.
    function _result(Kind kind, uint256 contest, address player) private view returns (Trophy memory trophy) {
        (trophy.kind, trophy.contest, trophy.winner) = (kind, contest, player);
        if (kind == Kind.Tournament) _readTournament(trophy);
        else if (kind == Kind.Week) _readWeek(trophy);
        else _readDuel(trophy);
    }

    function _readTournament(Trophy memory trophy) private view {
        ITournaments.Tournament memory tournament = ITournaments(GAME).getTournament(trophy.contest);
        trophy.score = ITournaments(GAME).tournamentScores(trophy.contest, trophy.winner);
        if (tournament.status != ITournaments.TournamentStatus.SETTLED || trophy.score == 0) return;

        ITournaments.Standing[] memory standings = ITournaments(GAME).getStandings(trophy.contest);
        uint8 place = 1;
        for (uint256 i; i < standings.length; ++i) {
            if (standings[i].score > trophy.score) ++place;
        }
        trophy.place = place <= PODIUM ? place : 0;
        trophy.playerCount = tournament.playerCount;
        trophy.name = tournament.terms.name;
    }

    function _readWeek(Trophy memory trophy) private view {
        if (trophy.contest >= ILeaderboard(GAME).getCurrentEpoch()) return;

        ILeaderboard.Entry[] memory entries = ILeaderboard(GAME).getLeaderboard(trophy.contest);
        for (uint8 rank; rank < PODIUM && rank < entries.length; ++rank) {
            if (entries[rank].player == trophy.winner) {
                (trophy.place, trophy.score) = (rank + 1, entries[rank].score);
            }
        }
        trophy.playerCount = SafeCast.toUint32(ILeaderboard(GAME).weeklyPlayerCount(trophy.contest));
    }

    function _readDuel(Trophy memory trophy) private view {
        IBlokzDuel.Duel memory duel = DUELS.getDuel(trophy.contest);
        if (duel.status != IBlokzDuel.DuelStatus.PAID || duel.sides[duel.lead].player != trophy.winner) {
            return;
        }

        (trophy.place, trophy.playerCount) = (1, 2);
    }
}
