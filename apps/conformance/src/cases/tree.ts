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
}

/** A folder of .dat files under conformance/. */
export type TreeSuite = 'tree-construction' | 'tree-construction-unconfirmed';

export function loadTreeCases(suite: TreeSuite): TreeCase[] {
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
    };
  });
}
