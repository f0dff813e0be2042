import { listShared, readShared } from '@x/test-support/shared';

/** A case of the html5lib and WPT tree construction suites. */
export interface TreeCase {
  name: string;
  input: string;
  /** The context element of a fragment, or undefined for a document. */
  context: string | undefined;
  /** The values of the scripting flag for which the case must hold. */
  scriptingFlags: boolean[];
  tree: string;
  /** A line for each parse error, in no fixed form. */
  errors: string[];
  /** The errors that the standard has codes for, as `(1:7) code`. Most repeat a line of `errors`. */
  codedErrors: string[];
}

const SUITES = ['tree-construction', 'tree-construction-unconfirmed'] as const;

/** A folder of .dat files under conformance/. */
export type TreeSuite = (typeof SUITES)[number];

/** The cases of one suite, or of both. */
export function loadTreeCases(suite?: TreeSuite): TreeCase[] {
  if (!suite) return SUITES.flatMap((each) => loadTreeCases(each));
  return listShared(`conformance/${suite}`, '.dat').flatMap((file) =>
    readTreeCases(readShared('conformance', suite, file), file),
  );
}

/** Reads a .dat file. Only LF ends a line: a CR is part of a case's input. */
export function readTreeCases(text: string, file: string): TreeCase[] {
  const [, ...cases] = `\n\n${text}`.split(/\n\n(?:#description\n[^\n]*\n)?#data(?=\n)/);
  return cases.map((written, index) => {
    const parts = /^\n?(.*?)\n#errors(\n.*?)#document\n(.*?)\n*$/s.exec(written);
    if (!parts) throw new Error(`Case ${index} of ${file} lacks #errors or #document.`);
    const [, input = '', sections = '', tree = ''] = parts;
    return {
      name: `${file} ${index}`,
      input,
      context: /\n#document-fragment\n(.*)/.exec(sections)?.[1],
      scriptingFlags: [false, true].filter(
        (flag) => !sections.includes(flag ? '\n#script-off\n' : '\n#script-on\n'),
      ),
      tree,
      errors: linesUnder('errors', `\n#errors${sections}`),
      codedErrors: linesUnder('new-errors', sections),
    };
  });
}

function linesUnder(heading: string, sections: string): string[] {
  const [, rest = ''] = sections.split(`\n#${heading}`);
  const [section = ''] = rest.split('\n#');
  return section.split('\n').filter(Boolean);
}
