// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title Trophies, drawn on chain
/// @notice A player mints each of their wins once. The contract checks the result itself. It has no admin.
///
/// A trophy shows its winner's place as it stands now. So when a week's score is struck, that trophy is
/// withdrawn and those below it move up, and no week has two first places.
interface IBlokzTrophy {
    enum Kind {
        /// @dev A place in the top three of a settled tournament, ties included.
        Tournament,
        /// @dev A place in the top three of a finished week.
        Week,
        /// @dev A duel that paid its winner.
        Duel
    }

    struct Trophy {
        Kind kind;
        /// @dev 0 once it is withdrawn.
        uint8 place;
        /// @dev 0 for a duel.
        uint32 score;
        /// @dev How many took part, the winner included.
        uint32 playerCount;
        address winner;
        /// @dev The tournament's id, the epoch or the duel's id.
        uint256 contest;
        /// @dev The tournament's name, as its creator gave it.
        string name;
    }

    event TrophyMinted(uint256 indexed tokenId, address indexed winner, Kind kind, uint256 contest);

    error NotWon(Kind kind, uint256 contest, address player);
    error AlreadyMinted(uint256 tokenId);
    /// @dev A signed call cannot transfer a trophy, or approve anyone to.
    error NeedsDirectTransaction();

    /// @notice Mints a trophy to the caller.
    /// @param winner A guest whose parent the caller is, or 0 for the caller's own win.
    function mint(Kind kind, uint256 contest, address winner) external returns (uint256 tokenId);

    /// @notice Whether the player has won this and not minted it yet.
    function canMint(Kind kind, uint256 contest, address player) external view returns (bool);

    function getTrophy(uint256 tokenId) external view returns (Trophy memory);

    /// @notice A page of at most 50 of the tokens that an account holds.
    /// @param cursor 0 for the first page, and then the `next` of the page before, which is 0 at the end.
    function tokensOf(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory tokenIds, uint256 next);

    /// @notice Like `tokensOf`, but only those that the account or its guests won, and that still stand. One call
    /// looks at no more than 500, so a short page may not be the last.
    function tokensWonBy(address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory tokenIds, uint256 next);
}
