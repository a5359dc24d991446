// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IClassic} from "../../src/interfaces/IClassic.sol";
import {Base} from "../support/Base.sol";
import {PlainRules} from "../support/PlainRules.sol";

contract ClassicTest is Base {
    uint256 private constant KEY = 7;
    bytes32 private seed;
    bytes32 private salt;

    function setUp() public override {
        super.setUp();
        seed = bytes32(uint256(uint160(vm.addr(KEY))));
        salt = _salt(views.gameCount() + 1);
        vm.prank(first);
        game.commitSeed(_commit(seed, first));
    }

    function testFuzz_oneCommitmentDealsEveryGame_andAnyoneRecordsIt(uint32 number) public {
        assertEq(views.saltOf(first, _commit(seed, first)), salt);
        for (uint32 i; i < 2; ++i) {
            IClassic.SignedGame memory signed = _signed(KEY, first, i * (number | 1));
            vm.prank(second);
            uint256 gameId = game.recordGame(signed);
            assertEq(views.gameOfDeal(_deal(signed.number)), gameId);
            assertEq(views.getGame(gameId).player, first);
            assertGe(views.weeklyBest(signed.week, first), signed.score);
        }
    }

    function test_aDealCountsOnce_andOnlyInTheWeekThatItWasSignedFor() public {
        IClassic.SignedGame memory late = _signed(KEY, first, 2);
        uint256 gameId = game.recordGame(_signed(KEY, first, 1));
        skip(7 days);
        IClassic.SignedGame memory again = _signed(KEY, first, 1);
        vm.expectRevert(abi.encodeWithSelector(IClassic.DealUsed.selector, gameId));
        game.recordGame(again);
        vm.expectRevert(abi.encodeWithSelector(IClassic.WrongWeek.selector, late.week, again.week));
        game.recordGame(late);
    }

    function test_theGuardianRecordsAGameOfLastWeek_andOfNoEarlierOne() public {
        IClassic.SignedGame[2] memory late = [_signed(KEY, first, 1), _signed(KEY, first, 2)];
        skip(7 days);
        vm.startPrank(game.guardian());
        uint256 gameId = game.recordGame(late[0]);
        assertEq(views.weeklyBest(late[0].week, first), late[0].score);
        assertEq(views.weeklyBest(late[0].week + 1, first), 0);
        game.strikeEntry(gameId, "A program");
        skip(7 days);
        vm.expectPartialRevert(IClassic.WrongWeek.selector);
        game.recordGame(late[1]);
    }

    function test_nobodyPlaysAnothersDeal_orInAnothersName() public {
        vm.prank(second);
        game.commitSeed(_commit(bytes32(uint256(uint160(vm.addr(8)))), first));
        IClassic.SignedGame[4] memory forged =
            [_signed(8, first, 1), _signed(KEY, second, 1), _signed(KEY, first, 1), _signed(KEY, first, 1)];
        forged[2].packedMoves[0] = 1;
        forged[3].signature = "";
        for (uint256 i; i < forged.length; ++i) {
            vm.expectPartialRevert(IClassic.NotCommitted.selector);
            game.recordGame(forged[i]);
        }
    }

    function test_aSaltNeverChanges_andNoOtherGameEndsACommitment() public {
        vm.startPrank(first);
        vm.expectPartialRevert(IClassic.AlreadyCommitted.selector);
        game.commitSeed(_commit(seed, first));
        uint256 open = game.startGame(_commit(seed, first), address(0), 0);
        game.commitSeed(_commit(0, first));
        game.recordGame(_signed(KEY, first, 0));
        assertEq(views.activeGame(first), open);
    }

    function test_aBanKeepsAGameOffTheBoard_andAPauseStopsOnlyCommitments() public {
        vm.startPrank(owner);
        game.banPlayer(first, "reason");
        game.pause();
        vm.expectRevert(bytes4(keccak256("EnforcedPause()")));
        game.commitSeed(0);
        game.recordGame(_signed(KEY, first, 1));
        assertEq(views.getLeaderboard(views.getCurrentEpoch()).length, 0);
    }

    function _deal(uint256 number) private view returns (uint256) {
        return uint256(keccak256(number == 0 ? abi.encode(seed, salt) : abi.encode(seed, salt, number)));
    }

    function _signed(uint256 key, address player, uint32 number)
        private
        view
        returns (IClassic.SignedGame memory signed)
    {
        PlainRules.State memory state;
        PlainRules.begin(state, _deal(number));
        (signed.player, signed.number, signed.moveCount, signed.packedMoves) = (player, number, 1, _oneMove());
        signed.week = SafeCast.toUint32(views.getCurrentEpoch());
        signed.score = SafeCast.toUint32(PlainRules.cellCount(state.tray[0]));

        bytes32 message = keccak256(
            abi.encode(
                keccak256(
                    "ClassicGame(address player,uint32 number,uint32 week,uint16 moveCount,uint256[] packedMoves)"
                ),
                player,
                number,
                signed.week,
                1,
                keccak256(abi.encode(0))
            )
        );
        (uint8 v, bytes32 r, bytes32 s) =
            vm.sign(key, keccak256(abi.encodePacked(hex"1901", _domain(), message)));
        signed.signature = abi.encodePacked(r, s, v);
    }

    function _domain() private view returns (bytes32) {
        bytes32 kind =
            keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        return keccak256(abi.encode(kind, keccak256("Blokaz"), keccak256("1"), block.chainid, address(game)));
    }
}
