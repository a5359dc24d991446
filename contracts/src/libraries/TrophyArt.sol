// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IBlokzTrophy} from "../interfaces/IBlokzTrophy.sol";
import {Text} from "./Text.sol";

/// @notice A trophy's metadata and picture.
library TrophyArt {
    using Strings for uint256;

    // Each picture is 7 by 7 blocks, row by row.
    bytes private constant CUP = "#######" "#.###.#" ".#####." "..###.." "...#..." "...#..." ".#####.";
    bytes private constant CROWN = "...#..." "#..#..#" "#.###.#" "#######" "#######" "......." "#######";
    bytes private constant TARGET = "..###.." ".#...#." "#..#..#" "#.###.#" "#..#..#" ".#...#." "..###..";

    function tokenUri(IBlokzTrophy.Trophy memory trophy, address organiser)
        internal
        pure
        returns (string memory)
    {
        string memory json = string.concat(
            '{"name":"',
            Strings.escapeJSON(_title(trophy)),
            '","description":"',
            string.concat(
                _headline(trophy), " in Blokaz. ", _detail(trophy), ".", _credit(" Organised by ", organiser)
            ),
            '","attributes":',
            _attributes(trophy),
            ',"image":"data:image/svg+xml;base64,',
            Base64.encode(bytes(_svg(trophy, organiser))),
            '"}'
        );
        return string.concat("data:application/json;base64,", Base64.encode(bytes(json)));
    }

    function _attributes(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        return string.concat(
            '[{"trait_type":"Contest","value":"',
            ["Tournament", "Week", "Duel"][uint256(trophy.kind)],
            '"}',
            _number("Number", trophy.contest),
            _number("Place", trophy.place),
            _number("Players", trophy.playerCount),
            trophy.score > 0 ? _number("Score", trophy.score) : "",
            "]"
        );
    }

    function _number(string memory trait, uint256 value) private pure returns (string memory) {
        return string.concat(',{"trait_type":"', trait, '","value":', value.toString(), "}");
    }

    function _headline(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        if (trophy.kind == IBlokzTrophy.Kind.Duel) return "Victory";
        return ["Withdrawn", "1st place", "2nd place", "3rd place"][trophy.place];
    }

    /// @dev An organiser's words come last, after ours on what kind of contest it was.
    function _title(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        string memory title = string.concat(_headline(trophy), ": ", _contest(trophy));
        if (bytes(trophy.name).length == 0) return title;
        return string.concat(title, ", which its organiser called ", Text.printable(trophy.name));
    }

    function _credit(string memory words, address organiser) private pure returns (string memory) {
        return organiser == address(0) ? "" : string.concat(words, Strings.toChecksumHexString(organiser));
    }

    function _contest(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        string memory kind = ["Tournament ", "Leaderboard, week ", "Duel "][uint256(trophy.kind)];
        return string.concat(kind, trophy.contest.toString());
    }

    function _detail(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        if (trophy.place == 0) return "This place no longer stands";
        uint256 rivals = trophy.playerCount - 1;
        string memory against =
            string.concat(" against ", rivals.toString(), rivals == 1 ? " rival" : " rivals");
        if (trophy.score == 0) return string.concat("Won", against);
        return string.concat(uint256(trophy.score).toString(), " points", against);
    }

    function _svg(IBlokzTrophy.Trophy memory trophy, address organiser) private pure returns (string memory) {
        string memory color = trophy.kind == IBlokzTrophy.Kind.Duel
            ? "#22D3EE"
            : ["#64748B", "#FACC15", "#CBD5E1", "#FB923C"][trophy.place];
        return string.concat(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500" text-anchor="middle" '
            'font-family="ui-rounded,system-ui,sans-serif" font-weight="700" color="',
            color,
            '"><defs><radialGradient id="g" cy=".36"><stop stop-color="currentColor" stop-opacity=".3"/>'
            '<stop offset="1" stop-color="currentColor" stop-opacity="0"/></radialGradient><g id="b">'
            '<rect width="30" height="30" rx="7"/><rect width="30" height="30" rx="7" fill="#0006"/>'
            '<rect width="30" height="26" rx="7"/><rect x="2" y="2" width="26" height="12" rx="5" fill="#fff4"/>'
            '<rect x="6" y="6" width="8" height="3" rx="1.5" fill="#fffb"/></g></defs>'
            '<rect width="500" height="500" fill="#0F172A"/><rect width="500" height="500" fill="url(#g)"/>'
            '<rect x="14" y="14" width="472" height="472" rx="28" fill="none" stroke="currentColor" stroke-width="3"/>'
            '<text x="254" y="58" font-size="20" letter-spacing="8" fill="#B0BDD0">BLOKAZ</text>'
            '<g fill="currentColor">',
            _blocks([CUP, CROWN, TARGET][uint256(trophy.kind)]),
            "</g>",
            _captions(trophy),
            _organisersPart(trophy.name, organiser),
            "</svg>"
        );
    }

    function _captions(IBlokzTrophy.Trophy memory trophy) private pure returns (string memory) {
        return string.concat(
            '<text x="250" y="348" font-size="46" fill="currentColor">',
            _headline(trophy),
            '</text><text x="250" y="384" font-size="24" fill="#fff">',
            _contest(trophy),
            '</text><text x="250" y="412" font-size="18" font-weight="400" fill="#B0BDD0">',
            _detail(trophy),
            "</text>"
        );
    }

    /// @dev Smaller than the line that names the contest, so that it cannot pass for that line.
    function _organisersPart(string memory name, address organiser) private pure returns (string memory) {
        if (organiser == address(0)) return "";
        // A long name shrinks to stay inside the frame. Characters that take more bytes tend to be wider.
        uint256 width = (bytes(name).length + Text.characterCount(name)) / 2;
        uint256 size = Math.min(18, 640 / Math.max(1, width));
        return string.concat(
            '<text x="250" y="443" font-style="italic" font-weight="400" fill="#fff" font-size="',
            size.toString(),
            '">',
            Text.escapeXml(Text.printable(name)),
            '</text><text x="250" y="466" font-size="12" font-weight="400" fill="#B0BDD0">',
            _credit("Organised by ", organiser),
            "</text>"
        );
    }

    function _blocks(bytes memory picture) private pure returns (string memory blocks) {
        for (uint256 i; i < picture.length; ++i) {
            if (picture[i] != "#") continue;
            (uint256 row, uint256 col) = (i / 7, i % 7);
            (uint256 x, uint256 y) = (139 + col * 32, 76 + row * 32);
            blocks = string.concat(blocks, '<use href="#b" x="', x.toString(), '" y="', y.toString(), '"/>');
        }
    }
}
