// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {TimelockController} from "@openzeppelin/contracts/governance/TimelockController.sol";
import {ERC1967Proxy} from "@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol";
import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {BlokzGame} from "../src/BlokzGame.sol";
import {BlokzViews} from "../src/BlokzViews.sol";
import {BlokzForwarder} from "../src/core/BlokzForwarder.sol";
import {BlokzTrophy} from "../src/core/BlokzTrophy.sol";
import {Fuel} from "../src/core/Fuel.sol";
import {Parents} from "../src/core/Parents.sol";
import {PlayKeys} from "../src/core/PlayKeys.sol";
import {BlokzDuel} from "../src/duels/BlokzDuel.sol";
import {IBeacon} from "../src/interfaces/IBeacon.sol";
import {IFeeCurrencyDirectory, IFuel} from "../src/interfaces/IFuel.sol";
import {IResults} from "../src/interfaces/IResults.sol";
import {BlokzArena} from "../src/tournaments/BlokzArena.sol";
import {Beacons} from "./Beacons.sol";
import {Broadcaster} from "./Broadcaster.sol";
import {TestDirectory} from "./TestDirectory.sol";
import {TestToken} from "./TestToken.sol";

/// @notice Deploys everything, on any network. The sender keeps no power: the owner has it from the start.
contract Deploy is Broadcaster {
    struct Setup {
        address owner;
        address guardian;
        address[] tokens;
        /// @dev Each token's fee currency.
        address[] currencies;
        address directory;
    }

    struct Deployment {
        address game;
        PlayKeys playKeys;
        address duel;
        address trophy;
        address usdc;
        address usdm;
        address forwarder;
        address parents;
        address beacon;
        address arena;
        address fuel;
        address directory;
        /// @dev 0 on a local chain with no delay.
        address timelock;
    }

    uint256 private constant LOCAL = 31_337;
    uint256 private constant CELO = 42_220;
    uint256 private constant CELO_SEPOLIA = 11_142_220;

    /// @dev Time for players to see an upgrade coming, and to leave.
    uint256 private constant MIN_MAINNET_DELAY = 1 days;
    /// @dev Shortening a delay takes as long as the delay, so a slip here could lock the owner out for good.
    uint256 private constant MAX_DELAY = 30 days;

    error WrongChain(uint256 found, uint256 expected);
    error ProposerIsOneKey(address proposer);
    error DelayTooShort(uint256 delay, uint256 least);
    error DelayTooLong(uint256 delay, uint256 most);
    error WrongAddress(address found, address predicted);
    error NoRateInDirectory(address directory, address token);
    error NoToken(address token, string symbol);
    error WrongSymbol(address token, string found, string expected);
    error WrongDecimals(address token, uint8 found, uint8 expected);

    /// @param proposer Proposes to a timelock, which owns the contracts. On a local chain with no delay it
    /// owns them itself.
    /// @param delay The timelock's, in seconds.
    /// @param directory Celo's `FeeCurrencyDirectory`. A local chain gets a stand-in, and takes 0.
    function run(uint256 chainId, address proposer, address guardian, uint256 delay, address directory)
        external
        returns (Deployment memory made)
    {
        require(block.chainid == chainId, WrongChain(block.chainid, chainId));
        require(delay <= MAX_DELAY, DelayTooLong(delay, MAX_DELAY));
        if (block.chainid == CELO) {
            require(_isContract(proposer), ProposerIsOneKey(proposer));
            require(delay >= MIN_MAINNET_DELAY, DelayTooShort(delay, MIN_MAINNET_DELAY));
        }

        address sender = _startBroadcast();
        Setup memory setup;
        (setup.owner, setup.guardian, setup.directory) = (proposer, guardian, directory);
        (setup.tokens, setup.currencies) = _tokens();
        if (block.chainid != LOCAL) _checkRates(setup);
        (made.usdc, made.usdm) = (setup.tokens[0], setup.tokens[1]);
        if (block.chainid != LOCAL || delay > 0) setup.owner = made.timelock = _timelock(proposer, delay);
        _deploy(sender, setup, made);
        vm.stopBroadcast();
    }

    /// @dev The contracts name each other, so each is told addresses that are yet to be filled. A new
    /// contract goes last, so that the local chain's addresses never move.
    function _deploy(address sender, Setup memory setup, Deployment memory made) private {
        address[13] memory next;
        for (uint256 i; i < next.length; ++i) {
            next[i] = vm.computeCreateAddress(sender, vm.getNonce(sender) + i);
        }
        (address forwarder, Parents parents) = (next[6], Parents(next[7]));
        IFuel fuel = IFuel(next[11]);

        made.playKeys = new PlayKeys(next[2], next[4], forwarder);
        bytes memory initializer =
            abi.encodeCall(BlokzGame.initialize, (setup.owner, made.playKeys, setup.tokens, setup.guardian));
        made.game = address(new BlokzGame(forwarder, parents, fuel, BlokzArena(next[9]), next[10]));
        made.game = _expect(next[2], _proxy(made.game, initializer));
        made.duel = _expect(next[4], _proxy(address(new BlokzDuel(forwarder, parents, fuel)), initializer));
        made.trophy = address(new BlokzTrophy(IResults(made.game), IResults(made.duel), forwarder, parents));
        made.forwarder = _expect(forwarder, address(new BlokzForwarder()));
        made.parents = _expect(address(parents), address(new Parents()));
        made.beacon = address(Beacons.deploy());
        made.arena = _expect(next[9], address(new BlokzArena(made.game, IBeacon(made.beacon))));
        _expect(next[10], address(new BlokzViews(BlokzArena(made.arena))));
        made.directory = block.chainid == LOCAL ? next[12] : setup.directory;
        made.fuel = _expect(address(fuel), _fuel(setup, made));
        if (block.chainid == LOCAL) _expect(made.directory, address(new TestDirectory()));
    }

    function _fuel(Setup memory setup, Deployment memory made) private returns (address) {
        Fuel.Setup memory parts = Fuel.Setup({
            game: made.game,
            duels: made.duel,
            forwarder: made.forwarder,
            arena: BlokzArena(made.arena),
            directory: IFeeCurrencyDirectory(made.directory),
            tokens: setup.tokens,
            currencies: setup.currencies
        });
        return address(new Fuel(parts));
    }

    /// @dev `Fuel` keeps its directory for good, so that must answer for every token.
    function _checkRates(Setup memory setup) private view {
        for (uint256 i; i < setup.tokens.length; ++i) {
            bytes memory query = abi.encodeCall(IFeeCurrencyDirectory.getExchangeRate, (setup.currencies[i]));
            (bool hasAnswered, bytes memory rate) = setup.directory.staticcall(query);
            require(hasAnswered && rate.length == 64, NoRateInDirectory(setup.directory, setup.tokens[i]));
        }
    }

    /// @dev An account that delegates by EIP-7702 has code, and its key can still do anything. No contract's
    /// code starts as a delegation does, with 0xef.
    function _isContract(address account) private view returns (bool) {
        return account.code.length > 0 && account.code[0] != 0xef;
    }

    /// @dev Anyone may execute what has waited its time, and only the timelock can change its own roles.
    function _timelock(address proposer, uint256 delay) private returns (address) {
        address[] memory proposers = new address[](1);
        proposers[0] = proposer;
        return address(new TimelockController(delay, proposers, new address[](1), address(0)));
    }

    function _expect(address predicted, address found) private pure returns (address) {
        require(found == predicted, WrongAddress(found, predicted));
        return found;
    }

    function _proxy(address implementation, bytes memory initializer) private returns (address) {
        return address(new ERC1967Proxy(implementation, initializer));
    }

    /// @dev A token of 6 decimals pays for gas through an adapter, and one of 18 is its own fee currency.
    function _tokens() private returns (address[] memory tokens, address[] memory currencies) {
        tokens = new address[](block.chainid == LOCAL ? 2 : 3);
        currencies = new address[](tokens.length);
        if (block.chainid == LOCAL) {
            tokens[0] = address(new TestToken("USDC", 6));
            tokens[1] = address(new TestToken("USDm", 18));
            currencies[0] = tokens[0];
        } else if (block.chainid == CELO_SEPOLIA) {
            tokens[0] = _checked(0x01C5C0122039549AD1493B8220cABEdD739BC44E, "USDC", 6);
            tokens[1] = _checked(0xdE9e4C3ce781b4bA68120d6261cbad65ce0aB00b, "USDm", 18);
            tokens[2] = _checked(0xd077A400968890Eacc75cdc901F0356c943e4fDb, "USDT", 6);
            currencies[0] = 0xbf1441Ea57f43f35f713431001f35742c88071c7;
            currencies[2] = 0xe19447B12cb0d0220B2a501D8382be2f61CcF92a;
        } else {
            require(block.chainid == CELO, WrongChain(block.chainid, CELO));
            tokens[0] = _checked(0xcebA9300f2b948710d2653dD7B07f33A8B32118C, "USDC", 6);
            tokens[1] = _checked(0x765DE816845861e75A25fCA122bb6898B8B1282a, "USDm", 18);
            tokens[2] = _checked(0x48065fbBE25f71C9282ddf5e1cD6D6A887483D5e, "USDT", 6);
            currencies[0] = 0x2F25deB3848C207fc8E0c34035B3Ba7fC157602B;
            currencies[2] = 0x0E2A3e05bc9A16F5292A6170456A710cb89C6f72;
        }
        currencies[1] = tokens[1];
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
