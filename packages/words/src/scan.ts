// Finds the messages in a source file, and the English that is not in one.
import ts from 'typescript';

export interface Message {
  context?: string;
  text: string;
  /** Where its literal is in the file. */
  start: number;
  end: number;
}

export interface Scan {
  messages: Message[];
  faults: { line: number; text: string }[];
}

/** The place of the message among each function's arguments. */
const TRANSLATORS: Record<string, number> = { t: 0, rich: 0, tIn: 1 };
/** A word with a capital, two words, or a word after a value. */
const PROSE =
  /^\W*[A-Z][a-z]+(?![\w-])|^A [a-z]|(^|\s)[A-Za-z’]{2,}[,.:]? [a-z’]{2,}(?![\w(-])|\0 [a-z]{2,}(?![\w(-])/;
const STYLES = /(^|\s)[!-]?[a-z]+[-:][\w[(*-]/;
const CODE_ATTRIBUTES = /^(className|key|d|viewBox|role|type|rel|accept|data-.*|autoComplete)$/;
const READ_ATTRIBUTES = /^(label|title|hint|placeholder|alt|aria-label|aria-valuetext)$/;
/** Calls whose text is for developers or for a machine. */
const CODE_CALLS =
  /^(console\.\w+|import|URL|Error|RegExp|parseAbi\w*|matchMedia|.*\.(closest|querySelector|startsWith|endsWith|includes|header|has)|use(Read|Pages))$/;
/** A comment that starts with this, on the line or the one above, says why some English is not for players. */
const EXCUSE = /\/[/*] Not translated: /;

function nameOf({ expression }: ts.CallExpression | ts.NewExpression): string {
  return expression.getText();
}

function isForCode(node: ts.Node): boolean {
  const { parent } = node;
  if (
    ts.isPropertyAssignment(parent) &&
    /^['"]?(className|queryKey|key|Authorization)/.test(parent.name.getText())
  )
    return true;
  if (ts.isBinaryExpression(parent) && /^([!=]==|in)$/.test(parent.operatorToken.getText()))
    return true;
  if (
    ts.isCaseClause(parent) ||
    (ts.isElementAccessExpression(parent) && parent.argumentExpression === node)
  )
    return true;
  for (let up = parent; up && !ts.isFunctionLike(up); up = up.parent) {
    if (
      ts.isImportDeclaration(up) ||
      ts.isExportDeclaration(up) ||
      ts.isTypeNode(up) ||
      ts.isTaggedTemplateExpression(up)
    )
      return true;
    if (ts.isJsxAttribute(up)) return CODE_ATTRIBUTES.test(up.name.getText());
    if ((ts.isCallExpression(up) || ts.isNewExpression(up)) && CODE_CALLS.test(nameOf(up)))
      return true;
  }
  return false;
}

/** The English that this node puts before a player, if it does. A NUL stands for each value in a template. */
function findEnglish(node: ts.Node): string | undefined {
  if (ts.isJsxText(node))
    return /[A-Za-z]{2}/.test(node.text.replace('Blokaz', '')) ? node.text.trim() : undefined;
  const text = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
        .map((part) => part.text)
        .join('\0')
    : ts.isStringLiteralLike(node) && node.text;
  if (!text || /^\W*Blokaz\W*$/.test(text) || isForCode(node)) return undefined;
  const { parent } = node;
  const isRead = ts.isJsxAttribute(parent) && READ_ATTRIBUTES.test(parent.name.getText());
  const isProse = PROSE.test(text) && (/^[A-Z]/.test(text) || !STYLES.test(text));
  return isProse || (isRead && /[A-Za-z]{2}/.test(text)) ? text : undefined;
}

export function scan(path: string, source: string): Scan {
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const lines = source.split('\n');
  const found: Scan = { messages: [], faults: [] };
  const taken = new Set<ts.Node>();

  function fault(node: ts.Node, text: string): void {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    const statement = ts.findAncestor(node, ts.isStatement)!;
    const before = source.slice(statement.getFullStart(), statement.getStart());
    if (![lines[line]!, lines[line - 1] ?? '', before].some((near) => EXCUSE.test(near)))
      found.faults.push({ line: line + 1, text });
  }

  function takeMessage(call: ts.CallExpression, at: number): void {
    const given = call.arguments.slice(0, at + 1);
    given.forEach((argument) => taken.add(argument));
    if (given.length <= at || !given.every(ts.isStringLiteralLike))
      return fault(call, 'A message must be written out whole, in quotes.');
    const literal = given[at]!;
    const context = at > 0 ? given[0]!.text : undefined;
    found.messages.push({
      context,
      text: literal.text,
      start: literal.getStart(),
      end: literal.end,
    });
  }

  (function visit(node: ts.Node): void {
    const name = ts.isCallExpression(node) ? nameOf(node).replace(/^\w+\.(?=t$)/, '') : '';
    if (Object.hasOwn(TRANSLATORS, name))
      takeMessage(node as ts.CallExpression, TRANSLATORS[name]!);
    const english = !taken.has(node) && findEnglish(node);
    if (english)
      fault(node, `This is not in a message: ${english.replaceAll('\0', '${}').slice(0, 60)}`);
    ts.forEachChild(node, visit);
  })(file);
  return found;
}
