// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Ledger} from "../../src/core/Ledger.sol";
import {ILedgerViews} from "../../src/interfaces/ILedger.sol";
import {Base} from "../support/Base.sol";

/// Everyone with a part in a contest, any of whom may stop acting at any step and come back at any other.
///
/// The suites built on this keep their own model of the rules, which never asks a contract who has won or what
/// is owed. Those who are present try steps whether or not they are allowed, and each step must work exactly when
/// the model says so.
abstract contract Parties is Base {
    address internal keeper = _account("keeper");
    address[7] internal parties;

    mapping(address party => bool) internal isAway;
    /// What the rules have given each party so far, with what they began with and less what they have paid in.
    mapping(address party => uint256) internal worth;
    bool internal isPaused;

    Ledger private ledger;
    uint256 private stepsTaken;
    uint256 private draws;

    function comeOrGo(uint256 luck) external {
        isAway[_anyParty(luck)] = _draw(luck, 2) == 0;
    }

    function pauseOrResume(uint256 luck) external {
        if (isPaused) {
            _send(owner, address(ledger), abi.encodeCall(ledger.unpause, ()));
            isPaused = false;
        } else if (_draw(luck, 2) == 0) {
            isPaused = _attempt(guardian, address(ledger), abi.encodeCall(ledger.pause, ()), true);
        }
    }

    function takeMoney(uint256 luck) external {
        address party = _anyParty(luck);
        if (!isAway[party]) _takeMoney(party);
    }

    function invariant_everyoneHasWhatTheRulesGiveThemAndNoMore() public view {
        for (uint256 i; i < parties.length; ++i) {
            address party = parties[i];
            assertEq(
                _balance(party) + ILedgerViews(address(ledger)).claimable(usdc, party) + _uncollected(party),
                worth[party],
                vm.getLabel(party)
            );
        }
    }

    /// All come back, however late, and find their money. The contract keeps only its own cuts.
    function afterInvariant() public {
        assertGt(stepsTaken, 0, "nobody did anything");
        for (uint256 i; i < parties.length; ++i) {
            isAway[parties[i]] = false;
        }
        _finishContest();
        for (uint256 i; i < parties.length; ++i) {
            _takeMoney(parties[i]);
            assertEq(_balance(parties[i]), worth[parties[i]], vm.getLabel(parties[i]));
        }
        assertEq(
            _balance(address(ledger)),
            ILedgerViews(address(ledger)).protocolRevenue(usdc)
                + ILedgerViews(address(ledger)).weeklyRewardPool(usdc)
        );
    }

    /// @param steps The suite's own handlers. One that is listed twice is called twice as often.
    function _begin(Ledger holder, bytes4[9] memory steps) internal {
        ledger = holder;
        parties = [first, second, third, guardian, creator, referee, keeper];
        _fund(guardian);
        for (uint256 i; i < parties.length; ++i) {
            worth[parties[i]] = _balance(parties[i]);
        }
        bytes4[] memory selectors = new bytes4[](12);
        for (uint256 i; i < steps.length; ++i) {
            selectors[i] = steps[i];
        }
        (selectors[9], selectors[10], selectors[11]) =
        (this.comeOrGo.selector, this.pauseOrResume.selector, this.takeMoney.selector);
        targetSelector(FuzzSelector({addr: address(this), selectors: selectors}));
        targetContract(address(this));
    }

    /// Takes the contest that is under way to its end, with everyone present.
    function _finishContest() internal virtual;

    /// What a party is owed that the ledger has not credited yet.
    function _uncollected(address party) internal view virtual returns (uint256);

    /// Has `_uncollected` credited.
    function _collectAll(address party) internal virtual {}

    /// @return worked False if the party is away.
    function _attempt(address party, address target, bytes memory call, bool isAllowed)
        internal
        returns (bool worked)
    {
        if (isAway[party]) return false;
        vm.prank(party);
        (worked,) = target.call(call);
        assertEq(worked, isAllowed, "whether the step is allowed");
        if (worked) ++stepsTaken;
    }

    function _anyParty(uint256 luck) internal returns (address) {
        return parties[_draw(luck, parties.length)];
    }

    /// A number below `count`. The fuzzer favours some values of `luck`, and hashing evens that out.
    function _draw(uint256 luck, uint256 count) internal returns (uint256) {
        return uint256(keccak256(abi.encode(luck, ++draws))) % count;
    }

    function _takeMoney(address party) private {
        _collectAll(party);
        if (ILedgerViews(address(ledger)).claimable(usdc, party) == 0) return;
        _send(party, address(ledger), abi.encodeCall(ledger.claim, (usdc, party, party, _noConsent())));
    }
}
