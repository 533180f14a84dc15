import { cached, present } from "../../base/collections";
import { MAX_NESTING } from "../../base/limits";
import type { Span } from "../../base/span";
import { type Arm, type Code, type CodeOf, type FunctionCode, partsOf, type Pattern, type PatternField } from "../body";
import { mayHoldCode, spanOf, startOf, unwrapAwaited, walk } from "./nodes";
import { ts } from "./typescript";
import type { ValueReader } from "./values";

const { SyntaxKind } = ts;

const LOGIC = new Map<ts.SyntaxKind, CodeOf<"logic">["operator"]>([
  [SyntaxKind.AmpersandAmpersandToken, "&&"],
  [SyntaxKind.BarBarToken, "||"],
  [SyntaxKind.QuestionQuestionToken, "??"],
]);

/** The kinds of code that are only a list of parts, by the kind of the node or of its operator. */
const LISTS = new Map<ts.SyntaxKind, Extract<Code, { parts: unknown }>["kind"]>([
  [SyntaxKind.Block, "block"],
  [SyntaxKind.ArrayLiteralExpression, "array"],
  [SyntaxKind.SpreadElement, "spread"],
  [SyntaxKind.DeleteExpression, "delete"],
  [SyntaxKind.TypeOfExpression, "probe"],
  [SyntaxKind.InKeyword, "probe"],
  [SyntaxKind.InstanceOfKeyword, "probe"],
  [SyntaxKind.EqualsEqualsToken, "comparison"],
  [SyntaxKind.EqualsEqualsEqualsToken, "comparison"],
  [SyntaxKind.ExclamationEqualsToken, "comparison"],
  [SyntaxKind.ExclamationEqualsEqualsToken, "comparison"],
]);

/** Chains of calls and operators nest without brackets. Below this depth only their names are kept, to spare the stack. */
const MAX_DEPTH = 3 * MAX_NESTING;

/** Turns the syntax of one body into `Code`. */
export class CodeReader {
  readonly functions = new Map<number, FunctionCode>();
  readonly names = new Map<string, CodeOf<"name">[]>();
  readonly parents = new Map<Code, Code>();
  private depth = 0;

  constructor(
    private readonly tree: ts.SourceFile,
    private readonly values: ValueReader,
  ) {}

  read(outer: ts.Node): Code {
    const held = ts.isExpressionStatement(outer) ? outer.expression : outer;
    const node = ts.isExpression(held) ? unwrapAwaited(held) : held;
    const span = spanOf(node, this.tree);
    const code = ++this.depth > MAX_DEPTH ? this.namesIn(node, span) : this.translate(node, span);
    this.depth--;
    return this.adopt(code);
  }

  private translate(node: ts.Node, span: Span): Code {
    const { start, end } = span;
    return (
      this.expression(node, span) ??
      this.statement(node, span) ?? {
        start,
        end,
        kind: LISTS.get(ts.isBinaryExpression(node) ? node.operatorToken.kind : node.kind) ?? "other",
        parts: this.children(node),
      }
    );
  }

  private expression(node: ts.Node, span: Span): Code | undefined {
    const { start, end } = span;
    if (ts.isIdentifier(node)) return this.name(node);
    if (ts.isStringLiteralLike(node)) return this.text(node);
    if (ts.isPropertyAccessExpression(node))
      return { start, end, kind: "read", object: this.read(node.expression), key: this.text(node.name) };
    if (ts.isElementAccessExpression(node)) {
      return { start, end, kind: "read", object: this.read(node.expression), key: this.read(node.argumentExpression) };
    }
    if (ts.isCallExpression(node)) {
      return {
        start,
        end,
        kind: "call",
        callee: this.read(node.expression),
        args: this.all(node.arguments),
        api: this.values.apiCall(node),
      };
    }
    if (ts.isFunctionLike(node) && "body" in node && node.body) return this.function(node, node.body, span);
    if (ts.isPrefixUnaryExpression(node) && node.operator === SyntaxKind.ExclamationToken) {
      return { start, end, kind: "not", operand: this.read(node.operand) };
    }
    if (ts.isConditionalExpression(node)) {
      const arms = [
        this.arm(node.whenTrue, node.condition, node.whenTrue),
        this.arm(node.whenFalse, undefined, node.whenFalse),
      ];
      return { start, end, kind: "choice", form: "conditional", subject: undefined, arms };
    }
    if (!ts.isBinaryExpression(node)) return undefined;
    const { kind } = node.operatorToken;
    const operator = LOGIC.get(kind);
    if (operator)
      return { start, end, kind: "logic", operator, left: this.read(node.left), right: this.read(node.right) };
    const assigns = kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
    return assigns
      ? { start, end, kind: "assign", target: this.read(node.left), value: this.read(node.right) }
      : undefined;
  }

