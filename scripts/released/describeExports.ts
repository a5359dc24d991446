import ts from 'typescript';

/** Starts a line that asks something of a caller. Every other line offers something. */
const NEEDS = 'needs ';
/** A longer tuple is a table, such as an ABI, and is not spelt out. */
const MAX_TUPLE = 4;

const isForeign = (symbol: ts.Symbol): boolean =>
  symbol.declarations?.[0]?.getSourceFile().fileName.includes('/node_modules/') ?? false;

/**
 * Flattens a module's exports into one line for each fact: a name, a field, a parameter, a result or
 * a member of a union. An addition then only adds lines, while a removal or a change loses one.
 */
export function describeExports(entry: string, options: ts.CompilerOptions): string[] {
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)!)!)
    .map((symbol) => ({
      name: symbol.name,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }));
  const lines = new Set<string>();

  /** `isInput` holds for what the caller passes in. `parents` stops a type that contains itself. */
  function walk(type: ts.Type, path: string, isInput: boolean, parents: ts.Type[]): void {
    if (parents.includes(type)) return;
    const into = (inner: ts.Type, step: string, flips = false): void =>
      walk(inner, path + step, isInput !== flips, [...parents, type]);

    if (type.isUnion()) return type.types.forEach((member) => into(member, ''));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return void lines.add(`${path}: ${checker.typeToString(type)}`);
    if (checker.isArrayType(type) || checker.isTupleType(type) || type.symbol?.name === 'Promise') {
      const items = checker.getTypeArguments(type as ts.TypeReference);
      const step = type.symbol?.name === 'Promise' ? '.await' : '[]';
      if (items.length <= MAX_TUPLE) items.forEach((item) => into(item, step));
      return;
    }
    if (type.symbol && isForeign(type.symbol) && type.symbol.flags & ts.SymbolFlags.Interface)
      return void lines.add(`${path}: ${type.symbol.name}`);

    // Another library's type, such as viem's client, is only noted.
    if (type.getProperties().some(isForeign)) lines.add(`${path}: foreign`);
    for (const field of type.getProperties()) {
      if (isForeign(field) || field.name.startsWith('#') || field.name === 'prototype') continue;
      if (isInput && !(field.flags & ts.SymbolFlags.Optional))
        lines.add(`${NEEDS}${path}.${field.name}`);
      into(checker.getTypeOfSymbol(field), `.${field.name}`);
    }
    const values = type.getStringIndexType();
    if (values) into(values, '[key]');
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      signature.parameters.forEach((parameter, index) => {
        const node = parameter.valueDeclaration as ts.ParameterDeclaration;
        if (!isInput && !checker.isOptionalParameter(node)) lines.add(`${NEEDS}${path}(${index})`);
        into(checker.getTypeOfSymbol(parameter), `(${index})`, true);
      });
      into(signature.getReturnType(), '()');
    }
  }

  for (const { name, symbol } of exported) {
    const isValue = symbol.flags & ts.SymbolFlags.Value;
    lines.add(`${name} is a ${isValue ? 'value' : 'type'}`);
    walk(
      isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol),
      name,
      false,
      [],
    );
  }
  return [...lines].sort();
}

/** What would break a program written against `released`: a fact that is gone, or a new demand. */
export function findBreaks(released: string[], current: string[]): string[] {
  const offers = released.filter((line) => !line.startsWith(NEEDS));
  const wasThere = (path: string): boolean =>
    offers.some((line) => line.startsWith(path) && /^[ .:([]/.test(line.slice(path.length)));
  const demands = current.filter(
    (line) =>
      line.startsWith(NEEDS) &&
      !released.includes(line) &&
      // What is itself new may ask for what it likes.
      wasThere(line.slice(NEEDS.length).replace(/(\.\w+|\(\d+\))$/, '')),
  );
  return [
    ...offers.filter((line) => !current.includes(line)).map((line) => `lost ${line}`),
    ...demands,
  ];
}
