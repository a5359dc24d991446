import { word, z3, type Word } from './z3.ts';

export type Variables = Record<string, Word>;

/** As in the EVM, a shift takes its distance first, and a remainder by 0 is 0. */
const OPCODES: Record<string, (a: Word, b: Word) => Word> = {
  add: (a, b) => a.add(b),
  sub: (a, b) => a.sub(b),
  mul: (a, b) => a.mul(b),
  div: (a, b) => z3.If(b.eq(word(0)), word(0), a.udiv(b)),
  mod: (a, b) => z3.If(b.eq(word(0)), word(0), a.urem(b)),
  and: (a, b) => a.and(b),
  or: (a, b) => a.or(b),
  xor: (a, b) => a.xor(b),
  not: (a) => a.not(),
  shl: (distance, bits) => bits.shl(distance),
  shr: (distance, bits) => bits.lshr(distance),
};

/** Runs Yul assignments on z3's words, and returns the variables as they end. */
export function runYul(code: string, before: Variables): Variables {
  const variables = { ...before };
  const tokens = code.replace(/\blet\b/g, '').match(/:=|\w+|\S/g) ?? [];

  function skip(expected: string): void {
    const found = tokens.shift();
    if (found !== expected) throw new Error(`Found "${found}" for "${expected}" in: ${code}`);
  }

  function evaluate(): Word {
    const name = tokens.shift()!;
    if (/^\d/.test(name)) return word(BigInt(name));
    if (variables[name]) return variables[name];
    const opcode = OPCODES[name];
    if (!opcode) throw new Error(`"${name}" is unknown in: ${code}`);
    const args = Array.from({ length: opcode.length }, (_, index) => {
      skip(index === 0 ? '(' : ',');
      return evaluate();
    });
    skip(')');
    return opcode(args[0]!, args[1]!);
  }

  while (tokens.length > 0) {
    const name = tokens.shift()!;
    skip(':=');
    variables[name] = evaluate();
  }
  return variables;
}
