// A player's default name and face, until they choose their own. Changing a word list renames everybody.

export const ADJECTIVES =
  /* @__PURE__ */ `Agile Amber Azure Bold Brave Breezy Bright Brisk Calm Cheery Clever Cobalt Coral Cosmic Cosy Crisp
  Dapper Daring Deft Eager Early Fair Fancy Fleet Frosty Gentle Glad Golden Grand Happy Hardy Hazel
  Jade Jolly Keen Kind Lively Loyal Lucky Lunar Mellow Merry Mighty Misty Neat Nimble Noble Plucky
  Polar Proud Quick Quiet Rapid Royal Ruby Sharp Silver Snowy Solar Steady Sunny Swift Wise Witty`.split(
    /\s+/,
  );

export const ANIMALS =
  /* @__PURE__ */ `Alpaca Badger Bear Bee Bison Camel Condor Crab Crane Deer Dingo Dove Eagle Egret Elk Falcon
  Finch Fox Gecko Goose Gull Hare Hawk Heron Ibex Ibis Impala Jaguar Kiwi Koala Lark Lemur
  Lion Llama Lynx Magpie Marten Moose Newt Ocelot Orca Osprey Otter Owl Panda Parrot Puffin Puma
  Quail Raven Robin Salmon Seal Stork Swan Tapir Tiger Toucan Trout Turtle Walrus Wolf Wren Zebra`.split(
    /\s+/,
  );

const FIRST_NUMBER = 1000;

/** How a player is shown. */
export interface Person {
  address: `0x${string}`;
  /** Whose name and face are shown: the parent's for a linked guest, and otherwise the player's own. */
  owner: `0x${string}`;
  /** Only a Farcaster username starts with @. */
  name: string;
  picture?: string;
  isProgram: boolean;
  /** The operator vouches for them as an organiser. */
  isVerified?: boolean;
}

/** A name such as "Lucky Otter 2417". It encodes the first six hex digits of the address. */
export function generateName(address: string): string {
  const words = parseInt(address.slice(2, 5), 16);
  const number = parseInt(address.slice(5, 8), 16);
  return `${ADJECTIVES[words >> 6]} ${ANIMALS[words & 63]} ${FIRST_NUMBER + number}`;
}

/** The reverse of `generateName`: the lower-case prefix of every address that has this generated name. */
export function prefixOfName(name: string): string | undefined {
  const [, letters, digits] =
    /^([a-z]+)(\d{4})$/.exec(name.toLowerCase().replace(/[\s_-]/g, '')) ?? [];
  const words = ADJECTIVES.flatMap((first) =>
    ANIMALS.map((second) => (first + second).toLowerCase()),
  ).indexOf(letters!);
  const number = Number(digits) - FIRST_NUMBER;
  if (words < 0 || number < 0 || number > 0xfff) return undefined;
  return `0x${((words << 12) + number).toString(16).padStart(6, '0')}`;
}

/** How to show a player when there is no data about them from a server. */
export function stranger(address: `0x${string}`): Person {
  return { address, owner: address, name: generateName(address), isProgram: false };
}

/** The colour ids of the four blocks that make a face. They tell apart two players with one generated name. */
export function faceOf(address: string): number[] {
  return [...address.slice(-4)].map((digit) => (parseInt(digit, 16) % 8) + 1);
}
