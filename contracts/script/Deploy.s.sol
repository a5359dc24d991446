// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {BlokzDuel} from "../src/BlokzDuel.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzTrophy} from "../src/BlokzTrophy.sol";
import {PlayKeys} from "../src/PlayKeys.sol";
import {Broadcaster} from "./Broadcaster.sol";
import {TestToken} from "./TestToken.sol";

/// @notice Deploys everything, on any network. The sender keeps no power: the owner has it from the start.
contract Deploy is Broadcaster {
    uint256 private constant LOCAL = 31_337;
    uint256 private constant CELO = 42_220;
    uint256 private constant CELO_SEPOLIA = 11_142_220;

    error WrongChain(uint256 found, uint256 expected);
    error NoToken(address token, string symbol);
    error WrongSymbol(address token, string found, string expected);
    error WrongDecimals(address token, uint8 found, uint8 expected);

    function run(uint256 chainId, address owner)
        external
        returns (address game, PlayKeys playKeys, address duel, address trophy, address usdc, address usdm)
    {
        require(block.chainid == chainId, WrongChain(block.chainid, chainId));
        _startBroadcast();

        address[] memory tokens = _tokens();
        (usdc, usdm) = (tokens[0], tokens[1]);
        playKeys = new PlayKeys();
        game =
            _proxy(address(new BlokzGame()), abi.encodeCall(BlokzGame.initialize, (owner, playKeys, tokens)));
        duel =
            _proxy(address(new BlokzDuel()), abi.encodeCall(BlokzDuel.initialize, (owner, playKeys, tokens)));
        trophy = address(new BlokzTrophy(game, BlokzDuel(duel)));

        vm.stopBroadcast();
    }

    function _proxy(address implementation, bytes memory initializer) private returns (address) {
        return address(new ERC1967Proxy(implementation, initializer));
    }

    function _tokens() private returns (address[] memory tokens) {
        tokens = new address[](block.chainid == LOCAL ? 2 : 3);
        if (block.chainid == LOCAL) {
            tokens[0] = address(new TestToken("USDC", 6));
            tokens[1] = address(new TestToken("USDm", 18));
        } else if (block.chainid == CELO_SEPOLIA) {
            tokens[0] = _checked(0x01C5C0122039549AD1493B8220cABEdD739BC44E, "USDC", 6);
            tokens[1] = _checked(0xdE9e4C3ce781b4bA68120d6261cbad65ce0aB00b, "USDm", 18);
            tokens[2] = _checked(0xd077A400968890Eacc75cdc901F0356c943e4fDb, "USDT", 6);
        } else {
            require(block.chainid == CELO, WrongChain(block.chainid, CELO));
            tokens[0] = _checked(0xcebA9300f2b948710d2653dD7B07f33A8B32118C, "USDC", 6);
            tokens[1] = _checked(0x765DE816845861e75A25fCA122bb6898B8B1282a, "USDm", 18);
            tokens[2] = _checked(0x48065fbBE25f71C9282ddf5e1cD6D6A887483D5e, "USDT", 6);
        }
    }

    function _checked(address token, string memory symbol, uint8 decimals) private view returns (address) {
        require(token.code.length > 0, NoToken(token, symbol));
        // Tether spells its symbol with the tugrik sign on some chains.
        string memory found = vm.replace(IERC20Metadata(token).symbol(), unicode"₮", "T");
        require(Strings.equal(found, symbol), WrongSymbol(token, found, symbol));
        uint8 places = IERC20Metadata(token).decimals();
        require(places == decimals, WrongDecimals(token, places, decimals));
        return token;
    }
}
