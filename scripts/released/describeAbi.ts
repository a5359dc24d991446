import type { Abi, AbiParameter } from 'viem';

/** Names count, since viem decodes structs and events by them. */
function describeParameters(parameters: readonly AbiParameter[]): string {
  const described = parameters.map((parameter) => {
    const type =
      'components' in parameter
        ? parameter.type.replace('tuple', describeParameters(parameter.components))
        : parameter.type;
    const isIndexed = 'indexed' in parameter && parameter.indexed;
    return [type, isIndexed && 'indexed', parameter.name].filter(Boolean).join(' ');
  });
  return `(${described.join(', ')})`;
}

/** A line for each function, event and error, with all that a caller depends on. */
export function describeAbi(abi: Abi): string[] {
  return abi.flatMap((item) => {
    if (!('name' in item)) return [];
    const head = `${item.type} ${item.name}${describeParameters(item.inputs)}`;
    return item.type === 'function'
      ? `${head} ${item.stateMutability} returns ${describeParameters(item.outputs)}`
      : head;
  });
}
