// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Seats} from "../core/Seats.sol";
import {IFuel} from "../interfaces/IFuel.sol";
import {IPlayKeys} from "../interfaces/IPlayKeys.sol";
import {ITournaments} from "../interfaces/ITournaments.sol";
import {ITournamentViews} from "../interfaces/IViews.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Joining, sponsoring and prepaying: every way in for a tournament's money.
abstract contract TournamentEntry is ITournaments, TournamentStore, Seats {
    using SafeCast for uint256;

    bytes32 private constant INVITE_TYPEHASH = keccak256("Invite(uint256 tournamentId,address player)");
    bytes32 private constant GATE_TYPEHASH =
        keccak256("ReplaceGate(string notice,uint256 tournamentId,address inviteSigner,uint256 deadline)");
    bytes32 private constant GATE_NOTICE = keccak256(
        "Let whoever holds this key decide who joins your Blokaz tournament and plays for its prizes."
    );

    /// @inheritdoc ITournaments
    function joinTournament(
        uint256 id,
        bytes calldata invite,
        Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external nonReentrant {
        address player = _msgSender();
        Contest storage contest = _openContest(id);
        StoredTerms storage terms = contest.terms;
        ITournamentViews(address(this)).checkMayJoin(id, player);
        require(terms.inviteSigner == address(0) || _inviter(id, invite) == terms.inviteSigner, BadInvite(id));

        Part storage part = _takePart(id, player, terms.entryFee);
        part.joined = true;
        if (_isInTimeToLeave(terms)) part.row = contest.players.length.toUint16();
        contest.players.push(player);

        emit TournamentJoined(id, player);

        if (terms.format == Format.Arena) ARENA.setSeated(id, player, true);
        _equip(id, terms.token, terms.entryFee, permit, key);
    }

    /// @inheritdoc ITournaments
    function fuelKey(uint256 id, Permit calldata permit, IPlayKeys.NewKey calldata key)
        external
        nonReentrant
    {
        Contest storage contest = _openContest(id);
        require(contest.parts[_msgSender()].joined, NotJoined(id, _msgSender()));
        _equip(id, contest.terms.token, 0, permit, key);
    }

    /// @inheritdoc ITournaments
    function sponsorTournament(uint256 id, uint256 amount, Permit calldata permit) external nonReentrant {
        _sponsorAsCaller(id, amount);
        _deposit(_contest(id).terms.token, amount, 0, permit);
    }

    /// @inheritdoc ITournaments
    function prepayTournament(uint256 id, IFuel.Prepayment calldata prepayment, Permit calldata permit)
        external
        nonReentrant
    {
        Contest storage contest = _openContest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        _payAsCreator(id, 0, prepayment, permit);
    }

    /// @inheritdoc ITournaments
    function sponsorFromWeeklyPool(uint256 id, uint256 amount) external onlyOwner nonReentrant {
        Contest storage contest = _sponsor(id, address(this), amount);
        Book storage book = _book(contest.terms.token);
        require(amount <= book.weeklyPool, WeeklyPoolTooSmall(amount, book.weeklyPool));

        book.weeklyPool -= amount;
        contest.fromWeeklyPool += amount;
    }

    /// @inheritdoc ITournaments
    function replaceInviteSigner(uint256 id, address inviteSigner, Consent calldata consent) external {
        Contest storage contest = _openContest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        // Players joined an open tournament, or a closed one, and it stays what they joined.
        require(contest.terms.inviteSigner != address(0), NotInviteOnly(id));
        require(inviteSigner != address(0), BadInvite(id));
        _checkConsent(abi.encode(GATE_TYPEHASH, GATE_NOTICE, id, inviteSigner), consent);

        contest.terms.inviteSigner = inviteSigner;

        emit InviteSignerReplaced(id, inviteSigner);
    }

    /// @dev Takes a sponsorship and a prepayment, either of which may be none, under one permit.
    function _payAsCreator(
        uint256 id,
        uint256 sponsorship,
        IFuel.Prepayment calldata prepayment,
        Permit calldata permit
    ) internal {
        (address token, uint256 forFuel) = (_contest(id).terms.token, prepayment.order.payment);
        if (sponsorship > 0) _sponsorAsCaller(id, sponsorship);
        _deposit(token, sponsorship, forFuel, permit);
        if (forFuel > 0) FUEL.fillTank(id, _msgSender(), token, prepayment);
    }

    function _sponsorAsCaller(uint256 id, uint256 amount) private {
        _sponsor(id, _msgSender(), amount);
        _takePart(id, _msgSender(), amount);
    }

    function _sponsor(uint256 id, address sponsor, uint256 amount) private returns (Contest storage contest) {
        contest = _openContest(id);
        require(block.timestamp < contest.terms.endTime, TournamentEnded(contest.terms.endTime));
        require(amount > 0, ZeroAmount());
        require(contest.cup.referee == address(0) || sponsor == contest.creator, OnlyCreatorMaySponsor(id));

        contest.sponsorship += amount;
        if (!contest.wasPlayed && block.timestamp <= contest.terms.joinDeadline) {
            contest.wasSponsoredEarly = true;
        }

        emit TournamentSponsored(id, sponsor, amount);
    }

    /// @dev Lists the tournament among the account's, and notes what they pay into it.
    function _takePart(uint256 id, address account, uint256 paid) internal returns (Part storage part) {
        part = _contest(id).parts[account];
        if (!part.isListed) _tournaments().idsOf[account].push(id);
        part.isListed = true;
        part.paid += paid.toUint128();
    }

    /// @dev Who invited the caller, or 0 for what is no signature.
    function _inviter(uint256 id, bytes calldata invite) private view returns (address signer) {
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(INVITE_TYPEHASH, id, _msgSender())));
        (signer,,) = ECDSA.tryRecoverCalldata(digest, invite);
    }
}
