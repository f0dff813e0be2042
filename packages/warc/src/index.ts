export { WarcError } from './errors.js';
export { readWarc } from './read-warc.js';
export { sniffWarc } from './sniff-warc.js';
export type {
  Archive,
  ArchivedPage,
  Chunks,
  Counts,
  Place,
  Problem,
  ProblemCode,
  Status,
  WarcFormat,
  WarcOptions,
} from './types.js';
