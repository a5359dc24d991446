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
export async function findCounterexample(goal: Bool): Promise<string | undefined> {
  // Z3 solves on another thread while this one's garbage collector frees terms, and a context is not
  // safe to share between the two. So each goal is solved in a context of its own.
  const { Z3 } = api;
  const config = Z3.mk_config();
  const context = Z3.mk_context(config);
  const solver = Z3.mk_solver(context);
  Z3.solver_inc_ref(context, solver);
  try {
    Z3.solver_assert(context, solver, Z3.mk_not(context, Z3.translate(z3.ptr, goal.ast, context)));
    const answer = await Z3.solver_check(context, solver);
    if (answer === Z3_lbool.Z3_L_FALSE) return undefined;
    if (answer !== Z3_lbool.Z3_L_TRUE) {
      throw new Error(`z3 gave up: ${Z3.solver_get_reason_unknown(context, solver)}`);
    }
    const model = Z3.model_to_string(context, Z3.solver_get_model(context, solver));
    const values = [...model.matchAll(/^(\w+) -> ([#\w]+)$/gm)].map(
      ([, name, value]) => `${name} = ${value!.replace(/#x0*(?=.)/, '0x')}`,
    );
    return values.toSorted().join(', ') || 'any values';
  } finally {
    Z3.solver_dec_ref(context, solver);
    Z3.del_context(context);
    Z3.del_config(config);
  }
}

export const stopZ3 = (): Promise<void> => killThreads(api.em);
