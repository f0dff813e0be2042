import { library } from '../../tsup.base.js';

export default {
  ...library,
  entry: ['src/index.ts', 'src/domhandler.ts', 'src/hast.ts', 'src/rehype.ts'],
};
