/** What the command line asked for. */
export interface Settings {
  /** Where the pages are: pass it to `loadPageSets`. */
  folder: string;
  /** Where to write the chart of the parse race. */
  chart?: string | undefined;
}

/** A group of measurements that prints its own tables. Each runs in a process of its own. */
export interface Suite {
  /** What `--only` calls it. */
  name: string;
  title: string;
  /** Options for the Node process that runs it. */
  nodeFlags?: string[];
  run(settings: Settings): void | Promise<void>;
}
