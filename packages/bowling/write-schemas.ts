// Writes the JSON Schemas: that of rolls from their types and tags, and that of a league's rules from their declaration.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createGenerator, createProgram, DEFAULT_CONFIG, ts } from 'ts-json-schema-generator';
import { record } from './src/league/season/fields';
import { RULES } from './src/league/season/rules';

interface Schema {
  description?: string;
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
}

const config = {
  ...DEFAULT_CONFIG,
  path: 'src/{input/rolls,league/season/rules}.ts',
  tsconfig: 'tsconfig.json',
  skipTypeCheck: true,
};
const program = createProgram(config);
const checker = program.getTypeChecker();

/** The schema, with the doc comments of its type's fields as their descriptions. */
function described(schema: Schema, type: ts.Type): Schema {
  if (schema.anyOf) return { anyOf: schema.anyOf.map((choice) => described(choice, type)) };
  if (!schema.properties) return schema;
  const objects = type.isUnion() ? type.types : [type];
  const properties = Object.entries(schema.properties).map(([key, inner]) => {
    const field = objects.map((object) => object.getProperty(key)).find(Boolean) as ts.Symbol;
    const description = ts.displayPartsToString(field.getDocumentationComment(checker)) || undefined;
    return [key, { description, ...described(inner, checker.getTypeOfSymbol(field)) }];
  });
  return { ...schema, properties: Object.fromEntries(properties) };
}

const file = program.getSourceFiles().find(({ fileName }) => fileName.endsWith('season/rules.ts')) as ts.Node;
const leagueRules = checker
  .getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol)
  .find(({ name }) => name === 'LeagueRules') as ts.Symbol;

const schemas = {
  rolls: createGenerator({ ...config, tsProgram: program }).createSchema('Rolls'),
  'league-rules': {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...described(record(RULES).schema as Schema, checker.getDeclaredTypeOfSymbol(leagueRules)),
  },
};
mkdirSync('dist/schemas', { recursive: true });
for (const [name, schema] of Object.entries(schemas))
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
