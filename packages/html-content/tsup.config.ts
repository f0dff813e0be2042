import { libraryWithFiles } from '../../tsup.base.js';

// Their patterns take milliseconds to load, which a command that reads articles is spared.
export default libraryWithFiles(['read-posts', 'read-product']);
