import { readFileSync, rmSync } from 'node:fs';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { scratch } from '../project';
import { entriesOf, IMPORTABLE, inPackage } from '../workspace';

/** API Extractor's report of what each built entry exports. */
export function apiReports(): Record<string, string> {
  const folder = scratch();
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  const entries = IMPORTABLE.flatMap((name) => entriesOf(name).map((entry) => ({ name, ...entry })));
  const files = entries.map(({ types }) => types);
  const compilerOptions = { strict: true, target: 'es2023', module: 'preserve', types: [] };
  const configs = entries.map(({ name, specifier, types }) =>
    ExtractorConfig.prepare({
      configObject: {
        projectFolder: inPackage(name),
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: { skipLibCheck: true, overrideTsconfig: { compilerOptions, files } },
        apiReport: {
          enabled: true,
          // A season's types follow from its declaration, which is not exported.
          includeForgottenExports: true,
          reportFileName: specifier.replace('@games/', '').replace('/', '-'),
          reportFolder: folder,
          reportTempFolder: folder,
        },
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
      configObjectFullPath: undefined,
      packageJsonFullPath: inPackage(name, 'package.json'),
    }),
  );
  // One compilation serves all the entries.
  const compilerState = CompilerState.create(configs[0] as ExtractorConfig);
  try {
    return Object.fromEntries(
      configs.map((config) => {
        const { succeeded } = Extractor.invoke(config, {
          compilerState,
          localBuild: true,
          messageCallback: (message) => {
            message.handled = message.logLevel !== ExtractorLogLevel.Error;
          },
        });
        if (!succeeded) throw new Error(`API Extractor failed on ${config.mainEntryPointFilePath}`);
        const report = readFileSync(config.reportFilePath, 'utf8');
        return [`packages/checks/api/${config.reportConfigs[0]?.fileName}`, report];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
