import { init, killThreads, Z3_lbool, type BitVec, type Bool } from 'z3-solver';

const api = await init();

export const z3 = api.Context('main');

export type Word = BitVec<256>;

export const word = (value: bigint | number): Word => z3.BitVec.val(BigInt(value), 256);

/** A word that may hold anything. */
export const anyWord = (name: string): Word => z3.BitVec.const(name, 256);

export const isSet = (bits: Word, index: number): Bool =>
  bits.extract(index, index).eq(z3.BitVec.val(1, 1));

/** Values for which `goal` is false, or undefined if there are none. Throws if z3 cannot tell. */
export function findCounterexample(goal: Bool): string | undefined {
  const solver = new z3.Solver();
  solver.add(z3.Not(goal));
  // `solver.check()` would solve on another thread while this one's garbage collector frees terms,
  // which now and then corrupts z3's memory. The C function solves on this thread.
  const answer: Z3_lbool = api.em._Z3_solver_check(z3.ptr, solver.ptr);
  if (answer === Z3_lbool.Z3_L_FALSE) return undefined;
  if (answer !== Z3_lbool.Z3_L_TRUE) throw new Error(`z3 gave up: ${solver.reasonUnknown()}`);
  const model = solver.model();
  const values = model
    .decls()
    .filter((name) => name.arity() === 0)
    .map((name) => `${name.name()} = ${`${model.get(name)}`.replace(/#x0*(?=.)/, '0x')}`);
  return values.toSorted().join(', ') || 'any values';
}

export const stopZ3 = (): Promise<void> => killThreads(api.em);
