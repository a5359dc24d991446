// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IConsents} from "./IConsents.sol";
import {IFuel} from "./IFuel.sol";
import {ILedger} from "./ILedger.sol";
import {IPlayKeys} from "./IPlayKeys.sol";
import {ITournamentTypes} from "./ITournamentTypes.sol";

/// @title Tournaments that anyone can create
/// @notice Of the entry fees, 5% go to the protocol and 5% to the weekly pool. The rest, with all
/// sponsorship, is split by the prize shares among those who scored. Tied players share the places that they
/// span. Everything rounds down, and the dust goes to the weekly pool. So does a prize whose every scorer was
/// struck, since a strike must never pay the organiser.
///
/// Everyone takes back what they paid if there are fewer than two entrants, if nobody scored, or if
/// `joiningWasBlocked`. `ILedger` has the assumptions about tokens, and `ITournamentViews` the views.
interface ITournaments is ITournamentTypes {
    /// @param isWeekly As for `setWeekly`.
    /// @param sponsorship What the creator adds to the prizes at once, which may be 0.
    /// @param prepayment As for `prepayTournament`.
    /// @param permit For the two together.
    function createTournament(
        Terms calldata terms,
        bool isWeekly,
        uint256 sponsorship,
        IFuel.Prepayment calldata prepayment,
        ILedger.Permit calldata permit
    ) external returns (uint256 id);

    /// @notice Creator only, on a series' newest round. Lets anyone open the next, or stops that.
    function setWeekly(uint256 id, bool isWeekly) external;

    /// @notice Opens the next round of a weekly tournament, once joining this one has closed. It has the same
    /// creator and terms, the fewest whole weeks later that put it in the future. It moves no money.
    function repeatTournament(uint256 id) external returns (uint256 nextId);

    /// @notice Pays the entry fee, up to and including the second of the join deadline. With no fee, it works
    /// during a pause and after a delisting too.
    /// @param invite Empty for an open tournament. Otherwise the invite signer's EIP-712 signature of
    /// `Invite(uint256 tournamentId,address player)`, in the domain "Blokaz", version "1".
    /// @param permit For the fee, and for the key's fuel.
    /// @param key A play key for this tournament.
    function joinTournament(
        uint256 id,
        bytes calldata invite,
        ILedger.Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external;

    /// @notice For an entrant, until it is closed. Authorises a key and buys fuel for it, as joining does. No pause
    /// stops it.
    function fuelKey(uint256 id, ILedger.Permit calldata permit, IPlayKeys.NewKey calldata key) external;

    /// @notice Creator only. Buys fuel for the tournament's tank, from which relayers pay its players' network fees.
    function prepayTournament(
        uint256 id,
        IFuel.Prepayment calldata prepayment,
        ILedger.Permit calldata permit
    ) external;

    /// @notice Gives up the caller's seat for good, and credits their fee to `claimable`. What they have
    /// sponsored stays. It works until an hour before the start or the join deadline, whichever is first,
    /// and at any time for a lone entrant who has started no game.
    function leaveTournament(uint256 id) external;

    /// @notice Adds to the prizes, before the end. No fee is taken from it.
    function sponsorTournament(uint256 id, uint256 amount, ILedger.Permit calldata permit) external;

    /// @notice Owner only. Sponsors from the weekly pool, which gets it back if there is a refund.
    function sponsorFromWeeklyPool(uint256 id, uint256 amount) external;

    /// @notice Creator only. Voids a leaked invite link. Those who have joined stay.
    /// @param consent For a signed call: `ReplaceGate`, with the notice "Let whoever holds this key decide who
    /// joins your Blokaz tournament and plays for its prizes."
    function replaceInviteSigner(uint256 id, address inviteSigner, IConsents.Consent calldata consent)
        external;

    /// @notice Creator only, before the start. Everyone can then take back what they paid.
    function cancelTournament(uint256 id) external;

    /// @notice Uses an attempt, and closes the player's open game here. For the player or their play key.
    /// @param attempt Counts from 1, so a resent call fails.
    /// @param seedHash As for a ranked game. Live ignores it.
    function startTournamentGame(uint256 id, address player, uint8 attempt, bytes32 seedHash)
        external
        returns (uint256 gameId);

    /// @notice Proves a Replay game, until 15 minutes after the end. For the player or their play key.
    function submitTournamentScore(
        uint256 id,
        uint256 gameId,
        bytes32 seed,
        uint256[] calldata packedMoves,
        uint32 score,
        uint16 moveCount
    ) external;

    /// @notice Referee only, during the review. Sets a player's score to 0, for good.
    /// @param reason 1 to 200 bytes, which anyone can read.
    /// @param consent For a signed call: `StrikeScore`, with the notice "Set this player's score in this Blokaz
    /// tournament to zero. This cannot be undone."
    function strikeScore(
        uint256 id,
        address player,
        string calldata reason,
        IConsents.Consent calldata consent
    ) external;

    /// @notice Counts one page of the scores. The last page, which for up to 100 entrants is the only one, fixes
    /// what each score wins or opens the refunds. Anyone may call it after `lastChange`, or from the end on if
    /// there is no open game, review or sealed turn to wait for.
    function finalizeTournament(uint256 id) external;

    /// @notice Credits an account's prize or refund from each of these tournaments to `claimable`, and skips
    /// those that owe it nothing. It first finalizes any that one page would. Anyone may call it.
    function collect(uint256[] calldata ids, address account) external;
}