  private statement(node: ts.Node, span: Span): Code | undefined {
    const { start, end } = span;
    if (ts.isVariableDeclaration(node)) {
      const defaults: Code[] = [];
      return {
        start,
        end,
        kind: "declare",
        pattern: this.pattern(node.name, defaults),
        defaults,
        value: this.maybe(node.initializer),
      };
    }
    if (ts.isIfStatement(node))
      return { start, end, kind: "choice", form: "if", subject: undefined, arms: this.chain(node) };
    if (ts.isSwitchStatement(node)) {
      const arms = node.caseBlock.clauses.map((clause) => this.clause(clause));
      return { start, end, kind: "choice", form: "switch", subject: this.read(node.expression), arms };
    }
    if (ts.isForStatement(node)) {
      const body = this.all(present([node.statement, node.incrementor]));
      return {
        start,
        end,
        kind: "loop",
        form: "for",
        head: this.maybe(node.initializer),
        test: this.maybe(node.condition),
        body,
      };
    }
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      const body = this.all([node.initializer, node.statement]);
      return { start, end, kind: "loop", form: "for", head: this.read(node.expression), test: undefined, body };
    }
    if (ts.isWhileStatement(node) || ts.isDoStatement(node)) {
      return {
        start,
        end,
        kind: "loop",
        form: "while",
        head: undefined,
        test: this.read(node.expression),
        body: [this.read(node.statement)],
      };
    }
    if (ts.isTryStatement(node)) {
      const [handler, finalizer] = [this.maybe(node.catchClause?.block), this.maybe(node.finallyBlock)];
      return { start, end, kind: "try", body: this.read(node.tryBlock), handler, finalizer };
    }
    if (ts.isReturnStatement(node) || ts.isThrowStatement(node)) {
      return {
        start,
        end,
        kind: "exit",
        form: ts.isReturnStatement(node) ? "return" : "throw",
        value: this.maybe(node.expression),
      };
    }
    if (!ts.isBreakOrContinueStatement(node)) return undefined;
    return { start, end, kind: "exit", form: ts.isBreakStatement(node) ? "break" : "continue", value: undefined };
  }

  private function(node: ts.SignatureDeclaration, body: ts.Node, { start, end }: Span): Code {
    const defaults: Code[] = [];
    const params = node.parameters
      .filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this")
      .map((parameter) => this.element(parameter, defaults));
    const own = ts.isFunctionDeclaration(node) ? node.name : undefined;
    const code: FunctionCode = {
      start,
      end,
      kind: "function",
      name: own && this.pattern(own, []),
      params,
      defaults,
      body: this.read(body),
    };
    this.functions.set(start, code);
    return code;
  }

  /** An `if` with all its `else if`. */
  private chain(first: ts.IfStatement): Arm[] {
    const arms: Arm[] = [];
    let rest: ts.Statement | undefined = first;
    for (; rest && ts.isIfStatement(rest); rest = rest.elseStatement)
      arms.push(this.arm(rest, rest.expression, rest.thenStatement));
    return rest ? [...arms, this.arm(rest, undefined, rest)] : arms;
  }

  private arm(whole: ts.Node, test: ts.Node | undefined, body: ts.Node): Arm {
    return { ...spanOf(whole, this.tree), test: this.maybe(test), body: this.read(body) };
  }

  private clause(clause: ts.CaseOrDefaultClause): Arm {
    const { start, end } = spanOf(clause, this.tree);
    const test = ts.isCaseClause(clause) ? this.read(clause.expression) : undefined;
    return { start, end, test, body: this.adopt({ start, end, kind: "block", parts: this.all(clause.statements) }) };
  }

  private element(node: ts.ParameterDeclaration | ts.BindingElement, defaults: Code[]): Pattern {
    const pattern = this.pattern(node.name, defaults);
    if (node.initializer) defaults.push(this.read(node.initializer));
    return node.dotDotDotToken ? spanOf(node, this.tree) : pattern;
  }

  private pattern(node: ts.BindingName, defaults: Code[]): Pattern {
    const { start, end } = spanOf(node, this.tree);
    if (ts.isIdentifier(node)) return { start, end, name: node.text };
    const fields = [...node.elements].filter(ts.isBindingElement).map((element): PatternField => {
      const written = element.propertyName ?? element.name;
      if (ts.isComputedPropertyName(written)) defaults.push(this.read(written.expression));
      const named = !element.dotDotDotToken && (ts.isIdentifier(written) || ts.isStringLiteral(written));
      return { key: named ? this.text(written) : undefined, pattern: this.element(element, defaults) };
    });
    return ts.isObjectBindingPattern(node) ? { start, end, fields } : { start, end };
  }

  private name(node: ts.Identifier): Code {
    const code: Code = { start: startOf(node, this.tree), end: node.end, kind: "name", name: node.text };
    cached(this.names, node.text, () => []).push(code);
    return code;
  }

  private text(node: ts.MemberName | ts.StringLiteralLike): CodeOf<"text"> {
    return { start: startOf(node, this.tree), end: node.end, kind: "text", text: node.text };
  }

  private children(node: ts.Node & Partial<Pick<ts.NamedDeclaration, "name">>): Code[] {
    const label = ts.isShorthandPropertyAssignment(node)
      ? undefined
      : ts.isLabeledStatement(node)
        ? node.label
        : node.name;
    const parts: Code[] = [];
    ts.forEachChild(node, (child) => {
      const isUse = (ts.isIdentifier(child) || ts.isStringLiteralLike(child)) && child !== label;
      if (isUse || mayHoldCode(child)) parts.push(this.read(child));
    });
    return parts;
  }

  private namesIn(root: ts.Node, { start, end }: Span): Code {
    const parts: Code[] = [];
    const enters = (node: ts.Node): boolean => ts.isIdentifier(node) || mayHoldCode(node);
    walk(root, undefined, enters, (node) => {
      if (ts.isIdentifier(node)) parts.push(this.name(node));
      return undefined;
    });
    return { start, end, kind: "other", parts };
  }

  private adopt(parent: Code): Code {
    for (const part of partsOf(parent)) this.parents.set(part, parent);
    return parent;
  }

  private maybe(node: ts.Node | undefined): Code | undefined {
    return node && this.read(node);
  }

  private all(nodes: readonly ts.Node[]): Code[] {
    return nodes.map((node) => this.read(node));
  }
}
