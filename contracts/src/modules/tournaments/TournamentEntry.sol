// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {
    EIP712Upgradeable
} from "@openzeppelin/contracts-upgradeable/utils/cryptography/EIP712Upgradeable.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IPlayKeys} from "../../interfaces/IPlayKeys.sol";
import {ITournaments} from "../../interfaces/ITournaments.sol";
import {Replay} from "../../libraries/Replay.sol";
import {KeyAccess} from "../KeyAccess.sol";
import {Ledger} from "../Ledger.sol";
import {TournamentStore} from "./TournamentStore.sol";

/// @dev Creating, joining and sponsoring: every way in for a tournament's money.
abstract contract TournamentEntry is TournamentStore, KeyAccess, Ledger, EIP712Upgradeable {
    using SafeCast for uint256;

    bytes32 private constant INVITE_TYPEHASH = keccak256("Invite(uint256 tournamentId,address player)");
    uint256 private constant MAX_LIVE_MOVES = 300;

    /// @inheritdoc ITournaments
    function createTournament(Terms memory terms) external whenNotPaused returns (uint256 id) {
        if (terms.startTime == 0) terms.startTime = block.timestamp.toUint64();
        _checkAllowed(terms.token);
        _checkTerms(terms);

        id = ++_tournaments().count;
        Contest storage contest = _contest(id);
        contest.terms = terms;
        contest.creator = _msgSender();
        contest.status = TournamentStatus.OPEN;
        _takePart(id, 0);

        emit TournamentCreated(id, _msgSender(), terms);
    }

    /// @inheritdoc ITournaments
    function joinTournamentWith(
        uint256 id,
        bytes calldata invite,
        Permit calldata permit,
        IPlayKeys.NewKey calldata key
    ) external {
        Terms storage terms = _openContest(id).terms;
        _usePermit(terms.token, terms.entryFee, permit);
        joinTournament(id, invite);
        _grantKey(id, key);
    }

    /// @inheritdoc ITournaments
    function sponsorTournamentWith(uint256 id, uint256 amount, Permit calldata permit) external {
        _usePermit(_openContest(id).terms.token, amount, permit);
        sponsorTournament(id, amount);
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
    function replaceInviteSigner(uint256 id, address inviteSigner) external {
        Contest storage contest = _openContest(id);
        require(_msgSender() == contest.creator, NotCreator(id, contest.creator));
        // Players joined an open tournament, or a closed one, and it stays what they joined.
        require(contest.terms.inviteSigner != address(0), NotInviteOnly(id));
        require(inviteSigner != address(0), BadInvite(id));

        contest.terms.inviteSigner = inviteSigner;

        emit InviteSignerReplaced(id, inviteSigner);
    }

    /// @inheritdoc ITournaments
    function joinTournament(uint256 id, bytes calldata invite) public whenNotPaused nonReentrant {
        address player = _msgSender();
        Contest storage contest = _openContest(id);
        Terms storage terms = contest.terms;
        require(!contest.parts[player].joined, AlreadyJoined(id, player));
        require(!contest.parts[player].hasLeft, AlreadyLeft(id, player));
        require(block.timestamp <= terms.joinDeadline, JoiningClosed(terms.joinDeadline));
        require(contest.players.length < terms.maxPlayers, TournamentFull(terms.maxPlayers));
        require(terms.inviteSigner == address(0) || _inviter(id, invite) == terms.inviteSigner, BadInvite(id));

        contest.players.push(player);
        _takePart(id, terms.entryFee).joined = true;
        _book(terms.token).accounts[player].isOpen = true;

        emit TournamentJoined(id, player);

        _deposit(terms.token, terms.entryFee);
    }

    /// @inheritdoc ITournaments
    function sponsorTournament(uint256 id, uint256 amount) public whenNotPaused nonReentrant {
        Contest storage contest = _sponsor(id, _msgSender(), amount);
        _takePart(id, amount);

        _deposit(contest.terms.token, amount);
    }

    function _sponsor(uint256 id, address sponsor, uint256 amount) private returns (Contest storage contest) {
        contest = _openContest(id);
        require(block.timestamp < contest.terms.endTime, TournamentEnded(contest.terms.endTime));
        require(amount > 0, ZeroAmount());

        contest.sponsorship += amount;

        emit TournamentSponsored(id, sponsor, amount);
    }

    /// @dev Lists the tournament among the caller's, and notes what they pay into it.
    function _takePart(uint256 id, uint256 paid) private returns (Part storage part) {
        part = _contest(id).parts[_msgSender()];
        if (!part.isListed) _tournaments().idsOf[_msgSender()].push(id);
        part.isListed = true;
        part.paid += paid.toUint128();
    }

    /// @dev Who invited the caller, or 0 for what is no signature.
    function _inviter(uint256 id, bytes calldata invite) private view returns (address signer) {
        bytes32 digest = _hashTypedDataV4(keccak256(abi.encode(INVITE_TYPEHASH, id, _msgSender())));
        (signer,,) = ECDSA.tryRecoverCalldata(digest, invite);
    }

    function _checkTerms(Terms memory terms) private view {
        uint256 start = terms.startTime;
        // A start far ahead would lock fees and sponsorship away until then.
        _checkRange("startTime", start, block.timestamp, block.timestamp + 90 days);
        _checkRange("endTime", terms.endTime, start + 20 minutes, start + 30 days);
        _checkRange("joinDeadline", terms.joinDeadline, block.timestamp, terms.endTime - 10 minutes);
        _checkRange("entryFee", terms.entryFee, 0, type(uint128).max);
        _checkRange("maxPlayers", terms.maxPlayers, 2, 64);
        _checkRange("rulesVersion", terms.rulesVersion, Replay.RULES_VERSION, Replay.RULES_VERSION);
        _checkRange("moveLimit", terms.moveLimit, 3, terms.format == Format.Live ? MAX_LIVE_MOVES : MAX_MOVES);
        _checkRange("attempts", terms.attempts, 1, 10);
        _checkRange("name", bytes(terms.name).length, 0, 48);
        require(terms.moveLimit % 3 == 0, MoveLimitNotWholeTrios(terms.moveLimit));
    }

    function _checkRange(string memory term, uint256 value, uint256 min, uint256 max) private pure {
        require(value >= min && value <= max, TermOutOfRange(term, value, min, max));
    }
}
