// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IConsents} from "./IConsents.sol";
import {ILedger} from "./ILedger.sol";
import {IPlayKeys} from "./IPlayKeys.sol";

/// @title Duels with hidden fleets
/// @notice Each player commits to ten hidden blocks with a Merkle root, and proves every answer against it.
/// The winner takes both stakes, with no fee, but only on revealing a legal fleet. `ILedger` has the
/// assumptions about tokens.
/// @dev `Side` and `Duel` are stored as they are: an upgrade may only add to the end of `Duel`.
interface IBlokzDuel {
    struct Placement {
        uint8 shape;
        uint8 row;
        uint8 col;
    }

    enum DuelStatus {
        NONE,
        /// @dev Waiting for an opponent.
        OPEN,
        PLAYING,
        /// @dev Waiting for the winner to reveal, for as long as that takes.
        WON,
        PAID,
        REFUNDED
    }

    enum Ending {
        None,
        FleetSunk,
        FleetShort,
        Resigned,
        TimedOut,
        /// @dev No duel ends this way any more. Stored ones may have: the loser revealed, and was made the winner.
        Forfeited
    }

    struct Side {
        /// @dev While the duel is open, the second side's is the named opponent, or 0 for anyone.
        address player;
        bytes32 root;
        /// @dev Bit `cell` is set for each cell that this player has fired at.
        uint88 shots;
        /// @dev Bit `cell` is set for each of this player's blocks that has been hit.
        uint88 struck;
        uint8 shotCount;
        uint8 struckCount;
        uint40 seatedAt;
    }

    struct Duel {
        DuelStatus status;
        Ending ending;
        /// @dev An index into `sides`: who is to move, and, from `WON` on, who won.
        uint8 lead;
        /// @dev The shot that awaits its answer.
        uint8 lastShot;
        uint32 moveSeconds;
        /// @dev The last second to join, to move, or in which the loser must still wait.
        uint40 deadline;
        address token;
        uint256 stake;
        /// @dev The creator, then the opponent.
        Side[2] sides;
        /// @dev The loser has taken their stake back, which leaves the winner their own.
        bool isLoserRepaid;
    }

    enum List {
        /// @dev Duels that anyone can join now. The account is ignored.
        Open,
        /// @dev Duels that name the account, and that it can join now.
        Challenges,
        /// @dev Duels that the account created or joined.
        Own
    }

    event DuelCreated(
        uint256 indexed id,
        address indexed creator,
        address indexed opponent,
        address token,
        uint256 stake,
        uint32 moveSeconds,
        bytes32 root
    );
    event DuelJoined(uint256 indexed id, address indexed player, bytes32 root);
    event ShotFired(uint256 indexed id, uint8 side, uint8 cell);
    event ShotAnswered(uint256 indexed id, uint8 cell, bool isBlock);
    event DuelWon(uint256 indexed id, address indexed winner, Ending ending);
    event DuelPaid(uint256 indexed id, address indexed winner, Ending ending, Placement[3] fleet);
    event LoserRepaid(uint256 indexed id, address indexed loser, Placement[3] fleet);
    event DuelRefunded(uint256 indexed id);

    error BadMoveClock(uint256 moveSeconds, uint256 min, uint256 max);
    /// @dev The root is zero, or has been used. With a copy, its owner could be led to reveal a fleet that is
    /// still in play, or a middleman could pass their moves on to another duel.
    error BadRoot(bytes32 root);
    error CannotDuelYourself();
    /// @dev The opponent challenged the caller less than ten minutes ago. Join that duel, or decline it.
    error AlreadyChallenged(uint256 id);
    error WrongDuelStatus(uint256 id, DuelStatus status);
    error NotTheOpponent(uint256 id, address opponent);
    error NotInDuel(uint256 id, address account);
    error DeadlinePassed(uint256 deadline);
    error DeadlineNotPassed(uint256 deadline);
    error AlreadyOpenedFire(uint256 id);
    error NoShotToAnswer(uint256 id);
    error NoSuchCell(uint256 cell);
    error RepeatedShot(uint256 cell);
    error BadProof(uint256 cell);
    error FleetDoesNotMatchRoot(bytes32 rebuilt);
    error AlreadyRepaid(uint256 id);

    /// @param stake What each player puts in. It may be zero.
    /// @param opponent 0 for anyone. Nobody can join after 7 days.
    /// @param moveSeconds The time for each move: 1 minute to 3 days.
    /// @param permit For the stake, and for the key's fuel.
    /// @param key A play key for this duel.
    function createDuel(
        address token,
        uint256 stake,
        bytes32 root,
        address opponent,
        uint32 moveSeconds,
        ILedger.Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external returns (uint256 id);

    /// @notice Pays the stake and starts the creator's clock. With no stake, it works during a pause too.
    function joinDuel(uint256 id, bytes32 root, ILedger.Permit calldata permit, IPlayKeys.NewKey calldata key)
        external;

    /// @notice For a player, until the duel is paid or refunded. Authorises a key and buys fuel for it, as a stake
    /// does. No pause stops it.
    function fuelKey(uint256 id, ILedger.Permit calldata permit, IPlayKeys.NewKey calldata key) external;

    /// @notice The first shot. For the creator or their play key.
    function openFire(uint256 id, uint8 cell) external;

    /// @notice Proves the answer to the last shot, then fires. For the player to move or their play key.
    /// @param cell Ignored when the answer ends the duel: the tenth hit, or the 72nd miss.
    function answerAndFire(uint256 id, bool isBlock, bytes32 salt, bytes32[7] calldata proof, uint8 cell)
        external;

    /// @notice Loses the duel. Before the first shot it credits both stakes back instead.
    /// @param consent For a signed call: `Resign`, with the notice "Give up this Blokaz duel. Your opponent wins
    /// it, and any stakes."
    function resign(uint256 id, IConsents.Consent calldata consent) external;

    /// @notice Reveals a fleet in a duel that has been won, on time or otherwise, and credits its player. The
    /// secret is the proof, so anyone may send it.
    ///
    /// The winner's fleet earns all that the duel holds, however late it comes. From 7 days after the win, the
    /// loser's earns their own stake back and no more: the winner may have had no legal fleet, or may just be away.
    function claimWin(uint256 id, Placement[3] calldata fleet, bytes32 secret) external;

    /// @notice Credits each stake back to its payer. For whoever has staked, or their parent, until the
    /// first shot. Unlike `resign`, it fails if that shot lands just before it. A named opponent declines
    /// a challenge with it.
    function cancelDuel(uint256 id) external;

    /// @notice A duel whose clock has run out after the first shot is shown as `WON`. Ids start at 1.
    function getDuel(uint256 id) external view returns (Duel memory);

    function duelCount() external view returns (uint256);

    /// @notice A page of at most 50 duels, newest first. One call looks at no more than 500, so a short page
    /// may not be the last.
    /// @param cursor 0 for the first page, and then the `next` of the page before, which is 0 at the end.
    function getDuels(List list, address account, uint256 cursor, uint256 limit)
        external
        view
        returns (uint256[] memory ids, Duel[] memory duels, uint256 next);
}
