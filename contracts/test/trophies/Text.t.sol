// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Test} from "forge-std/Test.sol";
import {Text} from "../../src/libraries/Text.sol";

contract TextTest is Test {
    function test_textKeepsWhatIsWellFormedAndNothingElse() public pure {
        assertEq(Text.printable(unicode"Café 日本 🏆"), unicode"Café 日本 🏆");
        // A control, a stray continuation, an overlong form, a surrogate, U+FFFF, past U+10FFFF, and a cut.
        assertEq(
            Text.printable(string(abi.encodePacked(hex"0a80c0afeda080efbfbff4908080f09f8f"))),
            "?????????????????"
        );
        assertEq(Text.escapeXml("]]></text>&"), "]]&gt;&lt;/text&gt;&amp;");
    }

    /// Forge refuses text that is not UTF-8, as a parser would.
    function testFuzz_anyBytesBecomeText(bytes memory name) public pure {
        string memory text = Text.escapeXml(Text.printable(string(name)));
        assertEq(bytes(vm.replace(text, "<", "")), bytes(text));
    }

    /// Line and paragraph separators, embeddings, overrides and isolates, among their neighbours.
    function test_whatReordersTextIsReplaced() public pure {
        for (uint256 point = 0x2020; point < 0x2070; ++point) {
            bytes memory char = abi.encodePacked(
                hex"e2", SafeCast.toUint8(0x80 + point / 64 % 64), SafeCast.toUint8(0x80 + point % 64)
            );
            bool reorders = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
            assertEq(Text.printable(string(char)), reorders ? "???" : string(char));
        }
    }
}
