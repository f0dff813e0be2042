import { checkOptions } from '@x/html-core/guards';
import { checkLimit, DEFAULT_MAX_INPUT_SIZE } from '@x/html-core/limits';
import type { WarcOptions } from './types.js';

const STATUS = /^(?:[1-9]\d\d|[2-5]xx)$/;

export interface Settings {
  takesStatus(status: number): boolean;
  onProblem: WarcOptions['onProblem'];
  maxSize: number;
}

export function readOptions(options: WarcOptions): Settings {
  checkOptions(options, ['status', 'onProblem', 'limits']);
  const { status = ['2xx'], onProblem, limits } = options;
  if (status !== 'all' && !(Array.isArray(status) && status.every((each) => STATUS.test(each)))) {
    throw new TypeError("options.status must be 'all', or a list such as [200, '4xx'].");
  }
  if (onProblem !== undefined && typeof onProblem !== 'function') {
    throw new TypeError('options.onProblem must be a function.');
  }
  const taken = status === 'all' ? null : new Set(status.map(String));
  return {
    takesStatus: (code) =>
      !taken || taken.has(`${code}`) || taken.has(`${Math.floor(code / 100)}xx`),
    onProblem,
    maxSize: checkLimit('maxInputSize', limits?.maxInputSize ?? DEFAULT_MAX_INPUT_SIZE),
  };
}
