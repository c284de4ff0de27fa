import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { entriesOf, inPackage } from './workspace';

export interface Export {
  specifier: string;
  name: string;
  isType: boolean;
  summary: string;
  examples: string[];
}

export const STRICT: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};

/** What a built package exports, as a user's compiler sees it. */
export function exportsOf(name: string): Export[] {
  const entries = entriesOf(name);
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    STRICT,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(({ specifier, types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      return {
        specifier,
        name: exported.name,
        isType: !(symbol.flags & ts.SymbolFlags.Value),
        summary: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
        examples: symbol
          .getJsDocTags()
          .flatMap((tag) => (tag.name === 'example' ? ts.displayPartsToString(tag.text) : [])),
      };
    });
  });
}

/** Every declaration of a built package, without comments and in an order that no file layout changes. */
export function declarationsOf(name: string): string[] {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  return readdirSync(inPackage(name, 'dist'))
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) =>
      ts.createSourceFile(file, readFileSync(inPackage(name, 'dist', file), 'utf8'), ts.ScriptTarget.Latest),
    )
    .flatMap((file) =>
      file.statements
        .filter((statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement))
        .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, file)),
    )
    .sort();
}
