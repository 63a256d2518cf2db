import path from 'node:path';
import ts from 'typescript';

// Most of a run of `tsc` goes on parsing libraries' types. Programs in one process share them.
const parsed = new Map();

/** @param {readonly ts.Diagnostic[]} faults */
export function report(faults) {
  if (faults.length > 0) {
    console.error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
    process.exitCode = 1;
  }
}

/**
 * The project of a folder's `tsconfig.json`.
 *
 * @param {string} folder
 * @param {{ settings?: ts.CompilerOptions, files?: string[] }} [overrides]
 * @returns {ts.Program}
 */
export function openProgram(folder, { settings, files } = {}) {
  const { options, fileNames, errors } = ts.getParsedCommandLineOfConfigFile(
    path.join(folder, 'tsconfig.json'),
    settings,
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (fault) => report([fault]) },
  );
  report(errors);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (file, ...rest) =>
    parsed.get(file) ?? parsed.set(file, getSourceFile(file, ...rest)).get(file);
  return ts.createProgram(files ?? fileNames, options, host);
}
