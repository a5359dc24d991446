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

/**
 * The reverse of `generateName`, for the start of a name: the first and last lower-case prefix of the addresses
 * whose names start so. They are all together, since both lists of words are in alphabetical order.
 */
export function prefixesOfName(start: string): [first: string, last: string] | undefined {
  const [, letters, digits] =
    /^([a-z]+)(\d{0,4})$/.exec(start.toLowerCase().replace(/[\s_-]/g, '')) ?? [];
  const adjective = ADJECTIVES.findIndex((word) => letters?.startsWith(word.toLowerCase()));
  const rest = letters?.slice(ADJECTIVES[adjective]?.length);
  if (adjective < 0 || !rest) return undefined;

  const fits = (word: string): boolean =>
    digits ? word.toLowerCase() === rest : word.toLowerCase().startsWith(rest);
  const least = Math.max(0, Number(digits!.padEnd(4, '0')) - FIRST_NUMBER);
  const most = Math.min(0xfff, Number(digits!.padEnd(4, '9')) - FIRST_NUMBER);
  if (!ANIMALS.some(fits) || least > most) return undefined;

  const prefix = (animal: number, number: number): string =>
    `0x${((adjective << 18) + (animal << 12) + number).toString(16).padStart(6, '0')}`;
  return [prefix(ANIMALS.findIndex(fits), least), prefix(ANIMALS.findLastIndex(fits), most)];
}

/** How to show a player when there is no data about them from a server. */
export function stranger(address: `0x${string}`): Person {
  return { address, owner: address, name: generateName(address), isProgram: false };
}

/** The colour ids of the four blocks that make a face. They tell apart two players with one generated name. */
export function faceOf(address: string): number[] {
  return [...address.slice(-4)].map((digit) => (parseInt(digit, 16) % 8) + 1);
}
