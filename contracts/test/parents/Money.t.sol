// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Ledger} from "../../src/core/Ledger.sol";
import {IBlokzDuel} from "../../src/interfaces/IBlokzDuel.sol";
import {IConsents} from "../../src/interfaces/IConsents.sol";
import {ILedger, ILedgerViews} from "../../src/interfaces/ILedger.sol";
import {ITournamentTypes} from "../../src/interfaces/ITournamentTypes.sol";
import {DuelBase} from "../duels/DuelBase.sol";

/// `first` is owed 15 by one ledger and 20 by the other, and then becomes a guest.
contract GuestMoneyTest is DuelBase {
    Ledger[2] private ledgers;
    uint256 private held;

    function setUp() public override {
        super.setUp();
        _settled();
        _reveal(_fought(), first);
        ledgers = [Ledger(game), duels];
        held = _balance(first);
        _adopt(first, parent);
    }

    function test_aGuestsClaimsPayItsParent() public {
        for (uint256 i; i < 2; ++i) {
            assertEq(address(ledgers[i].parents()), address(parents));
            _forward(
                first,
                address(ledgers[i]),
                abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent()))
            );
        }
        assertEq(abi.encode(_balance(parent), _balance(first)), abi.encode(35e6, held));
    }

    function test_aGuestThatCollectsAndClaimsPaysItsParent() public {
        _send(first, address(game), _collectAndClaim(1, first));
        assertEq(_balance(parent), 15e6);
    }

    function testFuzz_aGuestCanNameOnlyItsParent(address to) public {
        vm.assume(to != parent && to != address(0));
        for (uint256 i; i < 2; ++i) {
            _expectNotPayee(first, ledgers[i], abi.encodeCall(game.claim, (usdc, first, to, _noConsent())));
            _expectNotPayee(first, ledgers[i], abi.encodeCall(game.claim, (usdc, first, first, _noConsent())));
        }

        _send(first, address(game), abi.encodeCall(game.claim, (usdc, first, parent, _noConsent())));
        assertEq(_balance(parent), 15e6);
    }

    function testFuzz_nobodyElseClaimsEvenForTheParent(address caller) public {
        vm.assume(caller != first && caller != parent && caller != address(forwarder));
        for (uint256 i; i < 2; ++i) {
            _expectNotPayee(
                caller, ledgers[i], abi.encodeCall(game.claim, (usdc, first, parent, _noConsent()))
            );
        }
    }

    function test_aParentClaimsForALostDeviceToAnyAddress() public {
        for (uint256 i; i < 2; ++i) {
            IConsents.Consent memory consent =
                _consent(parent, address(ledgers[i]), _payAnother(usdc, first, third), _now());
            _forward(parent, address(ledgers[i]), abi.encodeCall(game.claim, (usdc, first, third, consent)));
            assertEq(ILedgerViews(address(ledgers[i])).claimable(usdc, first), 0);
        }
        assertEq(_balance(third), FUNDS - FEE + 35e6);
    }

    function test_aParentRecoversWhatALostDeviceHadPaidIn() public {
        _letGo(first);
        uint256 id = _played(0, 0, 0);
        uint256 duel = _joined();
        _adopt(first, parent);
        _warpPastGrace(id);

        vm.startPrank(parent);
        game.collect(_only(id), first);
        game.claim(usdc, first, parent, _noConsent());
        duels.cancelDuel(duel);
        duels.claim(usdc, first, parent, _noConsent());
        assertEq(_balance(parent), 35e6 + 2 * FEE);
    }

    function test_aParentRevealsForItsGuestAndIsPaid() public {
        _letGo(first);
        uint256 id = _fought();
        _adopt(first, parent);
        bytes memory reveal = abi.encodeCall(duels.claimWin, (id, _fleet(), _secret(first)));
        _forward(
            parent,
            address(duels),
            _batch(reveal, abi.encodeCall(duels.claim, (usdc, first, parent, _noConsent())))
        );
        assertEq(_balance(parent), 20e6 + 2 * FEE);
    }

    function test_aParentCannotCancelADuelThatOnlyNamesItsGuestNorResignForIt() public {
        _hideAnew(first);
        _hideAnew(second);
        _send(
            second,
            address(duels),
            abi.encodeCall(duels.createDuel, (usdc, 0, _root(second), first, CLOCK, _noPermit(), _noKey()))
        );
        bytes memory refusal = abi.encodeWithSelector(IBlokzDuel.NotInDuel.selector, 2, parent);
        _expectFails(parent, address(duels), abi.encodeCall(duels.cancelDuel, (2)), refusal);
        _send(first, address(duels), abi.encodeCall(duels.joinDuel, (2, _root(first), _noPermit(), _noKey())));
        _expectFails(parent, address(duels), abi.encodeCall(duels.resign, (2, _noConsent())), refusal);
    }

    function test_aFormerParentHasNoSay() public {
        _letGo(first);
        bytes memory refusal = abi.encodeWithSelector(ILedger.NotThePayee.selector, first, first);
        _expectFails(
            parent, address(game), abi.encodeCall(game.claim, (usdc, first, parent, _noConsent())), refusal
        );
        _send(first, address(game), abi.encodeCall(game.claim, (usdc, address(0), address(0), _noConsent())));
        assertEq(_balance(first), held + 15e6);
    }

    function testFuzz_aGuestPaysNoFeeStakeOrSponsorship(uint256 amount) public {
        ITournamentTypes.Terms memory terms = _terms();
        terms.entryFee = amount = _amount(amount);
        uint256 id = _create(terms);
        _hideAnew(first);
        _hideAnew(second);
        _send(
            second,
            address(duels),
            abi.encodeCall(
                duels.createDuel, (usdc, amount, _root(second), first, CLOCK, _noPermit(), _noKey())
            )
        );

        ILedger.Permit memory permit = _permit(first, usdc, address(game), amount);
        _expectUnpaid(game, abi.encodeCall(game.joinTournament, (id, "", _noPermit(), _noKey())));
        _expectUnpaid(game, abi.encodeCall(game.joinTournament, (id, "", permit, _noKey())));
        _expectUnpaid(game, abi.encodeCall(game.sponsorTournament, (id, amount, _noPermit())));
        _expectUnpaid(game, abi.encodeCall(game.sponsorTournament, (id, amount, permit)));
        _expectUnpaid(
            duels,
            abi.encodeCall(
                duels.createDuel, (usdc, amount, _root(first), address(0), CLOCK, _noPermit(), _noKey())
            )
        );
        _expectUnpaid(duels, abi.encodeCall(duels.joinDuel, (2, _root(first), _noPermit(), _noKey())));
    }

    function testFuzz_aGuestEntersWhatIsFreeAndWinsForItsParent(uint256 prize) public {
        prize = _amount(prize);
        ITournamentTypes.Terms memory terms = _terms();
        terms.entryFee = 0;
        uint256 id = _create(terms);
        _send(stranger, address(game), abi.encodeCall(game.sponsorTournament, (id, prize, _noPermit())));
        _join(id, first);
        _join(id, second);
        _score(id, first, 4);
        _warpPastGrace(id);
        _send(parent, address(game), _collectAndClaim(id, first));
        assertEq(_balance(parent), 15e6 + prize);
    }

    function _expectNotPayee(address caller, Ledger ledger, bytes memory call) private {
        _expectFails(
            caller, address(ledger), call, abi.encodeWithSelector(ILedger.NotThePayee.selector, first, parent)
        );
    }

    function _expectUnpaid(Ledger ledger, bytes memory call) private {
        _expectForwardFails(
            first, address(ledger), call, abi.encodeWithSelector(ILedger.GuestsPayNothing.selector, first)
        );
    }
}
