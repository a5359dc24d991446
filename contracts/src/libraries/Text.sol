// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice Makes a stranger's bytes safe to show. One bad byte is enough to stop an SVG from being drawn.
library Text {
    /// @notice Replaces control characters, those that reorder text, and all that is not well-formed UTF-8, with question marks.
    function printable(string memory text) internal pure returns (string memory) {
        bytes memory result = bytes.concat(bytes(text));
        for (uint256 offset; offset < result.length;) {
            uint256 length = _printableLength(result, offset);
            if (length == 0) result[offset++] = "?";
            offset += length;
        }
        return string(result);
    }

    /// @notice How many Unicode code points UTF-8 text has: every byte that does not continue one starts one.
    function characterCount(string memory text) internal pure returns (uint256 count) {
        for (uint256 offset; offset < bytes(text).length; ++offset) {
            if (bytes(text)[offset] & 0xc0 != 0x80) ++count;
        }
    }

    /// @notice Escapes printable text for the content of an XML element.
    function escapeXml(string memory text) internal pure returns (string memory) {
        bytes memory result;
        for (uint256 offset; offset < bytes(text).length; ++offset) {
            bytes1 char = bytes(text)[offset];
            if (char == "&") result = bytes.concat(result, "&amp;");
            else if (char == "<") result = bytes.concat(result, "&lt;");
            else if (char == ">") result = bytes.concat(result, "&gt;");
            else result = bytes.concat(result, char);
        }
        return string(result);
    }

    /// @dev How many bytes the printable character at this place takes, or 0 if there is none.
    function _printableLength(bytes memory text, uint256 offset) private pure returns (uint256) {
        uint256 point = uint8(text[offset]);
        if (point < 0x80) return point >= 0x20 && point != 0x7f ? 1 : 0;
        uint256 length = point >= 0xf0 ? 4 : point >= 0xe0 ? 3 : 2;
        if (point < 0xc0 || point > 0xf7 || offset + length > text.length) return 0;

        point %= 2 ** (7 - length);
        for (uint256 i = 1; i < length; ++i) {
            if (text[offset + i] & 0xc0 != 0x80) return 0;
            point = (point << 6) | (uint8(text[offset + i]) & 0x3f);
        }
        // From 0x80 to 0x9f are control characters too.
        bool isShortest = point >= (length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000);
        bool isSurrogate = point >= 0xd800 && point <= 0xdfff;
        bool isXml = point != 0xfffe && point != 0xffff && point <= 0x10ffff;
        bool reorders = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
        return isShortest && !isSurrogate && isXml && !reorders ? length : 0;
    }
}
