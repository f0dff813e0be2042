// `--include` and `--exclude`: which files a folder means.
import { isPageName } from './extensions.js';

export interface FilterOptions {
  include?: string[];
  exclude?: string[];
}

/** The path of something in a folder: with the argument that named the folder, and without. */
interface Place {
  whole: string;
  inFolder: string;
}

export interface Filter {
  takesFile(place: Place): boolean;
  entersFolder(place: Place): boolean;
  /** What to say of a folder that gives no file. */
  whyNone: string;
}

export async function createFilter({ include = [], exclude = [] }: FilterOptions): Promise<Filter> {
  const isIncluded =
    include.length > 0 ? await matcher(include) : ({ inFolder }: Place) => isPageName(inFolder);
  const isExcluded = exclude.length > 0 ? await matcher(exclude) : () => false;
  const wanted = include.length > 0 ? 'file that --include matches' : '.html, .htm or .xhtml file';
  const but = exclude.length > 0 ? ' that --exclude leaves' : '';
  const hint = include.length > 0 ? '' : '. Choose other files with --include.';
  return {
    takesFile: (place) => isIncluded(place) && !isExcluded(place),
    entersFolder: (place) => !isExcluded(place),
    whyNone: `there is no ${wanted} in this folder${but}${hint}`,
  };
}

/** As in `.gitignore`, a glob with no slash before its end is for a name at any depth. */
async function matcher(globs: string[]): Promise<(place: Place) => boolean> {
  const { Minimatch } = await import('minimatch');
  const compile = (patterns: string[]) => {
    const options = { dot: true, nocase: true, nonegate: true, nocomment: true };
    const all = patterns.map((pattern) => new Minimatch(pattern, options));
    return (path: string) => all.some((each) => each.match(path));
  };
  const trimmed = globs.map((glob) => glob.replace(/(?<=.)\/$/, ''));
  const paths = trimmed.filter((glob) => glob.includes('/'));
  const names = trimmed.filter((glob) => !glob.includes('/'));
  const isInside = compile([
    ...paths.map((glob) => glob.replace(/^\.?\/(?=.)/, '')),
    ...names.map((glob) => `**/${glob}`),
  ]);
  // People also write a path as their shell would complete it, from where they stand.
  const fromHere = paths.filter((glob) => !glob.startsWith('*'));
  const isFromHere = compile(fromHere.map((glob) => glob.replace(/^\.\//, '')));
  return ({ whole, inFolder }) => isInside(inFolder) || isFromHere(whole.replace(/^\.\//, ''));
}
