import { library } from '../../tsup.base.js';

// The types are those of lib.dom, which a project for Node may not have asked for.
const banner = '/// <reference lib="dom" />\n/// <reference lib="dom.iterable" />';

export default { ...library, dts: { banner } };
