// A package's tables of functions, fields and error codes, from its built declarations and their doc comments.
import { createRequire } from 'node:module';
import type * as TS from 'typescript';

// An import would first scan all of TypeScript's source for its exports, which is slow.
const ts: typeof TS = createRequire(import.meta.url)('typescript');

const { NoTruncation, UseSingleQuotesForStringLiteralType, UseAliasDefinedOutsideCurrentScope, InTypeAlias } =
  ts.TypeFormatFlags;
const AS_WRITTEN = NoTruncation | UseSingleQuotesForStringLiteralType | UseAliasDefinedOutsideCurrentScope;

// The table of codes and the page on any game say what these hold.
const TOLD_ELSEWHERE = ['ErrorCode', 'Fault', 'Library', 'RulesError'];

// Nobody reads a longer type, so its doc comment stands alone.
const LONGEST_TYPE = 360;

type Exports = Map<string, TS.Symbol>;

const code = (text: string): string => `\`${text}\``;
const isOptional = (field: TS.Symbol): boolean => Boolean(field.flags & ts.SymbolFlags.Optional);
const membersOf = (type: TS.Type): TS.Type[] => (type.isUnion() ? type.types : [type]);
const wordsIn = (type: TS.Type): string[] =>
  membersOf(type).flatMap((each) => (each.isStringLiteral() ? each.value : []));

function table(titles: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length > 0 ? [titles, titles.map(() => '---'), ...rows].map(line).join('\n') : '';
}

export function referenceTo(entries: { specifier: string; types: string }[]): string {
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { strict: true, module: ts.ModuleKind.Preserve, lib: ['lib.es2023.d.ts'], types: [] },
  );
  const checker = program.getTypeChecker();
  const docOf = (symbol: TS.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const written = (type: TS.Type, flags = 0): string => {
    // A helper such as `Written<…>` says less than what it stands for.
    const isHelper = (each: TS.Type): boolean => !each.isUnion() && each.aliasTypeArguments !== undefined;
    const print = (each: TS.Type): string =>
      checker.typeToString(each, undefined, AS_WRITTEN | (isHelper(each) ? InTypeAlias : flags));
    const parts = membersOf(type).some(isHelper) ? membersOf(type) : [type];
    const text = parts
      .map(print)
      .sort((a, b) => Number(a === 'undefined') - Number(b === 'undefined'))
      .join(' | ')
      .replace(/readonly |;(?= })| & {}|\$\d+/g, '');
    return text.length > LONGEST_TYPE ? '' : code(text);
  };
  const fieldOf = (type: TS.Type, name: string): TS.Type => {
    const field = type.getProperty(name);
    return field ? checker.getTypeOfSymbol(field) : checker.getNeverType();
  };

  function exportsOf(types: string): Exports {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types) as TS.SourceFile) as TS.Symbol;
    const exported = checker.getExportsOfModule(module).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    return new Map(
      exported.map((each) => [
        each.name,
        each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
      ]),
    );
  }

  function valueRow(name: string, symbol: TS.Symbol): string[] {
    const call = checker.getTypeOfSymbol(symbol).getCallSignatures().at(-1);
    if (!call) return [code(name), '', docOf(symbol)];
    const parameters = call.parameters.map(({ name, valueDeclaration }) => {
      const mayBeLeftOut = checker.isOptionalParameter(valueDeclaration as TS.ParameterDeclaration);
      return name.replace(/^__\d+$/, 'options') + (mayBeLeftOut ? '?' : '');
    });
    return [code(`${name}(${parameters.join(', ')})`), written(call.getReturnType()), docOf(symbol)];
  }

  function typeSection(name: string, symbol: TS.Symbol): string[] {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const whole = written(type, InTypeAlias);
    const hasFields =
      !(type.isUnion() && whole) &&
      type.flags & ts.TypeFlags.StructuredType &&
      !checker.isArrayLikeType(type);
    // A field that can only be left out is there to keep other values from compiling.
    const canBeGiven = (field: TS.Symbol): boolean =>
      !(checker.getTypeOfSymbol(field).flags & ts.TypeFlags.Undefined);
    const rows = (hasFields ? type.getProperties() : [])
      .filter(canBeGiven)
      .map((field) => [
        code(field.name + (isOptional(field) ? '?' : '')),
        written(checker.getTypeOfSymbol(field)).replace(isOptional(field) ? / \| undefined/g : '', ''),
        docOf(field),
      ]);
    return [`### ${name}`, docOf(symbol), table(['Field', 'Type', 'Is'], rows) || whole];
  }

  function errorSection(exports: Exports): string[] {
    const codes = exports.get('ErrorCode');
    const fault = exports.get('Fault') ?? exports.get('RulesError');
    if (!codes || !fault) return [];
    const faults = membersOf(checker.getDeclaredTypeOfSymbol(fault));
    const reasonsFor = (word: string): string[] =>
      faults
        .filter((each) => wordsIn(fieldOf(each, 'code')).includes(word))
        .flatMap((each) => membersOf(fieldOf(each, 'details')))
        .flatMap((details) => {
          const facts = details.getProperties().flatMap(({ name }) => (name === 'reason' ? [] : name));
          const told = facts.length > 0 ? ` (${facts.join(', ')})` : '';
          return wordsIn(fieldOf(details, 'reason')).map((reason) => code(reason) + told);
        });
    const rows = wordsIn(checker.getDeclaredTypeOfSymbol(codes))
      .sort()
      .map((word) => [code(word), [...new Set(reasonsFor(word))].sort().join(', ')])
      .filter(([, reasons]) => reasons);
    return ['## Errors', docOf(codes), table(['`code`', 'Each `details.reason`, with its facts'], rows)];
  }

  const modules = entries.map(({ specifier, types }) => ({ specifier, exports: exportsOf(types) }));
  const blocks = modules.flatMap(({ specifier, exports }) => {
    const having = (flags: TS.SymbolFlags): [string, TS.Symbol][] =>
      [...exports].filter(([name, symbol]) => symbol.flags & flags && !TOLD_ELSEWHERE.includes(name));
    return [
      `## ${specifier}`,
      table(
        ['Export', 'Returns', 'Is'],
        having(ts.SymbolFlags.Value).map((each) => valueRow(...each)),
      ),
      ...having(ts.SymbolFlags.Type).flatMap((each) => typeSection(...each)),
    ];
  });
  const head = ['# Reference', 'The build writes this page from the types. A name with `?` may be left out.'];
  return `${[...head, ...blocks, ...modules.flatMap(({ exports }) => errorSection(exports))].filter(Boolean).join('\n\n')}\n`;
}
