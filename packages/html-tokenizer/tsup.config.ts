import { hotLibrary } from '../../tsup.base.js';

export default hotLibrary({ shared: ['limit-error', 'errors/messages'] });
